//! The check `input`: what is no letter costs nothing, and a capital is no miss.

use messages::say;

use super::{Bug, CheckResult, TestRun, fail};
use crate::flags::Check;
use crate::play::Script;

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
    Ok(None)
}
