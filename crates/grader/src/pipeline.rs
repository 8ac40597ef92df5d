//! Takes one submission from its files to its grade: copy, build, test.
//!
//! What is the student's fault becomes a grade. An `Err` is never the student's fault.

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use messages::say;
use output::printable;

use crate::assignment::Assignment;
use crate::checks;
use crate::detect::detect_dialogue;
use crate::flags::Check;
use crate::grade::{Grade, Mark, Sample, Verdict};
use crate::play::Player;
use crate::process::{self, CORES, Exit, Input, Stop, signals};
use crate::submission::{
    MAKE, Program, Recipe, Sources, Submission, Workspace, count_programs, count_projects, course,
    likeliest_program,
};

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_OUTPUT_BYTES: usize = 16 << 20;

/// Grades a submission. Returns `None` if a signal interrupts it. One that `is_alone` may really
/// be a whole class.
pub fn grade(submission: &Submission, assignment: &Assignment, is_alone: bool) -> Option<Grade> {
    if signals::is_interrupted() {
        return None;
    }
    let mut blank = Grade::new(submission, assignment);
    match try_recipes(submission, assignment, is_alone, blank.clone()) {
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
fn try_recipes(
    submission: &Submission,
    assignment: &Assignment,
    is_alone: bool,
    mut blank: Grade,
) -> Result<Grade> {
    let mut workspace = Workspace::new()?;
    if let Err(error) = workspace.copy_in(submission) {
        if error.downcast_ref().is_some_and(is_our_fault) {
            return Err(error);
        }
        let error = format!("{error:#}");
        return Ok(blank.not_built(b"", Stop::NotCopied { error }));
    }

    if is_alone {
        refuse_class(submission, &workspace)?;
    }
    course::supply(&workspace.folder, &assignment.terms.with)?;
    let sources = Sources::read(&workspace.folder);
    blank.notes = course::remove_byte_order_marks(&workspace.folder, &sources)?;
    let list_size = sources.longest_list(&sources.list_paths(assignment));
    let mut failed = Vec::new();
    let mut missing_tool = None;
    for recipe in Recipe::candidates(&sources, assignment) {
        match recipe {
            Ok(recipe) => {
                let grade = match build(recipe, &workspace, assignment, blank.clone())? {
                    (grade, Some(program)) => {
                        test(program, &sources, list_size, assignment, grade)?
                    }
                    (grade, None) => grade,
                };
                if grade.problem.is_none() {
                    return Ok(grade);
                }
                if grade.build.as_deref() == Some(MAKE) {
                    blank.notes.push(say!("grade-note-make"));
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
    let error = sources.why_no_program();
    Ok(furthest.unwrap_or(blank.not_built(b"", Stop::NotStarted { error })))
}

/// Fails if a submission could be the work of several students.
fn refuse_class(submission: &Submission, workspace: &Workspace) -> Result<()> {
    let sources = Sources::read(&workspace.folder);
    let count = match count_projects(&sources) {
        // One of the zips may be the submission itself.
        0 => workspace.count_zips().saturating_sub(1),
        // A student who checks their own folder may well have several drafts in it.
        projects if submission.name == "." => projects,
        projects => projects.max(count_programs(&sources)),
    };
    ensure!(count < 2, say!("grade-many-programs", count = count));
    Ok(())
}

/// Builds a program by one recipe. If there is none, the grade says why.
fn build(
    recipe: Recipe,
    workspace: &Workspace,
    assignment: &Assignment,
    mut grade: Grade,
) -> Result<(Grade, Option<Program>)> {
    grade.notes.extend(recipe.note);
    grade.program = recipe.source;
    grade.build = recipe.build_line;
    let mut program = Program::new(
        workspace,
        &recipe.folder,
        recipe.command,
        assignment.sandbox,
    );
    program.allow_running();
    let handed_in = program.executables();
    if let Some(build) = recipe.build {
        let exit = run_build(program.configure(build))?;
        if exit.stop != Stop::Ended {
            return Ok((grade.not_built(&exit.output, exit.stop), None));
        }
        program.allow_running();
    }
    if program.command.is_empty() {
        let mut built = program.executables();
        built.retain(|path, modified| handed_in.get(path) != Some(modified));
        let Some(path) = likeliest_program(built.into_keys()) else {
            let error = say!("grade-nothing-built");
            return Ok((grade.not_built(b"", Stop::NotStarted { error }), None));
        };
        program.command.push(path);
    }
    Ok((grade, Some(program)))
}

/// Runs the checks. A program that fails the simplest of them may rely on the size of the course's
/// list, so it is tried again on lists of `list_size` words.
fn test(
    mut program: Program,
    sources: &Sources,
    list_size: usize,
    assignment: &Assignment,
    mut blank: Grade,
) -> Result<Grade> {
    program.set_list_paths(sources.list_paths(assignment));
    let mut grade = run_checks(Player::new(assignment, &program, 0), blank.clone())?;
    let is_sound = |grade: &Grade| {
        let has_failed = |check| grade.checks[&check] == Mark::Fail;
        grade.problem.is_none() && !has_failed(Check::Outlines) && !has_failed(Check::Crash)
    };
    if !is_sound(&grade) && list_size > 0 {
        blank.notes.push(say!("grade-note-size", words = list_size));
        let padded = run_checks(Player::new(assignment, &program, list_size), blank)?;
        if padded.passed() > grade.passed() {
            grade = padded;
        }
    }
    if grade.verdict == Verdict::Unreadable {
        grade.cause = sources.why_unreadable();
    }
    Ok(grade)
}

fn run_checks(mut player: Player, mut grade: Grade) -> Result<Grade> {
    let assignment = player.assignment;
    let first = &Check::Outlines.scripts(assignment, assignment.lives())[0];
    if let Some(game) = detect_dialogue(&mut player, first)? {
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
