//! `hangman solve`: par and a best guess, for each length of a list or for one position.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use messages::{messages, say};
use rayon::prelude::*;
use rules::Proof;
use rules::{Alphabet, Guess, Lexicon, Par, Position, Shape, Solver};
use serde::Serialize;

use crate::cli;
use game::deal::Pool;
use lists::WordList;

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
    let list = super::evil_list(&args.words)?;
    let pool = Pool::new(&list, args.words.category.as_deref())?;
    let solver = |position: &Position, stop: Stop| match &args.proof {
        Some(out) => prove(position, stop, &list, out),
        None => Ok(Solver::new(position).par_until(position, stop)),
    };
    if let (Some(out), Some(file)) = (&args.proof, &args.words.file) {
        let is_list =
            fs::canonicalize(out).ok() == Some(fs::canonicalize(file).unwrap_or_default());
        let file = out.display().to_string();
        ensure!(!is_list, Message::ProofOverList { file });
    }
    let solutions = match (&args.pattern, args.words.length()) {
        (Some(pattern), _) => {
            let missed = args.missed.as_deref().unwrap_or_default();
            let position = position(&list, &pool, pattern, missed)?;
            solve_each(&[position], |it| Ok(it.clone()), solver, args.time_limit)?
        }
        (None, length) => {
            let shapes = match length {
                Some(length) => vec![Shape::word(length)],
                None => shapes(&list, &pool)?,
            };
            ensure!(
                args.proof.is_none() || shapes.len() == 1,
                Message::ProofOfSeveral
            );
            let opening = |shape: &Shape| Ok(Position::new(&pool.lexicon(shape)?));
            solve_each(&shapes, opening, solver, args.time_limit)?
        }
    };
    if solutions.iter().any(|it| it.lower < it.upper) {
        output::note(Message::NotProved);
    }
    if args.json {
        output::json(&solutions)
    } else {
        output::print(table(&solutions))
    }
}

/// The shape of each length, or the one shape of a list that has no other.
fn shapes(list: &WordList, pool: &Pool) -> Result<Vec<Shape>> {
    let (words, phrases): (Vec<_>, Vec<_>) = pool.shapes().into_keys().partition(Shape::is_word);
    match (words.len(), phrases.len(), list.name().to_string()) {
        (0, 1, _) => return Ok(phrases),
        (0, _, list) => bail!(Message::SeveralShapes { list }),
        (_, 0, _) => {}
        (_, _, list) => output::note(Message::PhrasesLeftOut { list }),
    }
    Ok(words)
}

/// The position in which the player sees `pattern` and has missed these letters.
fn position(list: &WordList, pool: &Pool, pattern: &str, missed: &str) -> Result<Position> {
    let (alphabet, quoted) = (list.alphabet(), || format!("{pattern:?}"));
    let (shape, mut shown) = read_pattern(pattern.trim(), alphabet)
        .with_context(|| Message::BadPattern { pattern: quoted() })?;
    for letter in super::letters("--missed", missed, alphabet)? {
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
        let (mut places, also) = (places_in(&one, letter)?, places_in(&other, letter)?);
        places.retain(|place| also.contains(place));
        // In an alphabet of one letter, the blanks would pass for it.
        if !places.is_empty() && (one != other || !pattern.contains(BLANK)) {
            shown.push((letter, places));
        }
    }
    Ok((shape, shown))
}

/// Whether a search has had its time.
type Stop<'a> = &'a dyn Fn() -> bool;

/// The file is made first, so that a bad path wastes no search.
fn prove(position: &Position, stop: Stop, list: &WordList, out: &Path) -> Result<Par> {
    let file = out.display().to_string();
    let failed = Message::ProofNotWritten { file };
    let out = BufWriter::new(File::create(out).context(failed.clone())?);
    let proof = Proof::find(position, stop);
    proof.write(list.texts(), out).context(failed)?;
    Ok(proof.par())
}

/// Solves one position on each core. Only those are in memory, since `open` makes them on demand.
fn solve_each<Task: Sync>(
    tasks: &[Task],
    open: impl Fn(&Task) -> Result<Position> + Sync,
    solver: impl Fn(&Position, Stop) -> Result<Par> + Sync,
    time_limit: Duration,
) -> Result<Vec<Solution>> {
    // It draws nothing unless standard error is a terminal.
    let progress = ProgressBar::new(tasks.len() as u64)
        .with_style(ProgressStyle::with_template(
            "{msg} {bar:30} {pos}/{len} {elapsed}",
        )?)
        .with_message(say!("solve-progress"))
        .with_finish(ProgressFinish::AndClear);
    let solve_one = |task| {
        let (position, start) = (open(task)?, Instant::now());
        let par = solver(&position, &|| {
            progress.tick();
            start.elapsed() >= time_limit
        })?;
        progress.inc(1);
        Ok(Solution {
            length: position.lexicon().shape().letters(),
            words: position.words().len(),
            lower: par.lower(),
            upper: par.upper(),
            best: par.best(),
        })
    };
    tasks.par_iter().with_max_len(1).map(solve_one).collect()
}

fn table(solutions: &[Solution]) -> String {
    let row = |solution: &Solution| {
        let par = match (solution.lower, solution.upper) {
            (lower, upper) if lower == upper => upper.to_string(),
            (lower, upper) => say!("solve-bounds", lower = lower, upper = upper),
        };
        let (length, words) = (solution.length.to_string(), solution.words.to_string());
        [length, words, par, output::cell(solution.best)]
    };
    let rows: Vec<_> = solutions.iter().map(row).collect();
    let header = [
        say!("solve-column-length"),
        say!("solve-column-words"),
        say!("solve-column-par"),
        say!("solve-column-best"),
    ];
    output::table(header.each_ref().map(String::as_str), &rows)
}
