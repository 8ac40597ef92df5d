//! The check `ending`: how a game is won or lost, and what comes after.
//!
//! No wording is expected. Games that differ only in their ending are played and compared.

use anyhow::Result;
use itertools::Itertools;
use messages::say;
use output::printable;

use super::{Bug, CheckResult, TestRun, fail, prose, replay};
use crate::flags::Check;
use crate::play::{AfterGame, PlayedGame, Script};

pub fn check(run: &TestRun) -> CheckResult {
    let game = play_win(run, &run.win(0))?;
    if game.has_crashed {
        return fail(game, Bug::Crashes, None);
    }
    if plays_on(run, &game)? {
        return fail(game, Bug::PlaysOn, None);
    }
    for test in [
        compare_win_and_loss,
        replay::after_win,
        replay::after_loss,
        replay::with_another_length,
    ] {
        if let Some(failed) = test(run)? {
            return Ok(Some(failed));
        }
    }
    Ok(None)
}

/// Plays a winning game and then types its first hit again, which shows whether a new game has
/// begun by itself.
pub fn play_win(run: &TestRun, script: &Script) -> Result<PlayedGame> {
    let lines = run.player.dialogue.guess_lines(&['n', script.guesses[0]]);
    run.play_reliably(script, AfterGame::Type(&lines))
}

/// Returns whether a game from [`play_win`] went on after the win. It did if the whole word is shown
/// again at each of the misses that are typed then.
pub fn plays_on(run: &TestRun, game: &PlayedGame) -> Result<bool> {
    let mentions = mentions_after_win(game);
    if mentions < run.lives {
        return Ok(false);
    }
    // Debugging output may repeat the word although nothing more is typed.
    let left_alone = run.play_reliably(&game.script, AfterGame::Wait)?;
    Ok(mentions >= mentions_after_win(&left_alone) + run.lives / 2)
}

/// Counts how often the word is printed after the last hit, unless a new game has begun.
fn mentions_after_win(
    PlayedGame {
        script, transcript, ..
    }: &PlayedGame,
) -> usize {
    let is_same_game = |&last: &usize| {
        let mut cells = transcript.outlines[last].text.chars();
        cells.any(|cell| cell != '_' && cell != script.guesses[0])
    };
    let last = transcript.last_hit(&script.words).filter(is_same_game);
    last.map_or(0, |last| transcript.count_mentions(&script.words, last))
}

/// Tests that a win and a loss print different words, and that the loss counts its lives rightly.
///
/// The two games differ only in the last guess, so any words that only one prints are about its
/// ending.
fn compare_win_and_loss(run: &TestRun) -> CheckResult {
    let winning = run.narrow_win();
    let mut losing = winning.clone();
    losing.guesses.pop();
    losing.guesses.push(winning.unused_letters()[0]);
    let win = run.play_reliably(&winning, AfterGame::Quit)?;
    let loss = run.play_reliably(&losing, AfterGame::Quit)?;
    if loss.has_crashed || run.allows(Bug::EarlyWin) {
        return Ok(None);
    }

    let letters = [&winning.guesses[..], &losing.guesses].concat();
    // A program's rules may use the very words of its endings.
    let says = |game: &PlayedGame, has_won| {
        prose::verdict(game.transcript.ending(&winning.words), has_won).is_some()
    };
    if !(says(&win, true) && says(&loss, false))
        && prose::say_the_same(&win.transcript.lines, &loss.transcript.lines, &letters)
    {
        return fail(win, Bug::SameEnding, None);
    }
    let wrong_verdict = |game: &PlayedGame, has_won: bool| {
        prose::verdict(game.transcript.ending(&winning.words), !has_won).cloned()
    };
    // Praise for a letter would be in both games.
    let praise_for_losing = prose::congratulation(loss.transcript.ending(&winning.words))
        .filter(|_| prose::congratulation(&win.transcript.lines).is_none());
    for (game, outcome, line) in [
        (&win, "won", wrong_verdict(&win, true)),
        (&loss, "lost", wrong_verdict(&loss, false)),
        (&loss, "lost", praise_for_losing.cloned()),
    ] {
        if let Some(line) = line {
            let detail = say!(
                "grade-wrong-verdict",
                outcome = outcome,
                line = printable(&line)
            );
            return fail(game.clone(), Bug::WrongEnding, Some(detail));
        }
    }
    let lives = run.lives;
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
