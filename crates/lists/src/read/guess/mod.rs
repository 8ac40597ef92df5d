//! Guessing the layout of a grid.
//!
//! [`splits`] and [`choices`] list the layouts that a file could have, and judge nothing. The first
//! rows are read by each, and the [`measure`] scores the entries that come out. The best reading is
//! used, and those that score nearly as well are offered.

mod choices;
mod evidence;
mod look;
mod measure;
mod sample;
mod splits;
mod trial;

use anyhow::Result;

use super::grid::part::Part;
use super::options::ReadOptions;
use super::rows::Plan;
use choices::Choice;
use evidence::Evidence;
use look::{Looks, english_words};
pub use sample::Sample;
use trial::Trial;

/// A reading within this many points of the best is in doubt.
const CLOSE: f64 = 0.5;
const ALTERNATIVES: usize = 3;

pub struct Guess {
    pub best: Plan,
    /// The plans that score nearly as well, and give other entries.
    pub close: Vec<Plan>,
    /// If the best reading has few meanings, the best one that has many.
    pub with_meanings: Option<Plan>,
}

struct Scored {
    plan: Plan,
    trial: Trial,
    score: f64,
}

/// Finds the likeliest layout of a part. `language` is that of the words in the earlier sheets.
pub fn guess(part: &Part, options: &ReadOptions, language: Option<&str>) -> Result<Guess> {
    let stated = options.columns.as_ref().or(part.columns.as_ref());
    let mut looks = Looks::default();
    let mut readings = Vec::new();
    for split in splits::candidates(part, options) {
        let sample = Sample::of(part, split)?;
        let mut read = |choice: &Choice| -> Result<f64> {
            let plan = choice.plan(&sample);
            let trial = Trial::of(&sample, &plan, &mut looks)?;
            // A plain list must not need the dictionary, which a web page has to download.
            let english = if trial.has_any_meaning() {
                Some(english_words()?)
            } else {
                None
            };
            let score = measure::score(&Evidence {
                sample: &sample,
                plan: &plan,
                trial: &trial,
                is_stated: stated.is_some(),
                language,
                english,
            });
            readings.push(Scored { plan, trial, score });
            Ok(score)
        };
        for start in Choice::starts(&sample, stated) {
            improve(start, &sample, &mut read)?;
        }
    }
    readings.sort_by(|a, b| b.score.total_cmp(&a.score));

    let best = &readings[0];
    let mut distinct = vec![best];
    for other in &readings {
        let is_close = best.score - other.score < CLOSE && stated.is_none();
        let is_new = || {
            distinct
                .iter()
                .all(|seen| !seen.trial.has_same_entries(&other.trial))
        };
        if is_close && !other.trial.entries.is_empty() && is_new() {
            distinct.push(other);
        }
    }
    let mut close: Vec<_> = distinct[1..]
        .iter()
        .map(|other| other.plan.clone())
        .collect();
    if options.columns.is_none()
        && let Some(columns) = &part.other_columns
    {
        let mut plan = best.plan.clone();
        plan.layout.columns = columns.clone();
        close.push(plan);
    }
    close.truncate(ALTERNATIVES);
    let with_meanings = if best.trial.has_meanings() {
        None
    } else {
        readings.iter().find(|other| other.trial.has_meanings())
    };
    Ok(Guess {
        best: best.plan.clone(),
        close,
        with_meanings: with_meanings.map(|other| other.plan.clone()),
    })
}

/// Changes one thing at a time for as long as the score rises, since a wide table has too many
/// layouts to try them all.
fn improve(
    start: Choice,
    sample: &Sample,
    read: &mut impl FnMut(&Choice) -> Result<f64>,
) -> Result<()> {
    let mut best_score = read(&start)?;
    let mut tried = vec![start.clone()];
    let mut best = start;
    let mut has_risen = true;
    while has_risen {
        has_risen = false;
        for vary in Choice::VARIATIONS {
            for choice in vary(&best, sample) {
                if tried.contains(&choice) {
                    continue;
                }
                let score = read(&choice)?;
                if score > best_score {
                    best = choice.clone();
                    best_score = score;
                    has_risen = true;
                }
                tried.push(choice);
            }
        }
    }
    Ok(())
}
