//! The checks on which words a program plays with: `length` for an evil host, `secret` for an honest one.

use super::{Bug, CheckResult, TestRun, fail};
use crate::flags::Check;
use crate::play::{AfterGame, PlayedGame, Script, fits, normalize};

/// How many lists are tried. A fair draw takes the first word of them all once in 100,000 times.
const DRAWS: usize = 4;

/// Tests that a host ignores shorter and longer words, which would make a sure hit a miss.
pub fn check_length(run: &TestRun) -> CheckResult {
    let clean = run.plain_game(Check::Length, "ab");
    let letters = clean.unused_letters();
    for length in [clean.length() - 1, clean.length() + 1] {
        let word = |letter: &char| letter.to_string().repeat(length);
        let game = run.play_for_last_hit(&Script {
            other_words: letters.iter().take(5).map(word).collect(),
            ..clean.clone()
        })?;
        if !game.shows_last_hit() && run.play_for_last_hit(&clean)?.shows_last_hit() {
            return fail(game, Bug::OtherLengths, None);
        }
    }
    Ok(None)
}

/// Tests that the word is not given away, and is not always the list's first.
pub fn check_secret(run: &TestRun) -> CheckResult {
    let mut dice = run.assignment.dice(Check::Secret);
    let mut always_first = None;
    for draw in 0..DRAWS {
        // The size varies, since a program that seeds its random numbers with the time draws the
        // same one in every game. Only the first word starts with the guess.
        let words = [("a____", 1), ("_a___", 16 + draw)];
        let mut script = Script::from_patterns(&words, "a", &mut dice);
        let game = run.play_reliably(&script, AfterGame::Quit)?;
        if gives_word_away(&game) {
            return fail(game, Bug::ShowsSecret, None);
        }
        // Some courses' lists are one long line, and their programs read no other.
        script.is_one_line = true;
        if !has_drawn(&game, 0) || has_drawn(&run.play_reliably(&script, AfterGame::Quit)?, 1) {
            return Ok(None);
        }
        always_first = Some(game);
    }
    always_first.map_or(Ok(None), |game| fail(game, Bug::FirstWord, None))
}

/// Returns whether the first hit fits the word at this index.
fn has_drawn(game: &PlayedGame, index: usize) -> bool {
    let hits = game.transcript.hits();
    let word = &game.script.words[index];
    hits.first().is_some_and(|hit| fits(hit, word))
}

/// Returns whether the word, and no other of the list, is printed before the first hit.
fn gives_word_away(
    PlayedGame {
        script, transcript, ..
    }: &PlayedGame,
) -> bool {
    let Some(hit) = transcript.hits().into_iter().next() else {
        return false;
    };
    let later = transcript.lines_from(transcript.find(&hit, 0).unwrap_or(0));
    let opening = normalize(&transcript.lines[..transcript.lines.len() - later.len()].join(";"));
    let named: Vec<_> = script
        .words
        .iter()
        .filter(|&word| opening.contains(word))
        .collect();
    matches!(named[..], [word] if fits(&hit, word))
}
