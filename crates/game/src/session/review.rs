//! After an evil game, the host owns up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::slip::{Slip, Tip, worst_moves};
use super::view::DUCKED_SHOWN;
use super::{Session, Turn};
use crate::deal::{EvilHost, Opponent};
use rules::{Budget, Family, Guess, Par, Position, Solver, Status, Ties};

const HIDING_SHOWN: usize = 4;
const LEFT_SHOWN: usize = 40;

#[derive(Clone, Debug)]
pub struct Review {
    /// The number of words at the opening.
    pub words: usize,
    /// The opening's par.
    pub par: u64,
    pub steps: Vec<Step>,
    /// The first of the words that still fitted at the end.
    pub left: Vec<String>,
    pub verdict: Verdict,
    /// The one or two moves that mattered most, in the order of play.
    pub slips: Vec<Slip>,
    /// From the worst of them.
    pub tip: Option<Tip>,
    /// The misses that were given away, and that a greedy host did not take.
    pub handed_back: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub turn: Turn,
    pub outline: String,
    pub words: usize,
    /// Some words that the guess would have hit, had the host held one of them.
    pub ducked: Vec<String>,
    /// The misses that the guess certainly added to those that perfect play needs. A miss that
    /// could not be avoided gives nothing away.
    pub gave_away: u64,
    /// The misses so far.
    pub misses: u64,
    /// Those, and the most that perfect play needs from here.
    pub forced: u64,
    pub better: Option<Better>,
    /// Whether a perfect host could no longer be beaten, even before the guess.
    pub was_lost: bool,
}

/// A letter that would have given nothing away, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Better {
    pub letter: char,
    /// The most alike of the words that the guess left to the host.
    pub hiding: Vec<String>,
    /// The families that the letter makes of all those words.
    pub families: usize,
    /// Whether they all hold it.
    pub is_safe: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    /// From this move on, counted from 1, a perfect host could not be beaten.
    LostAt(usize),
    /// The same, but the search could not show that the game was winnable just before.
    LostBy(usize),
    /// There were no more lives than par.
    NeverWinnable,
}

/// A turn without its letter. Links hold these, hence the short names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Mark {
    #[serde(rename = "h")]
    Hit,
    /// One that gave nothing away.
    #[serde(rename = "m")]
    Miss,
    /// A hit or a miss that gave a miss away.
    #[serde(rename = "b")]
    Blunder,
}

impl Review {
    pub fn marks(&self) -> Vec<Mark> {
        let mark = |step: &Step| match (step.gave_away, step.turn.is_miss()) {
            (1.., _) => Mark::Blunder,
            (0, true) => Mark::Miss,
            (0, false) => Mark::Hit,
        };
        self.steps.iter().map(mark).collect()
    }

    /// The height of a bar for this many words, from 0 to 1. The scale is logarithmic, since most
    /// of the words go in the first few moves.
    pub fn share_left(&self, words: usize) -> f64 {
        (words as f64).ln_1p() / (self.words as f64).ln_1p()
    }
}

impl Verdict {
    /// The move to blame, counted from 1.
    pub fn lost_at(self) -> Option<usize> {
        match self {
            Self::LostAt(number) | Self::LostBy(number) => Some(number),
            Self::Won | Self::NeverWinnable => None,
        }
    }
}

impl Session {
    /// Once an evil game is over. It takes a search for each move.
    pub fn review(&mut self) -> Option<Review> {
        if !self.is_over() || !self.deal.terms.mode.is_evil() {
            return None;
        }
        let game = self.game.clone();
        let replies = game.turns();
        let mut positions = vec![game.opening()];
        positions.extend(replies.iter().map(Family::position));
        let pars: Vec<Par> = positions.iter().map(|at| self.par(at)).collect();
        let mut steps = Vec::<Step>::new();
        for (at, reply) in replies.iter().enumerate() {
            let misses = steps.last().map_or(0, |step| step.misses);
            let pars = [pars[at], pars[at + 1]];
            steps.push(step(positions[at], reply, pars, misses, game.lives()));
        }
        let verdict = match game.status() {
            Status::Won => Verdict::Won,
            _ => find_the_loss(game.lives(), replies, &pars),
        };

        let slip = |number: usize| {
            let (step, before) = (&steps[number - 1], positions[number - 1]);
            let letter = Guess::Letter(step.better.as_ref()?.letter);
            let better = Solver::reply(before, &letter, Ties::default(), Budget::REPLY);
            let forced = step.misses + pars[number].lower();
            Some(Slip {
                number,
                before: before.clone(),
                played: replies[number - 1].clone(),
                better: better.ok()?.0,
                forced,
                forced_after_better: forced - step.gave_away,
            })
        };
        let worst = worst_moves(&steps, &positions, verdict.lost_at());
        let mut slips: Vec<_> = worst.into_iter().filter_map(slip).collect();
        let tip = slips
            .first()
            .map(|slip| slip.tip(&look_alikes(slip.played.position())));
        slips.sort_by_key(|slip| slip.number);

        let gave_away: u64 = steps.iter().map(|step| step.gave_away).sum();
        let handed_back = match self.deal.terms.opponent {
            Opponent::Evil {
                host: EvilHost::Greedy,
                ..
            } if verdict == Verdict::Won => {
                gave_away.saturating_sub(game.misses().saturating_sub(pars[0].upper()))
            }
            _ => 0,
        };
        let left = game.position().words().take(LEFT_SHOWN);
        Some(Review {
            words: game.opening().words().len(),
            par: pars[0].upper(),
            left: left.map(str::to_owned).collect(),
            steps,
            verdict,
            slips,
            tip,
            handed_back,
        })
    }
}

fn step(
    before: &Position,
    reply: &Family,
    [par_before, par_after]: [Par; 2],
    misses_before: u64,
    lives: u64,
) -> Step {
    let miss = u64::from(reply.is_miss());
    let gave_away = (miss + par_after.lower()).saturating_sub(par_before.upper());
    let is_better = |&best: &char| gave_away > 0 && *reply.guess() != Guess::Letter(best);
    Step {
        turn: Turn::of(reply),
        outline: reply.position().to_string(),
        words: reply.position().words().len(),
        ducked: ducked(before, reply),
        gave_away,
        misses: misses_before + miss,
        forced: misses_before + miss + par_after.upper(),
        better: par_before
            .best()
            .filter(is_better)
            .map(|letter| better(letter, reply.position())),
        was_lost: misses_before + par_before.lower() >= lives,
    }
}

fn better(letter: char, after: &Position) -> Better {
    let families = after.families(&Guess::Letter(letter)).unwrap_or_default();
    let mut hiding = look_alikes(after);
    if hiding.is_empty() {
        hiding.extend(after.words().take(HIDING_SHOWN));
    }
    Better {
        letter,
        hiding: hiding.into_iter().map(str::to_owned).collect(),
        families: families.len(),
        is_safe: !families.iter().any(Family::is_miss),
    }
}

/// The largest group of words that differ in one place, such as bill, fill and hill, since each
/// of those takes a guess of its own. It is empty if no two words are so alike.
fn look_alikes(position: &Position) -> Vec<&str> {
    let mut groups = BTreeMap::<(&str, &str), Vec<&str>>::new();
    for word in position.words() {
        for (at, letter) in word.char_indices() {
            let around = (&word[..at], &word[at + letter.len_utf8()..]);
            groups.entry(around).or_default().push(word);
        }
    }
    let largest = groups
        .into_values()
        .min_by_key(|group| Reverse(group.len()));
    let mut words = largest.filter(|group| group.len() > 1).unwrap_or_default();
    words.truncate(HIDING_SHOWN);
    words
}

/// In the list's order, which puts common words first in the built-in lists.
fn ducked(before: &Position, reply: &Family) -> Vec<String> {
    let families = before.families(reply.guess()).unwrap_or_default();
    let dodged: HashSet<&str> = families
        .iter()
        .filter(|family| !family.is_miss() && family.places() != reply.places())
        .flat_map(|family| family.position().words().take(DUCKED_SHOWN))
        .collect();
    let in_order = before.words().filter(|word| dodged.contains(word));
    in_order.take(DUCKED_SHOWN).map(str::to_owned).collect()
}

/// The last move before which the game may still have been won. An earlier slip does not count
/// if the greedy host handed the game back.
fn find_the_loss(lives: u64, replies: &[Family], pars: &[Par]) -> Verdict {
    let mut verdict = Verdict::NeverWinnable;
    let mut lives_left = lives;
    for (at, (reply, par)) in replies.iter().zip(pars).enumerate() {
        if par.upper() < lives_left {
            verdict = Verdict::LostAt(at + 1);
        } else if par.lower() < lives_left {
            verdict = Verdict::LostBy(at + 1);
        }
        lives_left -= u64::from(reply.is_miss());
    }
    verdict
}
