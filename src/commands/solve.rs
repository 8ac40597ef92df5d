//! `hangman solve`: par and a best guess, for each length of a list, one position or one day.

use std::fs::{self, File};
use std::io::BufWriter;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use game::daily;
use game::deal::Pool;
use game::settings::Mode;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use lists::WordList;
use messages::{messages, say};
use rayon::prelude::*;
use rules::{Alphabet, Guess, Lexicon, Position, Proof, Shape, Solver};
use serde::Serialize;

use super::words;
use crate::cli;

const BLANK: char = '_';

messages! {
    enum Message: "solve" {
        NotProved,
        PhrasesLeftOut { list: String },
        SeveralShapes { list: String },
        BadPattern { pattern: String },
        ShownAndMissed { letter: char },
        NoSuchShape { list: String, pattern: String },
        NothingFits { list: String, pattern: String },
        ProofOfSeveral,
        ProofOverList { file: String },
        ProofNotWritten { file: String },
        WordsNotWritten { file: String },
    }
}

#[derive(Serialize)]
struct Solution {
    length: usize,
    words: usize,
    lower: u64,
    upper: u64,
    /// `None` when nothing is hidden.
    best: Option<char>,
}

pub fn run(args: &cli::Solve) -> Result<()> {
    let list = match args.date {
        Some(_) => words::built_in(Mode::Daily, None, &args.words.reading)?,
        None => words::evil_list(&args.words)?,
    };
    let pool = Pool::new(&list, args.words.category.as_deref())?;
    let chosen = chosen_position(args, &list, &pool)?;
    if let Some(out) = &args.proof
        && let Some(file) = args.words.file.as_ref().or(args.hand.as_ref())
        && let Ok(full_path) = fs::canonicalize(file)
        && fs::canonicalize(out).is_ok_and(|out| out == full_path)
    {
        let file = out.display().to_string();
        bail!(Message::ProofOverList { file });
    }
    let solutions = if let Some(position) = chosen {
        vec![solve(&position, args, &list, &progress_bar(1)?)?]
    } else {
        let shapes = shapes(&list, &pool)?;
        ensure!(
            args.proof.is_none() || shapes.len() == 1,
            Message::ProofOfSeveral
        );
        let progress = progress_bar(shapes.len())?;
        // Each core takes one length at a time, and only those positions are in memory.
        let solve_one = |shape| {
            solve(
                &Position::new(&pool.lexicon(shape)?),
                args,
                &list,
                &progress,
            )
        };
        shapes
            .par_iter()
            .with_max_len(1)
            .map(solve_one)
            .collect::<Result<_>>()?
    };
    if solutions
        .iter()
        .any(|solution| solution.lower < solution.upper)
    {
        output::note(Message::NotProved);
    }
    if args.json {
        output::json(&solutions)
    } else {
        output::print(table(&solutions))
    }
}

/// Finds the one position that the flags name, if they do, and writes a day's words where asked.
fn chosen_position(args: &cli::Solve, list: &WordList, pool: &Pool) -> Result<Option<Position>> {
    if let Some(date) = args.date {
        let opening = daily::deal(date, list)?.opening().clone();
        if let Some(out) = &args.hand {
            let lines: String = opening.words().map(|word| format!("{word}\n")).collect();
            let file = out.display().to_string();
            fs::write(out, lines).context(Message::WordsNotWritten { file })?;
        }
        Ok(Some(opening))
    } else if let Some(pattern) = &args.pattern {
        let missed = args.missed.as_deref().unwrap_or_default();
        position(list, pool, pattern, missed).map(Some)
    } else if let Some(length) = args.words.length() {
        Ok(Some(Position::new(&pool.lexicon(&Shape::word(length))?)))
    } else {
        Ok(None)
    }
}

/// Finds the shape of each length, or the one shape of a list that has no other.
fn shapes(list: &WordList, pool: &Pool) -> Result<Vec<Shape>> {
    let (words, phrases): (Vec<_>, Vec<_>) = pool.shapes().into_keys().partition(Shape::is_word);
    let list = list.name().to_owned();
    if words.is_empty() {
        ensure!(phrases.len() == 1, Message::SeveralShapes { list });
        return Ok(phrases);
    }
    if !phrases.is_empty() {
        output::note(Message::PhrasesLeftOut { list });
    }
    Ok(words)
}

/// Finds the position in which the player sees `pattern` and has missed these letters.
fn position(list: &WordList, pool: &Pool, pattern: &str, missed: &str) -> Result<Position> {
    let alphabet = list.alphabet();
    let quoted = || format!("{pattern:?}");
    let (shape, mut shown) = read_pattern(pattern.trim(), alphabet)
        .with_context(|| Message::BadPattern { pattern: quoted() })?;
    for letter in words::letters("--missed", missed, alphabet)? {
        match shown.iter().find(|(other, _)| *other == letter) {
            None => shown.push((letter, Vec::new())),
            Some((_, places)) => ensure!(places.is_empty(), Message::ShownAndMissed { letter }),
        }
    }
    let lexicon = pool.lexicon(&shape).ok().context(Message::NoSuchShape {
        list: list.name().to_string(),
        pattern: quoted(),
    })?;
    let after = |position: Position, (letter, places): &(char, Vec<usize>)| {
        position.after(&Guess::Letter(*letter), places)
    };
    let position = shown.iter().try_fold(Position::new(&lexicon), after);
    position.ok().context(Message::NothingFits {
        list: list.name().to_string(),
        pattern: quoted(),
    })
}

/// Each letter that a pattern shows, with its places.
type Shown = Vec<(char, Vec<usize>)>;

/// Reads a pattern's shape and letters.
///
/// The library reads the pattern as a word, with some letter in each blank, so that it folds
/// exactly as the list does. A place is shown if it holds the same whichever letter that is.
fn read_pattern(pattern: &str, alphabet: &Alphabet) -> Result<(Shape, Shown)> {
    let letters = alphabet.letters();
    let fillers = [letters[0], letters[letters.len() - 1]];
    let [one, other] = fillers.map(|filler| pattern.replace(BLANK, &filler.to_string()));
    let shape = Shape::of(alphabet, &one)?;
    let places_in = |word: &str, letter: char| -> Result<Vec<usize>> {
        let position = Position::new(&Lexicon::new(alphabet, &shape, [word])?);
        let only = position.families(&Guess::Letter(letter))?.swap_remove(0);
        Ok(only.places().to_vec())
    };
    let mut shown = Vec::new();
    for &letter in letters {
        let mut places = places_in(&one, letter)?;
        let also = places_in(&other, letter)?;
        places.retain(|place| also.contains(place));
        // In an alphabet of one letter, the blanks would pass for it.
        if !places.is_empty() && (one != other || !pattern.contains(BLANK)) {
            shown.push((letter, places));
        }
    }
    Ok((shape, shown))
}

/// Makes a bar that draws nothing unless standard error is a terminal.
fn progress_bar(positions: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}")?;
    Ok(ProgressBar::new(positions as u64)
        .with_style(style)
        .with_message(say!("solve-progress"))
        .with_finish(ProgressFinish::AndClear))
}

/// Solves a position within the time limit, and writes any proof that was asked for.
fn solve(
    position: &Position,
    args: &cli::Solve,
    list: &WordList,
    progress: &ProgressBar,
) -> Result<Solution> {
    let start = Instant::now();
    let stop = || {
        progress.tick();
        start.elapsed() >= args.time_limit
    };
    let par = if let Some(out) = &args.proof {
        let file = out.display().to_string();
        let failed = Message::ProofNotWritten { file };
        // The file is made first, so that a bad path wastes no search.
        let out = BufWriter::new(File::create(out).context(failed.clone())?);
        let proof = Proof::find(position, &stop);
        proof.write(list.texts(), out).context(failed)?;
        proof.par()
    } else {
        Solver::new(position).par_until(position, &stop)
    };
    progress.inc(1);
    Ok(Solution {
        length: position.lexicon().shape().letters(),
        words: position.words().len(),
        lower: par.lower(),
        upper: par.upper(),
        best: par.best(),
    })
}

fn table(solutions: &[Solution]) -> String {
    let row = |solution: &Solution| {
        let Solution { lower, upper, .. } = *solution;
        let par = if lower == upper {
            upper.to_string()
        } else {
            say!("solve-bounds", lower = lower, upper = upper)
        };
        [
            solution.length.to_string(),
            solution.words.to_string(),
            par,
            output::cell(solution.best),
        ]
    };
    let rows: Vec<_> = solutions.iter().map(row).collect();
    let header = [
        say!("solve-column-length"),
        say!("solve-column-words"),
        say!("solve-column-par"),
        say!("solve-column-best"),
    ];
    output::table(header, &rows)
}
