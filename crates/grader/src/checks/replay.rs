//! The part of the check `ending` that plays a second game.

use std::collections::VecDeque;

use itertools::Itertools;
use messages::say;

use super::{Bug, CheckResult, TestRun, fail};
use crate::flags::Check;
use crate::play::{AfterGame, PlayedGame, Player, Script};
use crate::regex;

/// Tests a second game after a win. It has more misses than the first had lives left.
pub fn after_win(run: &TestRun) -> CheckResult {
    let first = run.narrow_win();
    let mut hits = first.guesses.clone();
    hits.retain(|&letter| first.words[0].contains(letter));
    let misses = first.unused_letters();
    let second = first.with_guesses(&[hits[1], misses[0], misses[1], hits[0]]);
    replay(run, &first, &second, |outline| !outline.contains(hits[0]))
}

/// Tests a second game after a loss. It repeats a hit of the first, and an evil host needs words
/// that it had given up.
pub fn after_loss(run: &TestRun) -> CheckResult {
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

/// Tests a second game on longer words, if the program asks for the length again.
pub fn with_another_length(run: &TestRun) -> CheckResult {
    if !run.assignment.is_evil() || !run.assignment.mixes_lengths() {
        return Ok(None);
    }
    let player = run.player;
    let mut first = run.win(0);
    // The second guess stands in the same places in each word.
    let longer = first.words.iter().map(|word| format!("{word}z"));
    let second = Script::new(longer, first.guesses[1..2].to_vec());
    first.other_words.clone_from(&second.words);
    let asks_length = regex!(r"(?i)length|how long|how many letters|size");
    let count_askings = |game: &PlayedGame| {
        asks_length
            .find_iter(&game.transcript.lines.join("\n"))
            .count()
    };
    let play = |yes: &str, answers: &[String], next: &Script| {
        let lines = typed_for(player, yes, answers, next);
        let game = player.play_to_end(&first, AfterGame::Type(&lines))?;
        let output = player.parse(game.transcript.lines.join("\n").as_bytes(), next);
        let is_answered = output.find(&next.last_outline(), 0).is_some();
        anyhow::Ok((game, lines, is_answered))
    };
    let in_one_game = count_askings(&run.play_reliably(&first, AfterGame::Quit)?);
    let same_length = first.with_guesses(&second.guesses);
    for yes in ["y", "yes"] {
        let (game, lines, is_answered) = play(yes, &player.answers(&second), &second)?;
        if is_answered {
            break;
        }
        // It must need its answers again, and take that length in a first game.
        if count_askings(&game) > in_one_game
            && play(yes, &player.answers(&first), &same_length)?.2
            && !play(yes, &[], &same_length)?.2
            && run.play_for_last_hit(&second)?.shows_last_hit()
        {
            let detail = say!("grade-second-length", typed = lines.join(" "));
            return fail(game, Bug::StaleGame, Some(detail));
        }
    }
    Ok(None)
}

/// Returns the lines that start a second game and play it.
fn typed_for(player: &Player, yes: &str, answers: &[String], second: &Script) -> Vec<String> {
    let yes = player.dialogue.in_case(yes.into());
    [
        &[yes],
        answers,
        &player.dialogue.guess_lines(&second.guesses),
    ]
    .concat()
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
        let lines = typed_for(player, yes, &answers, second);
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
