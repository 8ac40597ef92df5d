//! The results for a submission. These are the fields of `--json`.

use std::collections::BTreeMap;
use std::path::MAIN_SEPARATOR;

use anyhow::Result;
use clap::ValueEnum;
use itertools::Itertools;
use output::printable;
use rules::{Game, Host};
use serde::{Serialize, Serializer};

use crate::assignment::Assignment;
use crate::checks::{Bug, FailedGame, opening};
use crate::flags::Check;
use crate::play::{PlayedGame, Player, distinct_hits, error_line};
use crate::process::Stop;
use crate::submission::Submission;
use crate::{Group, Trace, regex};

// How much of a program's output is quoted.
const MAX_LINES: usize = 12;
const MAX_COLUMNS: usize = 160;
const MAX_OUTLINES: usize = 20;

#[derive(Clone, Default, Serialize)]
pub struct Grade {
    pub submission: String,
    pub student: String,
    /// What the platform knows the student by.
    pub id: Option<String>,
    pub verdict: Verdict,
    pub checks: BTreeMap<Check, Mark>,
    pub failures: Vec<Failure>,
    /// The run that shows why it is unreadable or did not build.
    pub problem: Option<Sample>,
    /// What its source shows of why it is unreadable.
    pub cause: Option<String>,
    /// What the grader did to get it to run.
    pub notes: Vec<String>,
    /// From 0 to 100, if its play was marked.
    pub score: Option<u32>,
    /// The file that was chosen as its entry point, where no flag says how to start it.
    pub program: Option<String>,
    /// The command that built it.
    pub build: Option<String>,
    /// Why it was not graded, which is never the student's fault.
    pub error: Option<String>,
}

/// The overall result, ordered from the best to the worst.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    #[default]
    Pass,
    Wrong,
    Unreadable,
    DidNotBuild,
    NotGraded,
}

/// The result of one check.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Pass,
    Fail,
    /// It does not apply to the assignment.
    Skipped,
    /// An earlier failure kept it from running.
    NotRun,
}

/// A failed check, with what a student needs in order to repeat the game.
#[derive(Clone, Serialize)]
pub struct Failure {
    pub check: Check,
    pub bug: Option<Bug>,
    #[serde(flatten)]
    pub sample: Sample,
    pub lives: Option<usize>,
    /// The right game's outlines that show a letter.
    pub expected: Vec<String>,
    /// The program's outlines that show a letter.
    pub seen: Vec<String>,
    /// The right game, which follows the program at a tie if any rule may be used.
    pub trace: Trace,
    /// A sentence on what the outlines do not show.
    pub detail: Option<String>,
}

/// The input and output of one run of a program, or of its build.
#[derive(Clone, Default, Serialize)]
pub struct Sample {
    /// The lines of the word file. The large list is left out.
    pub list: Vec<String>,
    pub command: Vec<String>,
    pub answers: Vec<String>,
    pub guesses: String,
    #[serde(serialize_with = "serialize_stop")]
    pub stop: Stop,
    /// A few printable lines.
    pub output: Vec<String>,
    /// The error, or the status, with which it crashed.
    pub crash: Option<String>,
}

impl Grade {
    /// Returns a grade in which no check has run.
    pub fn new(submission: &Submission, assignment: &Assignment) -> Self {
        let mut checks = BTreeMap::new();
        for &check in Check::value_variants() {
            let mark = if assignment.applies(check) {
                Mark::NotRun
            } else {
                Mark::Skipped
            };
            checks.insert(check, mark);
        }
        Self {
            submission: printable(&submission.name),
            student: printable(&submission.student),
            id: submission.id.clone(),
            checks,
            ..Self::default()
        }
    }

    /// Records that no program could be built, and quotes the build's output.
    pub fn not_built(mut self, output: &[u8], stop: Stop) -> Self {
        let output = String::from_utf8_lossy(output);
        let mut lines: Vec<_> = output.lines().map(str::to_owned).collect();
        // Warnings may have pushed the first error far down.
        if lines.len() > MAX_LINES
            && let Some(error) = lines.iter().position(|line| is_build_error(line))
        {
            lines.drain(..error);
        }
        let output = quote(lines, MAX_LINES / 2);
        self.verdict = Verdict::DidNotBuild;
        self.problem = Some(Sample {
            stop,
            output,
            ..Sample::default()
        });
        self
    }

    /// Sets the score. It is rounded down, so that only a program that passes all gets 100.
    pub fn scored(mut self, assignment: &Assignment) -> Self {
        let earned: u32 = self
            .marked(Mark::Pass)
            .map(|check| assignment.weight(check))
            .sum();
        let score = 100 * earned / assignment.total_weight();
        self.score = self.problem.is_none().then_some(score);
        self
    }

    /// Counts the checks that passed.
    pub fn passed(&self) -> usize {
        self.marked(Mark::Pass).count()
    }

    /// Counts the checks that apply.
    pub fn total(&self) -> usize {
        self.checks.len() - self.marked(Mark::Skipped).count()
    }

    pub fn bugs(&self) -> impl Iterator<Item = Bug> {
        self.failures.iter().filter_map(|failure| failure.bug)
    }

    fn marked(&self, mark: Mark) -> impl Iterator<Item = Check> {
        self.checks
            .keys()
            .copied()
            .filter(move |check| self.checks[check] == mark)
    }
}

impl Failure {
    pub fn new(player: &Player, check: Check, failed: FailedGame, lives: usize) -> Result<Self> {
        let assignment = player.assignment;
        let script = &failed.game.script;
        let lives = script.lives.unwrap_or(lives);
        let is_large = check == Check::Speed;
        let mut seen = failed.game.transcript.hits();

        let follow_program = |tied: &[Group]| {
            if assignment.terms.ties.is_some() && !check.ignored_bugs().contains(&Bug::OtherTieRule)
            {
                return None;
            }
            let hit = tied
                .iter()
                .position(|group| !group.is_miss && seen.contains(&group.pattern));
            hit.or(tied.iter().position(|group| group.is_miss))
        };
        let ties = assignment.terms.ties.unwrap_or_default();
        let game = Game::new(opening(&script.words)?, Host::Greedy(ties), lives as u64)?;
        let trace = Trace::play(game, &script.guesses, ties, !is_large, follow_program)?;

        let mut sample = Sample::of_game(player, failed.game);
        if is_large {
            sample.list.clear();
        }
        seen.truncate(MAX_OUTLINES);
        Ok(Self {
            check,
            bug: failed.bug,
            sample,
            lives: assignment.knows_lives().then_some(lives),
            expected: distinct_hits(trace.turns.iter().map(|turn| &turn.kept.pattern)),
            seen,
            trace,
            detail: failed.detail,
        })
    }
}

impl Sample {
    pub fn of_game(player: &Player, game: PlayedGame) -> Self {
        // A stack trace names the temporary folder, which differs from run to run.
        let folder = format!("{}{MAIN_SEPARATOR}", player.program.folder.display());
        let lines: Vec<_> = game
            .transcript
            .lines
            .iter()
            .map(|line| line.replace(&folder, ""))
            .dedup()
            .collect();
        let crash = match &game.stop {
            Stop::Failed { status } if game.has_crashed => {
                Some(error_line(&lines).unwrap_or(status))
            }
            _ => None,
        };
        Self {
            list: player.list(&game.script),
            command: player.command(&game.script),
            answers: player.answers(&game.script),
            guesses: player.dialogue.guess_lines(&game.script.guesses).concat(),
            crash: crash.map(quote_line),
            output: quote(lines, if game.has_crashed { 0 } else { MAX_LINES / 3 }),
            stop: game.stop,
        }
    }
}

pub fn is_build_error(line: &str) -> bool {
    regex!(r"error(\[\w+\])?:|undefined reference|multiple definition|\*\*\* ").is_match(line)
}

/// Makes lines fit for a report. Of too many, it keeps the first `head` and then the last ones.
fn quote(mut lines: Vec<String>, head: usize) -> Vec<String> {
    if lines.len() > MAX_LINES {
        let excess = lines.len() - MAX_LINES;
        lines.splice(head..head + excess, ["…".into()]);
    }
    lines.iter().map(|line| quote_line(line)).collect()
}

fn quote_line(line: &str) -> String {
    let line: String = console::strip_ansi_codes(line)
        .chars()
        .take(MAX_COLUMNS)
        .collect();
    printable(&line)
}

/// Writes only the name of a stop, without its fields.
fn serialize_stop<S: Serializer>(stop: &Stop, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::json!(stop)["message"].serialize(serializer)
}
