//! The check `crash`: many short games, since a crash may come by chance.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use messages::say;

use super::checks::{Bug, sure_win};
use super::player::{Run, Sequel};
use super::regex;
use super::script::Script;
use super::sitting::{Fault, Sitting};
use crate::flags::Check;

/// A crash in one loss of five escapes so many with the chance 0.8^24, which is 1 in 200.
const LOSSES: usize = 24;
const WINS: usize = 4;
/// How long a program that never ends by itself is watched, once its game is over.
const GRACE: Duration = Duration::from_millis(200);
/// An error is looked for in so many last lines, which hold a deep stack trace.
const TRACE_LINES: usize = 40;

type Games = Vec<(Script, Run)>;

/// The first crash, and the games that had no mishap.
pub fn check(sitting: &Sitting) -> io::Result<(Option<Fault>, Games)> {
    let player = sitting.player;
    let (sequel, grace) = match &player.manner {
        manner if manner.chokes_after_game => (Sequel::Silence, GRACE),
        manner if manner.lingers => (Sequel::Farewell, GRACE),
        _ => (Sequel::Farewell, Duration::MAX),
    };
    let (mut crashed, mut whole) = (Vec::new(), Vec::new());
    for script in scripts(sitting) {
        let is_enough = |reading: &_| sitting.accepts(&script, reading, &[Bug::OtherTieRule]);
        let run = player.play_within(&script, sequel, grace, is_enough)?;
        if run.has_crashed {
            crashed.push((script, run));
        } else if !player.is_mishap(&run) {
            whole.push((script, run));
        }
    }
    let (count, games) = (crashed.len(), LOSSES + WINS);
    let detail = say!("grade-crashed-in", count = count, games = games);
    let first = crashed.into_iter().next();
    let fault = first.map(|(script, run)| Fault::new(&script, run, Bug::Crashes, detail));
    Ok((fault, whole))
}

/// A loss leaves one to four words, since a program that seeds its dice with the time draws the
/// same number in every game.
fn scripts(sitting: &Sitting) -> Vec<Script> {
    let assignment = sitting.assignment;
    let mut dice = assignment.dice(Check::Crash);
    let guesses = format!("a{}", "x".repeat(sitting.lives_after(1)));
    let losses = (0..LOSSES).map(|game| {
        let left = 1 + game % 4;
        let words: &[_] = if assignment.is_evil() {
            &[("_a___", left), ("__a__", left)]
        } else {
            &[("_a___", 1)]
        };
        Script::crafted(words, &guesses, &mut dice)
    });
    let wins = (0..WINS).map(|game| sure_win(assignment, true, game % 2));
    losses.chain(wins).collect()
}

/// A status alone is no crash: some programs return 1 at a loss, and `void main` returns anything.
pub fn is_crash(status: ExitStatus, lines: &[String]) -> bool {
    match status.code().map(i32::cast_unsigned) {
        Some(0) => false,
        // A signal, as it is or as a shell passes it on, or an exception on Windows.
        None | Some(132..=139 | 0xC000_0000..0xD000_0000) => true,
        Some(_) => error_line(lines).is_some(),
    }
}

/// The line in which a language's runtime names an error that nobody caught.
pub fn error_line(lines: &[String]) -> Option<&str> {
    let error = regex!(
        r"(Exception in thread|Unhandled exception|\b\w+(Error|Exception)\b|StopIteration|thread .* panicked|panic: |terminate called|Assertion ).*"
    );
    let last_lines = &lines[lines.len().saturating_sub(TRACE_LINES)..];
    let mut errors = last_lines.iter().rev().filter_map(|line| error.find(line));
    errors.next().map(|found| found.as_str())
}
