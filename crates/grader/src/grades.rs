//! What is found out about a submission. These are the fields of `--json`.

use std::collections::BTreeMap;
use std::path::MAIN_SEPARATOR;

use anyhow::Result;
use clap::ValueEnum;
use output::printable;
use rules::{Game, Host};
use serde::{Serialize, Serializer};

use super::assignment::Assignment;
use super::checks::Bug;
use super::machine::Stop;
use super::player::{Player, Run};
use super::reading::distinct_hits;
use super::script::Script;
use super::sitting::Fault;
use super::trace::{Group, Trace};
use super::{crash, referee};
use crate::flags::Check;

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
    /// From 0 to 100, unless it was not graded.
    pub score: Option<u32>,
    /// The file that was chosen as its start, where no flag says how to start it.
    pub program: Option<String>,
    pub build: Option<String>,
    /// The fault of ours for which it was not graded.
    pub error: Option<String>,
}

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Wrong,
    Unreadable,
    DidNotBuild,
    NotGraded,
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
    /// What the outlines do not tell, as a sentence.
    pub detail: Option<String>,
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
    /// The error, or the status, with which it crashed.
    pub crash: Option<String>,
}

impl Grade {
    pub fn new(name: &str, assignment: &Assignment) -> Self {
        let unmarked = |&check: &Check| {
            if assignment.applies(check) {
                (check, Mark::NotRun)
            } else {
                (check, Mark::Skipped)
            }
        };
        Self {
            submission: printable(name),
            verdict: Verdict::Pass,
            checks: Check::value_variants().iter().map(unmarked).collect(),
            failures: Vec::new(),
            problem: None,
            score: None,
            program: None,
            build: None,
            error: None,
        }
    }

    /// For a program that never reached the checks.
    pub fn stopped(mut self, verdict: Verdict, problem: Sample) -> Self {
        (self.verdict, self.problem) = (verdict, Some(problem));
        self
    }

    pub fn not_graded(mut self, error: &anyhow::Error) -> Self {
        self.verdict = Verdict::NotGraded;
        self.error = Some(printable(&format!("{error:#}")));
        self
    }

    /// Rounded down, so that only a program that passes all gets 100.
    pub fn scored(mut self, assignment: &Assignment) -> Self {
        let passed = self.marked(Mark::Pass);
        let earned: u32 = passed.map(|check| assignment.weight(check)).sum();
        self.score = Some(100 * earned / assignment.total_weight());
        self
    }

    pub fn fail(&mut self, failure: Failure) {
        self.verdict = Verdict::Wrong;
        self.checks.insert(failure.check, Mark::Fail);
        self.failures.push(failure);
    }

    pub fn passed(&self) -> usize {
        self.marked(Mark::Pass).count()
    }

    pub fn total(&self) -> usize {
        self.checks.len() - self.marked(Mark::Skipped).count()
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Check> {
        let checks = self.checks.keys().copied();
        checks.filter(move |check| self.checks[check] == mark)
    }

    pub fn bugs(&self) -> impl Iterator<Item = Bug> {
        self.failures.iter().filter_map(|failure| failure.bug)
    }
}

impl Failure {
    pub fn new(player: &Player, check: Check, fault: Fault) -> Result<Self> {
        let Fault {
            script,
            run,
            bug,
            detail,
        } = fault;
        let (assignment, is_small) = (player.assignment, check != Check::Speed);
        let mut seen = run.reading.hits();
        let ties = assignment.flags.ties.unwrap_or_default();
        let is_free =
            assignment.flags.ties.is_none() || check.overlooks().contains(&Bug::OtherTieRule);
        let follow = |tied: &[Group]| {
            let is_seen = |group: &Group| !group.is_miss && seen.contains(&group.pattern);
            let hit = tied.iter().position(is_seen);
            let shown = hit.or_else(|| tied.iter().position(|group| group.is_miss));
            shown.filter(|_| is_free)
        };
        let opening = referee::opening(&script.words)?;
        let game = Game::new(opening, Host::Greedy(ties), assignment.lives() as u64)?;
        let trace = Trace::play(game, &script.guesses, ties, is_small, follow)?;
        let mut sample = Sample::of_game(player, &script, run);
        sample.list.retain(|_| is_small);
        seen.truncate(OUTLINES);
        Ok(Self {
            check,
            bug,
            sample,
            lives: assignment.knows_lives().then(|| assignment.lives()),
            expected: distinct_hits(trace.turns.iter().map(|turn| &turn.kept.pattern)),
            seen,
            trace,
            detail,
        })
    }
}

impl Sample {
    pub fn of_game(player: &Player, script: &Script, run: Run) -> Self {
        // A trace names the copy, whose place differs from run to run.
        let copy = format!("{}{MAIN_SEPARATOR}", player.program.folder.display());
        let mut lines: Vec<_> = run
            .reading
            .lines
            .iter()
            .map(|line| line.replace(&copy, ""))
            .collect();
        lines.dedup();
        let crash = match (&run.stop, run.has_crashed) {
            (Stop::Failed { status }, true) => Some(crash::error_line(&lines).unwrap_or(status)),
            _ => None,
        };
        Self {
            list: player.list(script),
            command: player.command(script),
            answers: player.answers(script),
            guesses: player.typed(script.guesses.iter().copied()).concat(),
            output: quote(&lines, if run.has_crashed { 0 } else { LINES / 3 }),
            crash: crash.map(quote_line),
            stop: run.stop,
        }
    }

    /// Starts at the first error, which warnings may have pushed far down.
    pub fn of_build(output: &[u8], stop: Stop) -> Self {
        let output = String::from_utf8_lossy(output);
        let lines: Vec<_> = output.lines().collect();
        let error = lines.iter().position(|line| is_build_error(line));
        let start = error.filter(|_| lines.len() > LINES).unwrap_or(0);
        Self {
            list: Vec::new(),
            command: Vec::new(),
            answers: Vec::new(),
            guesses: String::new(),
            stop,
            output: quote(&lines[start..], LINES / 2),
            crash: None,
        }
    }
}

pub fn is_build_error(line: &str) -> bool {
    super::regex!(r"error(\[\w+\])?:|undefined reference|multiple definition|\*\*\* ")
        .is_match(line)
}

/// So many of the first lines, and then the last ones.
fn quote(lines: &[impl AsRef<str>], first: usize) -> Vec<String> {
    let line = |line: &_| quote_line(AsRef::as_ref(line));
    if lines.len() <= LINES {
        return lines.iter().map(line).collect();
    }
    let (start, end) = (&lines[..first], &lines[lines.len() - (LINES - first)..]);
    let start = start.iter().map(line).chain(["…".to_owned()]);
    start.chain(end.iter().map(line)).collect()
}

fn quote_line(line: &str) -> String {
    let line = console::strip_ansi_codes(line);
    printable(&line.chars().take(COLUMNS).collect::<String>())
}

fn stop_id<S: Serializer>(stop: &Stop, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::json!(stop)["message"].serialize(serializer)
}
