//! What is found out about a submission. These are the fields of `--json`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;
use evil_hangman::play::lists::printable;
use evil_hangman::{Game, Host};
use serde::{Serialize, Serializer};

use super::checks::{Bug, Check};
use super::player::{Player, Run, Stop};
use super::reading::distinct_hits;
use super::script::Script;
use super::trace::{Group, Trace};
use super::{Args, referee};

/// How much of a program's output is quoted.
const LINES: usize = 12;
const COLUMNS: usize = 160;
const OUTLINES: usize = 20;

#[derive(Serialize)]
pub struct Grade {
    pub submission: String,
    pub verdict: Verdict,
    pub checks: BTreeMap<Check, Mark>,
    pub failures: Vec<Failure>,
    /// Why it is unreadable or did not build.
    pub problem: Option<Sample>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Wrong,
    Unreadable,
    DidNotBuild,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Pass,
    Fail,
    Skipped,
    NotRun,
}

#[derive(Serialize)]
pub struct Failure {
    pub check: Check,
    pub bug: Option<Bug>,
    #[serde(flatten)]
    pub sample: Sample,
    pub lives: Option<usize>,
    /// The outlines that show a letter.
    pub expected: Vec<String>,
    pub seen: Vec<String>,
    /// The right game, which follows the program at a tie if any rule may be used.
    pub trace: Trace,
}

/// One run of a program or of its build.
#[derive(Serialize)]
pub struct Sample {
    /// The lines of the list's file. The large list is left out.
    pub list: Vec<String>,
    pub command: Vec<String>,
    pub answers: Vec<String>,
    pub guesses: String,
    #[serde(serialize_with = "stop_id")]
    pub stop: Stop,
    /// A few printable lines.
    pub output: Vec<String>,
}

impl Grade {
    pub fn new(folder: &Path, args: &Args) -> Self {
        let unmarked = |&check: &Check| match args.applies(check) {
            true => (check, Mark::NotRun),
            false => (check, Mark::Skipped),
        };
        Self {
            submission: printable(&folder.to_string_lossy()),
            verdict: Verdict::Pass,
            checks: Check::value_variants().iter().map(unmarked).collect(),
            failures: Vec::new(),
            problem: None,
        }
    }

    pub fn not_built(mut self, output: &[u8], stop: Stop) -> Self {
        let output = String::from_utf8_lossy(output);
        self.verdict = Verdict::DidNotBuild;
        self.problem = Some(Sample {
            list: Vec::new(),
            command: Vec::new(),
            answers: Vec::new(),
            guesses: String::new(),
            stop,
            output: quote(&Vec::from_iter(output.lines())),
        });
        self
    }

    pub fn unreadable(mut self, player: &Player, script: &Script, run: Run) -> Self {
        self.verdict = Verdict::Unreadable;
        self.problem = Some(Sample::new(player, script, run));
        self
    }

    pub fn fail(&mut self, failure: Failure) {
        self.verdict = Verdict::Wrong;
        self.checks.insert(failure.check, Mark::Fail);
        self.failures.push(failure);
    }

    pub fn passed(&self) -> usize {
        self.checks.values().filter(|&&it| it == Mark::Pass).count()
    }

    pub fn total(&self) -> usize {
        let marks = self.checks.values();
        marks.filter(|&&it| it != Mark::Skipped).count()
    }

    pub fn bugs(&self) -> impl Iterator<Item = Bug> {
        self.failures.iter().filter_map(|failure| failure.bug)
    }
}

impl Failure {
    pub fn new(
        player: &Player,
        check: Check,
        script: &Script,
        run: Run,
        bug: Option<Bug>,
    ) -> Result<Self> {
        let (args, is_small) = (player.args, check != Check::Speed);
        let mut seen = run.reading.hits();
        let ties = args.ties.unwrap_or_default().into();
        let is_free = args.ties.is_none() || check.overlooks().contains(&Bug::OtherTieRule);
        let follow = |tied: &[Group]| {
            let is_seen = |group: &Group| !group.is_miss && seen.contains(&group.pattern);
            let hit = tied.iter().position(is_seen);
            let shown = hit.or_else(|| tied.iter().position(|group| group.is_miss));
            shown.filter(|_| is_free)
        };
        let opening = referee::opening(&script.words)?;
        let game = Game::new(opening, Host::Greedy(ties), args.lives() as u64)?;
        let trace = Trace::play(game, &script.guesses, ties, is_small, follow)?;
        let mut sample = Sample::new(player, script, run);
        sample.list.retain(|_| is_small);
        seen.truncate(OUTLINES);
        Ok(Self {
            check,
            bug,
            sample,
            lives: args.knows_lives().then(|| args.lives()),
            expected: distinct_hits(trace.turns.iter().map(|turn| &turn.kept.pattern)),
            seen,
            trace,
        })
    }
}

impl Sample {
    fn new(player: &Player, script: &Script, run: Run) -> Self {
        Self {
            list: player.list(script),
            command: player.args.command(script),
            answers: player.answers(script),
            guesses: player.in_case(String::from_iter(&script.guesses)),
            stop: run.stop,
            output: quote(&run.reading.lines),
        }
    }
}

/// The start, where a compiler's first error is, and the end, where a crash is.
fn quote(lines: &[impl AsRef<str>]) -> Vec<String> {
    let line = |line: &_| {
        let line = console::strip_ansi_codes(AsRef::as_ref(line));
        printable(&String::from_iter(line.chars().take(COLUMNS)))
    };
    if lines.len() <= LINES {
        return lines.iter().map(line).collect();
    }
    let (start, end) = (&lines[..LINES / 2], &lines[lines.len() - LINES / 2..]);
    let start = start.iter().map(line).chain(["…".to_owned()]);
    start.chain(end.iter().map(line)).collect()
}

fn stop_id<S: Serializer>(stop: &Stop, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::json!(stop)["message"].serialize(serializer)
}
