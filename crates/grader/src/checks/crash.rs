//! The check `crash`, which plays many short games, since a crash may come by chance.

use std::time::Duration;

use messages::say;

use super::{Bug, CheckResult, TestRun, fail, sure_win};
use crate::flags::Check;
use crate::play::{AfterGame, Script};

/// How many lost games are played. A crash in one loss of five escapes them all with the chance
/// 0.8^24, which is 1 in 200.
const LOSSES: usize = 24;
const WINS: usize = 4;
/// How long a program that never ends by itself is watched, once its game is over.
const GRACE: Duration = Duration::from_millis(200);

/// Returns the first game that crashes. It may also fail the earlier check `final-word`.
pub fn check(run: &mut TestRun) -> CheckResult {
    let player = run.player;
    let (after, grace) = if player.dialogue.fails_after_game {
        (AfterGame::Wait, GRACE)
    } else if player.dialogue.hangs_after_game {
        (AfterGame::Quit, GRACE)
    } else {
        (AfterGame::Quit, Duration::MAX)
    };
    let mut crashed = Vec::new();
    let mut wrong_word = None;
    for script in scripts(run) {
        let is_enough = |transcript: &_| run.accepts(&script, transcript, &[Bug::OtherTieRule]);
        let game = player.play(&script, after, grace, is_enough)?;
        if game.has_crashed {
            crashed.push(game);
        } else if wrong_word.is_none() && game.has_exited && !player.may_be_flaky(&game) {
            // A final word that is drawn at random may be wrong only now and then, so it is also
            // judged in these many losses.
            wrong_word = run
                .judge(Check::FinalWord, game, true)
                .filter(|failed| failed.bug.is_some());
        }
    }
    if let Some(failed) = wrong_word
        && run.has_passed(Check::FinalWord)
    {
        run.record_failure(Check::FinalWord, failed)?;
    }
    if crashed.is_empty() {
        return Ok(None);
    }
    let detail = say!(
        "grade-crashed-in",
        count = crashed.len(),
        games = LOSSES + WINS
    );
    fail(crashed.remove(0), Bug::Crashes, Some(detail))
}

fn scripts(run: &TestRun) -> Vec<Script> {
    let mut dice = run.assignment.dice(Check::Crash);
    let guesses = format!("a{}", "x".repeat(run.lives_after(1)));
    let mut scripts = Vec::new();
    for game in 0..LOSSES {
        // The number of words left varies, since a program that seeds its random numbers with the
        // time draws the same one in every game.
        let left = 1 + game % 4;
        let words: &[_] = if run.assignment.is_evil() {
            &[("_a___", left), ("__a__", left)]
        } else {
            &[("_a___", 1)]
        };
        scripts.push(Script::from_patterns(words, &guesses, &mut dice));
    }
    for game in 0..WINS {
        scripts.push(sure_win(run.assignment, true, game % 2));
    }
    scripts
}
