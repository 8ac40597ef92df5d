//! `hangman solve`: par and a best guess, for each length of a list or for one position.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use evil_hangman::{Alphabet, Guess, Lexicon, Position, Shape, Solver};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::lists::WordList;
use crate::session::Pool;
use crate::{cli, output};

const BLANK: char = '_';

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
    let solutions = match (&args.pattern, args.words.length()) {
        (Some(pattern), _) => {
            let missed = args.missed.as_deref().unwrap_or_default();
            let position = position(&list, &pool, pattern, missed)?;
            solve_each(&[position], |it| Ok(it.clone()), args.time_limit)?
        }
        (None, length) => {
            let shapes = match length {
                Some(length) => vec![Shape::word(length)],
                None => shapes(&list, &pool)?,
            };
            let opening = |shape: &Shape| Ok(Position::new(&pool.lexicon(shape)?));
            solve_each(&shapes, opening, args.time_limit)?
        }
    };
    if solutions.iter().any(|it| it.lower < it.upper) {
        output::note("where par is not proved, these are bounds: a longer --time-limit may help");
    }
    if args.json {
        output::json(&solutions)
    } else {
        output::print(table(&solutions))
    }
}

/// The shape of each length, or the one shape of a list that has no other.
fn shapes(list: &WordList, pool: &Pool) -> Result<Vec<Shape>> {
    const ADVICE: &str = "give a shape with --pattern, such as --pattern '___ ____'";
    let (words, phrases): (Vec<_>, Vec<_>) = pool.shapes().into_keys().partition(Shape::is_word);
    match (words.len(), phrases.len(), list.name()) {
        (0, 1, _) => return Ok(phrases),
        (0, _, name) => bail!("{name} has phrases of several shapes: {ADVICE}"),
        (_, 0, _) => {}
        (_, _, name) => output::note(format!(
            "{name}: entries with spaces or punctuation are left out; {ADVICE}"
        )),
    }
    Ok(words)
}

/// The position in which the player sees `pattern` and has missed these letters.
fn position(list: &WordList, pool: &Pool, pattern: &str, missed: &str) -> Result<Position> {
    let (alphabet, name) = (list.alphabet(), list.name());
    let (shape, mut shown) = read_pattern(pattern.trim(), alphabet)
        .with_context(|| format!("--pattern {pattern:?} cannot be used"))?;
    for letter in super::letters("--missed", missed, alphabet)? {
        match shown.iter().find(|(other, _)| *other == letter) {
            None => shown.push((letter, Vec::new())),
            Some((_, places)) => ensure!(
                places.is_empty(),
                "{letter} is in both --pattern and --missed: take it out of one"
            ),
        }
    }
    let lexicon = pool.lexicon(&shape).map_err(|_| {
        anyhow!("nothing in {name} has the shape of {pattern:?}: write _ for each hidden letter")
    })?;
    let after = |position: Position, (letter, places): &(char, Vec<usize>)| {
        position.after(&Guess::Letter(*letter), places)
    };
    let position = shown.iter().try_fold(Position::new(&lexicon), after);
    position.map_err(|_| {
        anyhow!(
            "nothing in {name} fits {pattern:?}: check --missed, and that each letter is shown \
             wherever it occurs"
        )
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

/// Solves one position on each core. Only those are in memory, since `open` makes them on demand.
fn solve_each<Task: Sync>(
    tasks: &[Task],
    open: impl Fn(&Task) -> Result<Position> + Sync,
    time_limit: Duration,
) -> Result<Vec<Solution>> {
    // It draws nothing unless standard error is a terminal.
    let progress = ProgressBar::new(tasks.len() as u64)
        .with_style(ProgressStyle::with_template(
            "Solving {bar:30} {pos}/{len} {elapsed}",
        )?)
        .with_finish(ProgressFinish::AndClear);
    let solve_one = |task| {
        let (position, start) = (open(task)?, Instant::now());
        let par = Solver::new(&position).par_until(&position, || {
            progress.tick();
            start.elapsed() >= time_limit
        });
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
            (lower, upper) => format!("{lower} to {upper}"),
        };
        let (length, words) = (solution.length.to_string(), solution.words.to_string());
        [length, words, par, output::cell(solution.best)]
    };
    let rows = Vec::from_iter(solutions.iter().map(row));
    output::table(["Length", "Words", "Par", "Best guess"], &rows)
}
