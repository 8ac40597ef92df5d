//! Takes one submission from its files to its grade.

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use messages::say;

use super::assignment::Assignment;
use super::grades::{Grade, Sample, Verdict};
use super::machine::{Exit, Machine, Stop, is_exhausted};
use super::manner::meet;
use super::pile::Submission;
use super::player::Player;
use super::process::{Input, Process};
use super::recipe::Recipe;
use super::script::Script;
use super::sitting::Sitting;
use super::sources::Sources;
use super::workspace::{Program, Workspace};
use crate::flags::Check;

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_BYTES: usize = 16 << 20;

/// What every submission sits.
pub struct Exam<'a> {
    assignment: &'a Assignment,
    machine: &'a Machine,
    papers: Vec<(Check, Vec<Script>)>,
}

impl<'a> Exam<'a> {
    pub fn new(assignment: &'a Assignment, machine: &'a Machine) -> Self {
        let paper = |check: Check| (check, check.scripts(assignment));
        Self {
            assignment,
            machine,
            papers: assignment.checks().map(paper).collect(),
        }
    }

    /// None if a signal came first.
    pub fn grade(&self, submission: &Submission) -> Option<Grade> {
        let blank = || Grade::new(&submission.name, self.assignment);
        if self.machine.is_interrupted() {
            return None;
        }
        match self.examine(submission, blank) {
            Ok(grade) => Some(grade.scored(self.assignment)),
            Err(_) if self.machine.is_interrupted() => None,
            Err(error) => Some(blank().not_graded(&error)),
        }
    }

    /// Grades the first recipe that gives a readable program. An error is never the student's fault.
    fn examine(&self, submission: &Submission, blank: impl Fn() -> Grade) -> Result<Grade> {
        let not_built = |stop| blank().stopped(Verdict::DidNotBuild, Sample::of_build(b"", stop));
        let mut workspace = Workspace::new()?;
        if let Err(error) = workspace.fill(submission) {
            if error.downcast_ref().is_some_and(is_ours) {
                return Err(error);
            }
            let error = format!("{error:#}");
            return Ok(not_built(Stop::NotCopied { error }));
        }

        let sources = Sources::read(workspace.folder());
        let (mut best, mut lacking) = (None::<Grade>, None);
        for recipe in Recipe::all(&sources, self.assignment) {
            if let Some(tool) = recipe.missing_tool() {
                lacking.get_or_insert(say!("grade-no-tool", tool = tool));
                continue;
            }
            let grade = self.attempt(&recipe, &workspace, &sources, blank())?;
            if grade.problem.is_none() {
                return Ok(grade);
            }
            let got_further = |best: &Grade| grade.verdict < best.verdict;
            if best.as_ref().is_none_or(got_further) {
                best = Some(grade);
            }
        }
        if let Some(lacking) = lacking {
            anyhow::bail!(lacking);
        }
        workspace.ensure_room()?;
        let error = say!("grade-no-program");
        Ok(best.unwrap_or_else(|| not_built(Stop::NotStarted { error })))
    }

    fn attempt(
        &self,
        recipe: &Recipe,
        workspace: &Workspace,
        sources: &Sources,
        mut grade: Grade,
    ) -> Result<Grade> {
        let mut program = Program::new(workspace, &recipe.folder);
        (grade.program, grade.build) = (recipe.source(), recipe.build_line());
        let earlier = program.executables();
        if let Some(build) = recipe.build() {
            let exit = self.build(program.prepare(build))?;
            if exit.stop != Stop::Ended {
                let sample = Sample::of_build(&exit.output, exit.stop);
                return Ok(grade.stopped(Verdict::DidNotBuild, sample));
            }
        }
        let mut built = program.executables();
        built.retain(|executable| !earlier.contains(executable));
        let Some(command) = recipe.command(built.into_iter().map(|(path, _)| path)) else {
            let error = say!("grade-nothing-built");
            let sample = Sample::of_build(b"", Stop::NotStarted { error });
            return Ok(grade.stopped(Verdict::DidNotBuild, sample));
        };
        program.command = command;
        program.expect_lists(sources.list_names(self.assignment));

        let mut player = Player::new(self.assignment, self.machine, program);
        let (_, first_scripts) = &self.papers[0];
        if let Some(run) = meet(&mut player, &first_scripts[0])? {
            let sample = Sample::of_game(&player, &first_scripts[0], run);
            return Ok(grade.stopped(Verdict::Unreadable, sample));
        }
        Sitting::new(&player, grade).sit_all(&self.papers)
    }

    fn build(&self, command: Command) -> io::Result<Exit> {
        self.machine.beside_others(|| {
            let start = Instant::now();
            let must_stop = |process: &Process| {
                let late = (start.elapsed() > BUILD_TIME).then_some(Stop::TimedOut);
                late.or((process.output.len() > BUILD_BYTES).then_some(Stop::Flooded))
            };
            self.machine.run(command, Input::default(), must_stop)
        })
    }
}

/// Nor does a student decide which files the teacher may read.
fn is_ours(error: &io::Error) -> bool {
    is_exhausted(error) || error.kind() == io::ErrorKind::PermissionDenied
}
