//! Runs every check on a program whose dialogue is known.
//!
//! Most play the scripts of [`games`], which the [`referee`] judges by their outlines. What outlines
//! cannot show has a module of its own.

mod bug;
mod catalogue;
mod choice;
mod crash;
mod ending;
mod games;
mod input;
mod lives;
mod prose;
mod puzzle;
mod referee;
mod replay;
mod shrink;
mod test_run;

use anyhow::Result;

use crate::flags::Check;
use crate::grade::{Grade, Mark};
use crate::play::Player;
pub use bug::{Bug, FailedGame};
use bug::{CheckResult, fail};
pub use games::sure_win;
pub use referee::opening;
use test_run::TestRun;

/// Runs the checks in order, and returns the grade with their marks.
pub fn run(player: &Player, grade: Grade) -> Result<Grade> {
    let mut run = TestRun::new(player, grade);
    for check in player.assignment.checks() {
        if !player.assignment.applies(check) {
            run.allowed.extend(check.suspects());
            continue;
        }
        let has_failed = run.grade.checks[&check] == Mark::Fail;
        if has_failed || run.grade.bugs().any(|bug| check.is_blocked_by(bug)) {
            continue;
        }
        let failed = match check {
            Check::Lives => match run.check_outlines(check)? {
                None => run.confirm(lives::check_answer),
                failed => Ok(failed),
            },
            Check::Input => run.confirm(input::check),
            Check::Length => run.confirm(choice::check_length),
            Check::Secret => run.confirm(choice::check_secret),
            Check::Crash => crash::check(&mut run),
            Check::Ending => run.confirm(ending::check),
            Check::Keypad => run.confirm(puzzle::check_keypad),
            Check::Spaces => run.confirm(puzzle::check_spaces),
            Check::Points => run.confirm(puzzle::check_points),
            _ => run.check_outlines(check),
        };
        if let Some(failed) = failed? {
            run.record_failure(check, failed)?;
        } else {
            run.grade.checks.insert(check, Mark::Pass);
        }
        if check == Check::Outlines && run.has_passed(check) {
            find_spoiling_bugs(&mut run)?;
        }
    }
    Ok(run.grade)
}

/// Looks for the bugs on which most later checks would fail, so that those can allow for them.
fn find_spoiling_bugs(run: &mut TestRun) -> Result<()> {
    if run.assignment.applies(Check::Length)
        && let Some(failed) = run.confirm(choice::check_length)?
    {
        run.record_failure(Check::Length, failed)?;
        run.player.mixes_lengths.set(false);
    }
    if run.assignment.applies(Check::Lives)
        && let Some(failed) = lives::measure(run)?
    {
        run.record_failure(Check::Lives, failed)?;
    }
    Ok(())
}
