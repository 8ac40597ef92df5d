//! Cuts a failing game down to what it takes to fail.

use super::script::Script;

/// Drops words and guesses for as long as the game `still_fails`, halves first. In the end no single
/// one can go.
pub fn shrink<E>(
    mut script: Script,
    mut still_fails: impl FnMut(&Script) -> Result<bool, E>,
) -> Result<Script, E> {
    let size = |script: &Script| script.words.len() + script.guesses.len();
    loop {
        let before = size(&script);
        thin(&mut script, |script| &mut script.guesses, &mut still_fails)?;
        thin(&mut script, |script| &mut script.words, &mut still_fails)?;
        if size(&script) == before {
            return Ok(script);
        }
    }
}

fn thin<T, E>(
    script: &mut Script,
    part: fn(&mut Script) -> &mut Vec<T>,
    still_fails: &mut impl FnMut(&Script) -> Result<bool, E>,
) -> Result<(), E> {
    let mut step = part(script).len() / 2;
    while step > 0 {
        let mut at = 0;
        while at + step <= part(script).len() && step < part(script).len() {
            let mut smaller = script.clone();
            part(&mut smaller).drain(at..at + step);
            if still_fails(&smaller)? {
                *script = smaller
            } else {
                at += step
            }
        }
        step /= 2;
    }
    Ok(())
}
