//! The check `ending`: how a game is won or lost, and what comes after.
//!
//! No wording is expected. Games that differ only in their ending are played and compared.

use std::collections::VecDeque;

use anyhow::Result;
use itertools::Itertools;
use messages::say;

use super::{Bug, CheckResult, TestRun, fail, prose, sure_win};
use crate::flags::Check;
use crate::play::{AfterGame, PlayedGame, Script};

pub fn check(run: &TestRun) -> CheckResult {
    let game = play_win(run, &win(run, 0))?;
    if game.has_crashed {
        return fail(game, Bug::Crashes, None);
    }
    if plays_on(run, &game) {
        return fail(game, Bug::PlaysOn, None);
    }
    for test in [compare_win_and_loss, replay_after_win, replay_after_loss] {
        if let Some(failed) = test(run)? {
            return Ok(Some(failed));
        }
    }
    Ok(None)
}

/// Makes a game that this program lets us win, with the given number of misses.
pub fn win(run: &TestRun, misses: usize) -> Script {
    // Where a hit costs a life, a word of five different letters could not be won.
    sure_win(run.assignment, run.allows(Bug::HitCosts), misses)
}

/// Makes a game that is won with one life left.
fn narrow_win(run: &TestRun) -> Script {
    let hits = win(run, 0).guesses.len();
    win(run, run.lives_after(hits).saturating_sub(1))
}

/// Plays a winning game and then types its first hit again, which shows whether a new game has
/// begun by itself.
pub fn play_win(run: &TestRun, script: &Script) -> Result<PlayedGame> {
    let lines = run.player.dialogue.guess_lines(&['n', script.guesses[0]]);
    run.play_reliably(script, AfterGame::Type(&lines))
}

/// Returns whether a game from [`play_win`] went on after the win. It did if the whole word is shown
/// again at each of the misses that are typed then.
pub fn plays_on(run: &TestRun, game: &PlayedGame) -> bool {
    let PlayedGame {
        script, transcript, ..
    } = game;
    let Some(last) = transcript.last_hit(&script.words) else {
        return false;
    };
    let is_new_game = transcript.outlines[last]
        .text
        .chars()
        .all(|cell| cell == '_' || cell == script.guesses[0]);
    !is_new_game && transcript.count_mentions(&script.words, last) >= run.assignment.lives()
}

/// Tests that a win and a loss print different words, and that the loss counts its lives rightly.
///
/// The two games differ only in the last guess, so any words that only one prints are about its
/// ending.
fn compare_win_and_loss(run: &TestRun) -> CheckResult {
    let winning = narrow_win(run);
    let mut losing = winning.clone();
    losing.guesses.pop();
    losing.guesses.push(winning.unused_letters()[0]);
    let win = run.play_reliably(&winning, AfterGame::Quit)?;
    let loss = run.play_reliably(&losing, AfterGame::Quit)?;
    if loss.has_crashed || run.allows(Bug::EarlyWin) {
        return Ok(None);
    }

    let letters = [winning.guesses, losing.guesses].concat();
    if prose::say_the_same(&win.transcript.lines, &loss.transcript.lines, &letters) {
        return fail(win, Bug::SameEnding, None);
    }
    let lives = run.assignment.lives();
    if run.has_passed(Check::Lives)
        && let Some(counts) = prose::wrong_counts(&loss.transcript.lines, lives)
    {
        let detail = say!(
            "grade-counts",
            counts = counts.iter().take(2 * lives).join(", ")
        );
        return fail(loss, Bug::WrongCount, Some(detail));
    }
    Ok(None)
}

/// Tests a second game after a win. It has more misses than the first had lives left.
fn replay_after_win(run: &TestRun) -> CheckResult {
    let first = narrow_win(run);
    let mut hits = first.guesses.clone();
    hits.retain(|&letter| first.words[0].contains(letter));
    let misses = first.unused_letters();
    let second = first.with_guesses(&[hits[1], misses[0], misses[1], hits[0]]);
    replay(run, &first, &second, |outline| !outline.contains(hits[0]))
}

/// Tests a second game after a loss. It repeats a hit of the first, and an evil host needs words
/// that it had given up.
fn replay_after_loss(run: &TestRun) -> CheckResult {
    if !run.has_passed(Check::Lives) {
        return Ok(None);
    }
    let words: &[_] = if run.assignment.is_evil() && run.has_passed(Check::Largest) {
        &[("ba___", 2), ("_ab__", 1), ("zab__", 2)]
    } else {
        &[("ba___", 1)]
    };
    let guesses = format!("baz{}", "x".repeat(run.lives_after(1) - 1));
    let both = Script::from_patterns(words, &guesses, &mut run.assignment.dice(Check::Ending));
    let first = both.with_guesses(&both.guesses[1..]);
    let second = both.with_guesses(&both.guesses[..2]);
    replay(run, &first, &second, |_| true)
}

/// Tests that a second game starts afresh, if the program offers one.
///
/// After the first game it types `y` or `yes`, and plays the second with and without the opening
/// answers. The second game starts at the first outline that shows its first hit and satisfies
/// `is_second_game`. If there is none, the program offers no second game.
fn replay(
    run: &TestRun,
    first: &Script,
    second: &Script,
    is_second_game: impl Fn(&str) -> bool,
) -> CheckResult {
    let player = run.player;
    let openings = [player.answers(first), Vec::new()].into_iter().dedup();
    let mut tries: VecDeque<_> = openings.map(|answers| ("y", answers)).collect();
    let mut first_failure = None;
    while let Some((yes, answers)) = tries.pop_front() {
        let mut lines = vec![player.dialogue.in_case(yes.into())];
        lines.extend_from_slice(&answers);
        lines.extend(player.dialogue.guess_lines(&second.guesses));
        let game = player.play_to_end(first, AfterGame::Type(&lines))?;
        let output = game.transcript.lines.join("\n");
        let mut transcript = player.parse(output.as_bytes(), second);
        let start = transcript.outlines.iter().position(|outline| {
            outline.fits_any(&second.words)
                && outline.text.contains(second.guesses[0])
                && is_second_game(&outline.text)
        });
        if let Some(start) = start
            && !game.has_crashed
        {
            transcript.outlines.drain(..start);
            if run.accepts(second, &transcript, Check::Ending.ignored_bugs()) {
                return Ok(None);
            }
            if first_failure.is_none() {
                let seen = transcript.hits().join("  ");
                let detail = say!("grade-second-game", typed = lines.join(" "), seen = seen);
                first_failure = fail(game, Bug::StaleGame, Some(detail))?;
            }
        } else if yes == "y" && output.to_lowercase().contains("yes") {
            tries.push_back(("yes", answers));
        }
    }
    Ok(first_failure)
}
