//! `hangman trace`: the right answer to the evil hangman homework.

use std::num::NonZeroU64;

use anyhow::{Result, bail};
use evil_hangman::{Error, Family, Game, Guess, Position, Shape, Status, Ties};
use serde::Serialize;

use crate::cli;
use crate::output;
use crate::session::{Pool, wording};

#[derive(Serialize)]
struct Trace {
    start: usize,
    outcome: &'static str,
    word: Option<String>,
    turns: Vec<Turn>,
}

#[derive(Serialize)]
struct Turn {
    guess: String,
    #[serde(flatten)]
    kept: Group,
    /// The total so far.
    misses: u64,
    /// Whether another family is as large as the one kept.
    tied: bool,
    /// In the greedy host's order of preference.
    families: Vec<Group>,
}

#[derive(PartialEq, Serialize)]
struct Group {
    pattern: String,
    words: usize,
}

pub fn run(args: &cli::Trace) -> Result<()> {
    let list = super::evil_list(&args.words)?;
    let pool = Pool::new(&list, args.words.category.as_deref())?;
    let shape = match args.words.length() {
        Some(length) => Shape::word(length),
        None => only_shape(&pool, list.name())?,
    };
    let opening = Position::new(&pool.lexicon(&shape)?);
    let lives = args.lives.map_or(u64::MAX, NonZeroU64::get);
    let game = Game::new(opening, args.host.with(args.ties.rule), lives)?;
    let guesses = super::letters("--guesses", &args.guesses, list.alphabet())?;
    let trace = play(game, &guesses, args.ties.rule.into())?;
    if args.json {
        output::json(&trace)
    } else {
        output::print(report(&trace))
    }
}

/// A right answer cannot rest on a draw.
fn only_shape(pool: &Pool, list: &str) -> Result<Shape> {
    let mut shapes = pool.shapes().into_keys();
    match (shapes.next(), shapes.next(), pool.lengths().as_slice()) {
        (Some(shape), None, _) => Ok(shape),
        (_, _, &[length]) => Ok(Shape::word(length)),
        (_, _, []) => bail!("{list} has phrases of several shapes: trace a file of one shape"),
        (_, _, lengths) => {
            let lengths = wording::ranges(lengths);
            bail!("{list} has words of several lengths: add --length with one of {lengths}")
        }
    }
}

fn play(mut game: Game, guesses: &[char], ties: Ties) -> Result<Trace> {
    let mut turns = Vec::new();
    for (at, &letter) in guesses.iter().enumerate() {
        match turn(&mut game, letter, ties) {
            Ok(turn) => turns.push(turn),
            Err(Error::Repeated) => output::note(format!("{letter} was given before, and is free")),
            Err(Error::GameOver) => {
                let rest = String::from_iter(&guesses[at..]);
                output::note(format!("the game was over before the guesses {rest}"));
                break;
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(Trace {
        start: game.opening().words().len(),
        outcome: match game.status() {
            Status::Open => "open",
            Status::Won => "won",
            Status::Lost => "lost",
        },
        word: game.answer().map(str::to_owned),
        turns,
    })
}

fn turn(game: &mut Game, letter: char, ties: Ties) -> Result<Turn, Error> {
    let (guess, before) = (Guess::Letter(letter), game.position().clone());
    let kept = group(game.play(&guess)?);
    let mut families = before.families(&guess)?;
    ties.rank(&mut families);
    let families: Vec<Group> = families.iter().map(group).collect();
    Ok(Turn {
        guess: letter.to_string(),
        misses: game.misses(),
        tied: families
            .iter()
            .any(|other| *other != kept && other.words == kept.words),
        kept,
        families,
    })
}

fn group(family: &Family) -> Group {
    Group {
        pattern: family.position().to_string(),
        words: family.position().words().len(),
    }
}

fn report(trace: &Trace) -> String {
    let mut rows = Vec::new();
    for (number, turn) in (1..).zip(&trace.turns) {
        let mut lead = [
            format!("{number}"),
            turn.guess.clone(),
            turn.misses.to_string(),
        ];
        for family in &turn.families {
            let remark = match (*family == turn.kept, turn.tied) {
                (true, true) => "kept, tied",
                (true, false) => "kept",
                (false, _) if family.words == turn.kept.words => "tied",
                (false, _) => "",
            };
            let [number, guess, misses] = std::mem::take(&mut lead);
            let (pattern, words) = (family.pattern.clone(), family.words.to_string());
            rows.push([number, guess, misses, pattern, words, remark.to_owned()]);
        }
    }
    let table = output::table(["Turn", "Guess", "Misses", "Family", "Words", ""], &rows);
    let start = wording::count(trace.start as u64, "word", "words");
    let word = output::cell(trace.word.as_ref().map(|word| format!("\nWord: {word}")));
    format!(
        "Start: {start}\n\n{table}\n\nOutcome: {}{word}",
        trace.outcome
    )
}
