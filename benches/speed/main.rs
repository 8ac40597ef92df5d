//! Every speed target, as a ratio to a yardstick measured in the same run. `docs/speed.md` has the
//! method.
//!
//! `cargo bench` runs every section, and `cargo bench -- replies thinned` only those.

mod browser;
mod game;
#[cfg(unix)]
mod grade;
mod history;
mod learning;
mod lists;
mod process;
mod proof;
mod replies;
mod report;
#[cfg(target_os = "linux")]
mod screen;
mod serve;
mod solve;
mod thinned;

use std::env;

use anyhow::{Result, ensure};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use lists::Lists;
use report::Report;

type Section = fn(&Lists, &mut Report) -> Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("game", game::run),
    ("solve", solve::run),
    ("proof", proof::run),
    ("replies", replies::run),
    ("limit", replies::run_at_the_limit),
    ("thinned", thinned::run),
    #[cfg(target_os = "linux")]
    ("screen", screen::run),
    ("serve", serve::run),
    ("history", history::run),
    ("learning", learning::run),
    #[cfg(unix)]
    ("grade", grade::run),
];

fn main() -> Result<()> {
    let (flags, chosen): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let names: Vec<_> = SECTIONS.iter().map(|&(name, _)| name).collect();
    for name in &chosen {
        let is_known = names.contains(&name.as_str());
        ensure!(
            is_known,
            "no section {name}: choose from {}",
            names.join(", ")
        );
    }
    let lists = Lists::find()?;
    let mut report = Report::new(process::yardstick(&lists.insane)?);
    for (name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            println!("\n{name}");
            run(&lists, &mut report)?;
        }
    }
    report.finish()
}

/// Seeded draws that are the same everywhere.
struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }
}
