//! What the checks share: playing and judging games, and the bugs that were found so far.

use anyhow::Result;

use super::games::{LENGTH, plain_words, sure_win};
use super::referee::Referee;
use super::shrink::shrink;
use super::{Bug, CheckResult, FailedGame};
use crate::assignment::Assignment;
use crate::flags::Check;
use crate::grade::{Failure, Grade, Mark, Verdict};
use crate::play::{AfterGame, PlayedGame, Player, Script, Transcript, retry};
use crate::process::Stop;

/// The state of one program's way through the checks.
pub struct TestRun<'a> {
    pub player: &'a Player<'a>,
    pub assignment: &'a Assignment,
    pub grade: Grade,
    /// Those that the program really gives, once they are measured.
    pub lives: usize,
    /// The bugs that fail no later check, because they were found or are rules of the course.
    pub allowed: Vec<Bug>,
    /// The first check that failed with no bug to explain it.
    unexplained: Option<Check>,
}

impl<'a> TestRun<'a> {
    pub fn new(player: &'a Player<'a>, grade: Grade) -> Self {
        Self {
            player,
            assignment: player.assignment,
            grade,
            lives: player.assignment.lives(),
            allowed: Vec::new(),
            unexplained: None,
        }
    }

    pub fn record_failure(&mut self, check: Check, failed: FailedGame) -> Result<()> {
        let lives = match check {
            Check::Lives => self.assignment.lives(),
            _ => self.lives,
        };
        match failed.bug {
            Some(bug) => self.allowed.push(bug),
            None => self.unexplained = self.unexplained.or(Some(check)),
        }
        self.grade.verdict = Verdict::Wrong;
        self.grade.checks.insert(check, Mark::Fail);
        self.grade
            .failures
            .push(Failure::new(self.player, check, failed, lives)?);
        Ok(())
    }

    pub fn allows(&self, bug: Bug) -> bool {
        self.allowed.contains(&bug)
    }

    pub fn has_passed(&self, check: Check) -> bool {
        self.grade.checks[&check] == Mark::Pass
    }

    /// Returns how many lives are surely left after some hits and no miss, given the allowed bugs.
    pub fn lives_after(&self, hits: usize) -> usize {
        let mut lost = usize::from(self.allows(Bug::LifeTooFew));
        if self.allows(Bug::HitCosts) {
            lost += hits;
        }
        self.lives.saturating_sub(lost)
    }

    /// Returns whether a host with these bugs and the allowed ones could have printed a transcript.
    pub fn accepts(&self, script: &Script, transcript: &Transcript, bugs: &[Bug]) -> bool {
        let referee = Referee {
            script,
            transcript,
            lives: self.lives,
            ties: self.assignment.terms.ties,
            bugs: &[&self.allowed, bugs].concat(),
        };
        referee.accepts()
    }

    /// Plays a game to its end, and again if it goes wrong by chance. So the result has crashed only
    /// if the program always does.
    pub fn play_reliably(&self, script: &Script, after: AfterGame) -> Result<PlayedGame> {
        retry(
            || self.player.play_to_end(script, after),
            |game| self.player.may_be_flaky(game),
        )
    }

    /// Makes a game that this program lets us win, with the given number of misses.
    pub fn win(&self, misses: usize) -> Script {
        // Where a hit costs a life, a word of five different letters could not be won.
        sure_win(self.assignment, self.allows(Bug::HitCosts), misses)
    }

    /// Makes a game that is won with one life left.
    pub fn narrow_win(&self) -> Script {
        let hits = self.win(0).guesses.len();
        self.win(self.lives_after(hits).saturating_sub(1))
    }

    /// Makes a game in which any host must give the same outlines.
    pub fn plain_game(&self, check: Check, guesses: &str) -> Script {
        let words = plain_words(self.assignment);
        Script::from_patterns(&words, guesses, &mut self.assignment.dice(check))
    }

    /// Plays a plain game for as long as it takes to see whether its last guess is answered.
    pub fn play_for_last_hit(&self, script: &Script) -> Result<PlayedGame> {
        let outline = script.last_outline();
        let is_enough = |transcript: &Transcript| transcript.find(&outline, 0).is_some();
        retry(
            || self.player.play_until(script, is_enough),
            |game| self.player.may_be_flaky(game) && !game.shows_last_hit(),
        )
    }

    /// Runs a test. If a busy computer may have made it fail, it is run again while no other
    /// program runs.
    pub fn confirm(&self, test: impl Fn(&Self) -> CheckResult) -> CheckResult {
        let failed = test(self)?;
        if let Some(FailedGame { game, .. }) = &failed
            && (game.stop == Stop::TimedOut || self.player.dialogue.line_by_line)
        {
            return self.player.alone(|| test(self));
        }
        Ok(failed)
    }

    /// Runs a check that the referee judges, and shrinks the first game that fails.
    pub fn check_outlines(&self, check: Check) -> CheckResult {
        for (index, script) in check
            .scripts(self.assignment, self.lives)
            .iter()
            .enumerate()
        {
            let can_name_bug = check.can_name_bug(index, self.unexplained);
            let test = |script: &Script| {
                let game = self.play(check, script)?;
                Ok(self.judge(check, game, can_name_bug))
            };
            if let Some(mut failed) = self.confirm(|_| test(script))? {
                if check != Check::Speed && !failed.game.has_crashed {
                    failed = shrink(failed, test)?;
                }
                return Ok(Some(failed));
            }
        }
        Ok(None)
    }

    fn play(&self, check: Check, script: &Script) -> Result<PlayedGame> {
        // Until a lost game's word is named, more output may be coming.
        let mut ignored = check.ignored_bugs().to_vec();
        ignored.retain(|&bug| bug != Bug::NoFinalWord);
        let play = || {
            if check == Check::Lives {
                // This check looks for a program that plays on, so it must not be cut short.
                self.player.play_to_end(script, AfterGame::Quit)
            } else {
                self.player.play_until(script, |transcript| {
                    self.accepts(script, transcript, &ignored)
                })
            }
        };
        retry(play, |game| {
            self.player.may_be_flaky(game) && !self.passes(check, game)
        })
    }

    fn passes(&self, check: Check, game: &PlayedGame) -> bool {
        let may_refuse_length = game.script.length() != LENGTH && check != Check::Speed;
        self.accepts(&game.script, &game.transcript, check.ignored_bugs())
            || may_refuse_length && game.transcript.hits().is_empty()
    }

    /// Returns `None` if a game passes a check, or else the game with the bug that explains it.
    pub fn judge(&self, check: Check, game: PlayedGame, can_name_bug: bool) -> Option<FailedGame> {
        if self.passes(check, &game) {
            return None;
        }
        let bug = self.diagnose(check, &game, can_name_bug);
        Some(FailedGame {
            game,
            bug,
            detail: None,
        })
    }

    fn diagnose(&self, check: Check, game: &PlayedGame, can_name_bug: bool) -> Option<Bug> {
        if game.has_crashed {
            return Some(Bug::Crashes);
        }
        match (check, &game.stop) {
            (Check::Outlines, Stop::TimedOut) => return Some(Bug::Hangs),
            (Check::Speed, Stop::TimedOut) => return Some(Bug::Slow),
            _ => {}
        }
        let mut suspects = Vec::new();
        if can_name_bug {
            suspects.extend(check.suspects());
        }
        if check == Check::Largest {
            suspects.push(Bug::SmallFamily);
        }
        suspects.into_iter().find(|&bug| {
            self.accepts(
                &game.script,
                &game.transcript,
                &[check.ignored_bugs(), &[bug]].concat(),
            )
        })
    }
}
