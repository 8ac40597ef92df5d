//! Par on lists with words dropped at random. They lack the dense corners that make a whole
//! dictionary easy to prove, as a teacher's list does.

use std::time::{Duration, Instant};

use anyhow::Result;
use evil_hangman::{Budget, Solver};

use crate::Dice;
use crate::lists::{self, List, Lists};
use crate::report::{Report, percentile};

const PERCENTAGES: [usize; 3] = [25, 50, 75];
const SEEDS: u64 = 10;

pub fn run(lists: &Lists, report: &mut Report) -> Result<()> {
    let mut proofs = Vec::new();
    for list in [&lists.insane].into_iter().chain(&lists.nifty) {
        for percent in PERCENTAGES {
            for seed in 0..SEEDS {
                proofs.extend(prove_each_length(list, percent, seed));
            }
        }
    }
    proofs.sort();
    let median = format!("median of {} lists", proofs.len());
    report.time(&median, percentile(&proofs, 50).time, None);
    report.time("95th percentile", percentile(&proofs, 95).time, None);
    let worst = percentile(&proofs, 100);
    report.time(&format!("worst: {}", worst.name), worst.time, 100.0);
    let proved = proofs.iter().filter(|proof| proof.is_proved).count();
    report.proved(proved, proofs.len(), 100.0);
    Ok(())
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Proof {
    time: Duration,
    name: String,
    is_proved: bool,
}

fn prove_each_length(list: &List, percent: usize, seed: u64) -> Vec<Proof> {
    let mut dice = Dice::new(100 * seed + percent as u64);
    let words: Vec<_> = list.words().filter(|_| dice.below(100) < percent).collect();
    let prove = |length| {
        let opening = lists::opening(words.iter().copied(), length)?;
        let start = Instant::now();
        let par = Solver::new(&opening).par(&opening, Budget::UNLIMITED);
        Some(Proof {
            time: start.elapsed(),
            name: format!("{percent}% of {}, length {length}, seed {seed}", list.name),
            is_proved: par.is_proved(),
        })
    };
    (2..=8).filter_map(prove).collect()
}
