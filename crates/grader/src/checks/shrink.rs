//! Cuts a failing game down to the words and guesses that it needs in order to fail.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{CheckResult, FailedGame};
use crate::play::Script;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Returns the smallest game that fails `test` in the same way, or the smallest found in time.
pub fn shrink(
    mut smallest: FailedGame,
    test: impl Fn(&Script) -> CheckResult,
) -> Result<FailedGame> {
    let start = Instant::now();
    let mut tried = HashSet::new();
    let mut script = smallest.game.script.clone();
    let symptom = |failed: &FailedGame| (failed.bug, failed.game.transcript.outlines.is_empty());
    let mut still_fails = |smaller: &Script| {
        if start.elapsed() > TIME_LIMIT || !tried.insert(smaller.clone()) {
            return Ok(false);
        }
        if let Some(failed) = test(smaller)?
            && symptom(&failed) == symptom(&smallest)
        {
            smallest = failed;
            return Ok(true);
        }
        Ok(false)
    };
    loop {
        let before = script.clone();
        remove_items(&mut script, |script| &mut script.guesses, &mut still_fails)?;
        remove_items(&mut script, |script| &mut script.words, &mut still_fails)?;
        if script == before {
            return Ok(smallest);
        }
    }
}

/// Removes runs of a script's `items` while it `still_fails`: first halves, and last single items.
fn remove_items<T>(
    script: &mut Script,
    items: fn(&mut Script) -> &mut Vec<T>,
    still_fails: &mut impl FnMut(&Script) -> Result<bool>,
) -> Result<()> {
    let mut step = items(script).len() / 2;
    while step > 0 {
        let mut at = 0;
        while at + step <= items(script).len() && step < items(script).len() {
            let mut smaller = script.clone();
            items(&mut smaller).drain(at..at + step);
            if still_fails(&smaller)? {
                *script = smaller;
            } else {
                at += step;
            }
        }
        step /= 2;
    }
    Ok(())
}
