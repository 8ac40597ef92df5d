//! The perfect host's replies to simulated players.

use std::time::{Duration, Instant};

use anyhow::Result;
use evil_hangman::{Alphabet, Budget, Guess, Lexicon, Position, Shape, Solver, Ties};

use crate::Dice;
use crate::lists::{List, Lists};
use crate::report::{Report, percentile};

const MOST_IN_Y: f64 = 3.0;

pub fn run(lists: &Lists, report: &mut Report) -> Result<()> {
    for list in [&lists.built_in].into_iter().chain(&lists.nifty) {
        let replies = Replies::to_games(&usual_openings(list), 10_000)?;
        report.time(&format!("median on {}", list.name), replies.time(50), None);
        report.time("  99th percentile", replies.time(99), 0.5);
        report.time("  worst", replies.time(100), MOST_IN_Y);
        report.proved(replies.proved, replies.times.len(), 99.9);
    }
    Ok(())
}

/// Lists that use up the budget, or come close. Random letters in a large alphabet are the dearest
/// words to visit.
pub fn run_at_the_limit(lists: &Lists, report: &mut Report) -> Result<()> {
    let mut measure = |name: &str, openings: &[Position], moves| {
        let replies = Replies::to_games(openings, moves)?;
        report.time(&format!("worst on {name}"), replies.time(100), MOST_IN_Y);
        report.proved(replies.proved, replies.times.len(), None);
        anyhow::Ok(())
    };
    for list in lists.hard.iter().chain([&lists.insane]) {
        measure(list.name, &usual_openings(list), 1_000)?;
    }
    for (count, length, letters) in [
        (1_500, 2, 64),
        (20_000, 4, 64),
        (20_000, 6, 26),
        (50_000, 40, 64),
        (500_000, 9, 26),
    ] {
        let name = format!("{count} random words, {length} letters of {letters}");
        measure(&name, &[random_words(count, length, letters)?], 20)?;
    }
    Ok(())
}

/// Longer words are too few to take any time, and would flatter the percentiles.
fn usual_openings(list: &List) -> Vec<Position> {
    let mut openings = list.openings();
    openings.retain(|opening| opening.hidden() <= 12);
    openings
}

fn random_words(count: usize, length: usize, letters: usize) -> Result<Position> {
    let all = ('a'..='z').chain('а'..='я').chain('α'..='ζ');
    let (all, mut dice) = (all.collect::<Vec<_>>(), Dice::new(0));
    let mut word = || {
        (0..length)
            .map(|_| all[dice.below(letters)])
            .collect::<String>()
    };
    let words: Vec<_> = (0..count).map(|_| word()).collect();
    let alphabet = Alphabet::derive(words.iter().map(String::as_str))?;
    let lexicon = Lexicon::new(&alphabet, &Shape::word(length), words)?;
    Ok(Position::new(&lexicon))
}

#[derive(Default)]
struct Replies {
    times: Vec<Duration>,
    proved: usize,
}

impl Replies {
    /// Plays whole games until there are enough moves. Those with one word left are not counted.
    fn to_games(openings: &[Position], moves: usize) -> Result<Self> {
        let (mut replies, mut dice) = (Self::default(), Dice::new(1));
        while replies.times.len() < moves {
            let mut position = openings[dice.below(openings.len())].clone();
            let player = PLAYERS[dice.below(PLAYERS.len())];
            while position.words().len() > 1 {
                let guess = Guess::Letter(player(&position, &mut dice));
                let start = Instant::now();
                let (family, is_proved) =
                    Solver::reply(&position, &guess, Ties::default(), Budget::REPLY)?;
                replies.times.push(start.elapsed());
                replies.proved += usize::from(is_proved);
                position = family.position().clone();
            }
        }
        replies.times.sort();
        Ok(replies)
    }

    fn time(&self, percent: usize) -> Duration {
        *percentile(&self.times, percent)
    }
}

type Player = fn(&Position, &mut Dice) -> char;

const PLAYERS: [Player; 5] = [
    |position, dice| roughly_in_order("etaoinshrdlcumwfgypbvkjxqz", position, dice),
    |position, dice| roughly_in_order("aeiouysrntldcmpbhgfkwvzxjq", position, dice),
    |position, dice| roughly_in_order("srtnlcdmpbghfykwveaiouzxjq", position, dice),
    from_a_word_that_fits,
    at_random,
];

/// One of the next three letters of a habit.
fn roughly_in_order(habit: &str, position: &Position, dice: &mut Dice) -> char {
    let next = habit.chars().filter(|&it| !position.is_guessed(it)).take(3);
    pick(next, dice).unwrap_or_else(|| at_random(position, dice))
}

fn from_a_word_that_fits(position: &Position, dice: &mut Dice) -> char {
    let word = pick(position.words(), dice).expect("some word fits");
    let hidden = word.chars().filter(|&it| !position.is_guessed(it));
    pick(hidden, dice).expect("a letter is hidden")
}

fn at_random(position: &Position, dice: &mut Dice) -> char {
    let letters = position.lexicon().alphabet().letters().iter().copied();
    pick(letters.filter(|&it| !position.is_guessed(it)), dice).expect("a letter is left")
}

fn pick<T: Copy>(items: impl Iterator<Item = T>, dice: &mut Dice) -> Option<T> {
    let items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| items[dice.below(items.len())])
}
