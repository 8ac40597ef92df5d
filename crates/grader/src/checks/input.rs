//! The check `input`: what is no letter costs nothing, and a capital is no miss.

use itertools::Itertools;
use messages::say;

use super::{Bug, CheckResult, TestRun, fail, prose};
use crate::flags::Check;
use crate::play::{AfterGame, Script};

/// Types each bad line when one life is left, and then a hit, which must still be answered.
pub fn check(run: &TestRun) -> CheckResult {
    let lives = run.lives_after(2) + usize::from(run.allows(Bug::LifeTooMany));
    let misses = "x".repeat(lives.saturating_sub(1));
    let clean = run.plain_game(Check::Input, &format!("a{misses}b"));
    let capital = clean.guesses[clean.guesses.len() - 1].to_uppercase();
    let two_letters = clean.unused_letters().into_iter().take(2).collect();
    for (kind, line) in [
        ("digit", "7".to_owned()),
        ("letters", two_letters),
        ("empty", String::new()),
        ("capital", capital.to_string()),
    ] {
        let game = run.play_for_last_hit(&Script {
            slip: Some(line.clone()),
            ..clean.clone()
        })?;
        if !game.shows_last_hit() && run.play_for_last_hit(&clean)?.shows_last_hit() {
            let message = if game.has_crashed {
                "grade-crashes-on"
            } else {
                "grade-takes"
            };
            let detail = say!(message, kind = kind, line = line);
            return fail(game, Bug::BadInput, Some(detail));
        }
    }
    check_empty_hit(run)
}

/// Tests that an empty line is not greeted as a hit, which Python's `"" in word` makes it.
///
/// That costs no life. It shows in that the program says just what it says to a real hit.
fn check_empty_hit(run: &TestRun) -> CheckResult {
    let three_hits = run.plain_game(Check::Input, "abc");
    let letters = three_hits.words.concat().chars().collect_vec();
    let play = |slip: &str| {
        let script = Script {
            slip: Some(slip.into()),
            ..three_hits.with_guesses(&three_hits.guesses[..2])
        };
        let game = run.play_reliably(&script, AfterGame::Quit)?;
        anyhow::Ok((prose::sentences(&game.transcript.lines, &letters), game))
    };
    let (with_empty, game) = play("")?;
    let (with_hit, _) = play(&three_hits.guesses[2].to_string())?;
    if with_empty != with_hit {
        return Ok(None);
    }
    // A program that says nothing to either is right. Praise is what comes once for each of the
    // three hits, and perhaps for the last guess's repeat.
    let (with_digit, _) = play("7")?;
    let is_praise = |(sentence, count): (&String, usize)| {
        let without_hit = with_digit.iter().filter(|&other| other == sentence).count();
        !sentence.is_empty() && matches!(count, 3 | 4) && without_hit < count
    };
    if !with_hit.iter().counts().into_iter().any(is_praise) {
        return Ok(None);
    }
    fail(game, Bug::BadInput, Some(say!("grade-empty-hit")))
}
