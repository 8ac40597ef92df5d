//! `hangman trace`: the right answer to the evil hangman homework.

use std::num::NonZeroU64;

use anyhow::{Result, bail, ensure};
use game::deal::Pool;
use game::text;
use grader::{Group, Trace};
use messages::{messages, say};
use rules::{Game, Host, Position, Shape};

use super::words;
use crate::cli;

messages! {
    enum Mistake: "trace" {
        SeveralShapes { list: String },
        SeveralLengths { list: String, lengths: String },
        KeepNeedsGreedy,
        NoSuchTie { pattern: String },
    }
}

pub fn run(args: &cli::Trace) -> Result<()> {
    let list = words::evil_list(&args.words)?;
    let pool = Pool::new(&list, args.words.category.as_deref())?;
    let shape = match args.words.length() {
        Some(length) => Shape::word(length),
        None => only_shape(&pool, list.name())?,
    };
    let host = args.host.with(args.ties.rule);
    let can_keep = args.keep.is_empty() || matches!(host, Host::Greedy(_));
    ensure!(can_keep, Mistake::KeepNeedsGreedy);
    let opening = Position::new(&pool.lexicon(&shape)?);
    let lives = args.lives.map_or(u64::MAX, NonZeroU64::get);
    let game = Game::new(opening, host, lives)?;
    let guesses = words::letters("--guesses", &args.guesses, list.alphabet())?;

    let mut wanted = args.keep.iter().peekable();
    let keep = |tied: &[Group]| {
        let pattern = wanted.peek()?.to_lowercase();
        let is_wanted = |group: &Group| group.pattern.to_lowercase() == pattern;
        let found = tied.iter().position(is_wanted)?;
        wanted.next();
        Some(found)
    };
    let trace = Trace::play(game, &guesses, args.ties.rule, args.list_words, keep)?;
    if let Some(pattern) = wanted.next().cloned() {
        bail!(Mistake::NoSuchTie { pattern });
    }
    trace.notes.iter().for_each(output::note);
    if args.json {
        output::json(&trace)
    } else {
        output::print(report(&trace))
    }
}

/// Finds the one shape that a list leaves, since a right answer cannot rest on a draw.
fn only_shape(pool: &Pool, list: &str) -> Result<Shape> {
    let mut shapes: Vec<Shape> = pool.shapes().into_keys().collect();
    if shapes.len() == 1 {
        return Ok(shapes.remove(0));
    }
    let list = list.to_owned();
    match pool.lengths().as_slice() {
        &[length] => Ok(Shape::word(length)),
        [] => bail!(Mistake::SeveralShapes { list }),
        lengths => {
            let lengths = text::ranges(lengths);
            bail!(Mistake::SeveralLengths { list, lengths })
        }
    }
}

fn report(trace: &Trace) -> String {
    let start = say!("trace-start", words = trace.start);
    let mut ending = say!("trace-outcome", outcome = trace.outcome);
    if let Some(word) = &trace.word {
        ending += "\n";
        ending += &say!("trace-word", word = word);
    }
    [start, trace.table(), ending].join("\n\n")
}
