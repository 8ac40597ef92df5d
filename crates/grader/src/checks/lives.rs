//! Finds out how many lives a program really gives, when that is far from the right number.
//!
//! A life more or less is left to the referee, who can tell that from a hit that costs one.

use anyhow::Result;
use messages::say;

use super::{Bug, CheckResult, TestRun, fail};
use crate::flags::Check;
use crate::play::{MOST_MISSES, PlayedGame, Script};

/// With fewer, the other checks' games could not be played.
const FEWEST: usize = 3;

/// Sets the lives that the other checks reckon with, and fails if they are not the right ones.
pub fn measure(run: &mut TestRun) -> CheckResult {
    let wanted = run.lives;
    let survives = |hits, misses| Ok::<_, anyhow::Error>(play(run, hits, misses, None)?.1);
    let mut real = wanted + 1;
    if real < MOST_MISSES && survives("a", real)? {
        while real <= MOST_MISSES && survives("a", real)? {
            real += 1;
        }
    } else {
        real = wanted - 1;
        while real >= FEWEST && !survives("a", real - 1)? {
            real -= 1;
        }
        // If a second hit shortens the game, then it is the hits that cost lives.
        if real == wanted - 1 || real < FEWEST || !survives("ac", real - 1)? {
            return Ok(None);
        }
    }
    let (game, _) = play(run, "a", real.min(MOST_MISSES), None)?;
    if real > MOST_MISSES {
        let detail = say!("grade-never-lost", misses = MOST_MISSES);
        return fail(game, Bug::NeverLoses, Some(detail));
    }
    run.lives = real;
    let detail = say!("grade-other-lives", real = real, wanted = wanted);
    fail(game, Bug::OtherLives, Some(detail))
}

/// Tests that a program which is told its lives has more when it is told more.
pub fn check_answer(run: &TestRun) -> CheckResult {
    if !run.assignment.uses_placeholder("{lives}") {
        return Ok(None);
    }
    // This leaves enough for the two hits, even if they cost.
    let told = run.lives + 4;
    let (game, has_survived) = play(run, "a", run.lives, Some(told))?;
    // It may refuse so many, and then it shows no hit at all.
    if has_survived || game.transcript.hits().is_empty() {
        return Ok(None);
    }
    fail(game, Bug::IgnoresLives, None)
}

/// Plays some hits, some misses and another hit, and returns whether that last one is shown.
fn play(
    run: &TestRun,
    hits: &str,
    misses: usize,
    lives: Option<usize>,
) -> Result<(PlayedGame, bool)> {
    let guesses = format!("{hits}{}b", "x".repeat(misses));
    let script = Script {
        lives,
        ..run.plain_game(Check::Lives, &guesses)
    };
    let game = run.play_for_last_hit(&script)?;
    let has_survived = game.shows_last_hit();
    Ok((game, has_survived))
}
