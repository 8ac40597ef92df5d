//! Takes one submission from its files to its grade: copy, build, test.
//!
//! What is the student's fault becomes a grade. An `Err` is never the student's fault.

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use messages::say;
use output::printable;

use crate::assignment::Assignment;
use crate::checks;
use crate::detect::detect_dialogue;
use crate::flags::Check;
use crate::grade::{Grade, Sample, Verdict};
use crate::play::Player;
use crate::process::{self, CORES, Exit, Input, Stop, signals};
use crate::submission::{Program, Recipe, Sources, Submission, Workspace, likeliest_program};

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_OUTPUT_BYTES: usize = 16 << 20;

/// Grades a submission. Returns `None` if a signal interrupts it.
pub fn grade(submission: &Submission, assignment: &Assignment) -> Option<Grade> {
    if signals::is_interrupted() {
        return None;
    }
    let mut blank = Grade::new(&submission.name, assignment);
    match try_recipes(submission, assignment, blank.clone()) {
        Ok(grade) => Some(grade.scored(assignment)),
        Err(_) if signals::is_interrupted() => None,
        Err(error) => {
            blank.verdict = Verdict::NotGraded;
            blank.error = Some(printable(&format!("{error:#}")));
            Some(blank)
        }
    }
}

/// Grades the first recipe that gives a readable program, or else the one that gets furthest.
fn try_recipes(submission: &Submission, assignment: &Assignment, blank: Grade) -> Result<Grade> {
    let mut workspace = Workspace::new()?;
    if let Err(error) = workspace.copy_in(submission) {
        if error.downcast_ref().is_some_and(is_our_fault) {
            return Err(error);
        }
        let error = format!("{error:#}");
        return Ok(blank.not_built(b"", Stop::NotCopied { error }));
    }

    let sources = Sources::read(&workspace.folder);
    let mut failed = Vec::new();
    let mut missing_tool = None;
    for recipe in Recipe::candidates(&sources, assignment) {
        match recipe {
            Ok(recipe) => {
                let grade = try_recipe(recipe, &workspace, &sources, assignment, blank.clone())?;
                if grade.problem.is_none() {
                    return Ok(grade);
                }
                failed.push(grade);
            }
            Err(error) => missing_tool = missing_tool.or(Some(error)),
        }
    }
    // The student is blamed only if this computer lacked neither a tool nor disk space.
    if let Some(error) = missing_tool {
        return Err(error);
    }
    workspace.ensure_disk_space()?;
    let furthest = failed.into_iter().min_by_key(|grade| grade.verdict);
    let error = say!("grade-no-program");
    Ok(furthest.unwrap_or(blank.not_built(b"", Stop::NotStarted { error })))
}

/// Builds a program by one recipe, and runs the checks on it.
fn try_recipe(
    recipe: Recipe,
    workspace: &Workspace,
    sources: &Sources,
    assignment: &Assignment,
    mut grade: Grade,
) -> Result<Grade> {
    grade.program = recipe.source;
    grade.build = recipe.build_line;
    let mut program = Program::new(workspace, &recipe.folder, recipe.command);
    let handed_in = program.executables();
    if let Some(build) = recipe.build {
        let exit = run_build(program.configure(build))?;
        if exit.stop != Stop::Ended {
            return Ok(grade.not_built(&exit.output, exit.stop));
        }
    }
    if program.command.is_empty() {
        let mut built = program.executables();
        built.retain(|path, modified| handed_in.get(path) != Some(modified));
        let Some(path) = likeliest_program(built.into_keys()) else {
            let error = say!("grade-nothing-built");
            return Ok(grade.not_built(b"", Stop::NotStarted { error }));
        };
        program.command.push(path);
    }
    program.set_list_paths(sources.list_paths(assignment));

    let mut player = Player::new(assignment, program);
    if let Some(game) = detect_dialogue(&mut player, &Check::Outlines.scripts(assignment)[0])? {
        grade.verdict = Verdict::Unreadable;
        grade.problem = Some(Sample::of_game(&player, game));
        return Ok(grade);
    }
    checks::run(&player, grade)
}

fn run_build(command: Command) -> Result<Exit> {
    let _shared = CORES.read();
    let start = Instant::now();
    process::run(command, Input::default(), |output, _| {
        if start.elapsed() > BUILD_TIME {
            Some(Stop::TimedOut)
        } else if output.len() > BUILD_OUTPUT_BYTES {
            Some(Stop::Flooded)
        } else {
            None
        }
    })
}

/// Returns whether a failure to copy is the fault of the teacher's computer. That includes file
/// permissions, which a student does not decide.
fn is_our_fault(error: &io::Error) -> bool {
    process::is_out_of_resources(error) || error.kind() == io::ErrorKind::PermissionDenied
}
