//! `hangman trace`: the right answer to the evil hangman homework.

use std::num::NonZeroU64;

use anyhow::{Result, bail, ensure};
use messages::{messages, say};
use rules::{Game, Host, Position, Shape};

use crate::cli;
use game::{deal::Pool, wording};
use grader::{Group, Trace};

messages! {
    enum Refusal: "trace" {
        SeveralShapes { list: String },
        SeveralLengths { list: String, lengths: String },
        KeepNeedsGreedy,
        NoSuchTie { pattern: String },
    }
}

pub fn run(args: &cli::Trace) -> Result<()> {
    let list = super::evil_list(&args.words)?;
    let pool = Pool::new(&list, args.words.category.as_deref())?;
    let shape = match args.words.length() {
        Some(length) => Shape::word(length),
        None => only_shape(&pool, list.name())?,
    };
    let host = args.host.with(args.ties.rule);
    let can_keep = args.keep.is_empty() || matches!(host, Host::Greedy(_));
    ensure!(can_keep, Refusal::KeepNeedsGreedy);
    let opening = Position::new(&pool.lexicon(&shape)?);
    let lives = args.lives.map_or(u64::MAX, NonZeroU64::get);
    let game = Game::new(opening, host, lives)?;
    let guesses = super::letters("--guesses", &args.guesses, list.alphabet())?;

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
        bail!(Refusal::NoSuchTie { pattern });
    }
    trace.notes.iter().for_each(output::note);
    if args.json {
        output::json(&trace)
    } else {
        output::print(report(&trace))
    }
}

/// A right answer cannot rest on a draw.
fn only_shape(pool: &Pool, list: &str) -> Result<Shape> {
    let (mut shapes, list) = (pool.shapes().into_keys(), list.to_owned());
    match (shapes.next(), shapes.next(), pool.lengths().as_slice()) {
        (Some(shape), None, _) => Ok(shape),
        (_, _, &[length]) => Ok(Shape::word(length)),
        (_, _, []) => bail!(Refusal::SeveralShapes { list }),
        (_, _, lengths) => {
            let lengths = wording::ranges(lengths);
            bail!(Refusal::SeveralLengths { list, lengths })
        }
    }
}

fn report(trace: &Trace) -> String {
    let start = say!("trace-start", words = trace.start);
    let outcome = say!("trace-outcome", outcome = trace.outcome);
    let word = trace
        .word
        .iter()
        .map(|word| say!("trace-word", word = word));
    let ending = [outcome]
        .into_iter()
        .chain(word)
        .collect::<Vec<_>>()
        .join("\n");
    [start, trace.table(), ending].join("\n\n")
}
