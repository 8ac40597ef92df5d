//! The checks that only Hangman 2006 has: `keypad`, `spaces` and `points`.

use anyhow::Result;
use messages::say;
use regex_lite::Regex;
use rules::{Alphabet, Game, Guess, Host};

use super::{Bug, CheckResult, TestRun, ending, fail, opening, prose};
use crate::flags::Check;
use crate::play::{AfterGame, Script, normalize, shuffled};

/// Tests that each hidden letter shows as its phone key.
///
/// Three words hold the whole alphabet between them, each after a first letter that is guessed.
pub fn check_keypad(run: &TestRun) -> CheckResult {
    let letters = shuffled('a'..='z', &mut run.assignment.dice(Check::Keypad));
    for hidden in letters.chunks(9) {
        let guess = ('a'..='m')
            .find(|letter| !hidden.contains(letter))
            .expect("only nine of the thirteen are hidden");
        let hidden = String::from_iter(hidden);
        let script = Script::new([format!("{guess}{hidden}")], vec![guess]);
        let expected = format!("{guess}{}", Alphabet::english().keypad(&hidden));
        let game = run.play_reliably(&script, AfterGame::Quit)?;
        if !game
            .transcript
            .lines
            .iter()
            .any(|line| normalize(line).contains(&expected))
        {
            let detail = say!("grade-expected", count = 1, outlines = expected);
            return fail(game, Bug::WrongKey, Some(detail));
        }
    }
    Ok(None)
}

/// Tests that a phrase's space shows as a wider gap than that between letters, and needs no guess.
pub fn check_spaces(run: &TestRun) -> CheckResult {
    let mut dice = run.assignment.dice(Check::Spaces);
    let mut script = Script::from_patterns(&[("zabcd", 1)], "abczd", &mut dice);
    script.space = Some(3);
    let game = ending::play_win(run, &script)?;

    let [a, b, c] = [0, 1, 2].map(|turn| script.guesses[turn]);
    let gaps = Regex::new(&format!(r"(?i){a}(\W*){b}(\W*){c}"))?;
    let is_never_won = run.has_passed(Check::Ending) && ending::plays_on(run, &game)?;
    if let Some(outline) = game.transcript.find(&format!("_{a}{b}{c}_"), 0)
        && let Some(gaps) = gaps.captures(&game.transcript.lines_from(outline)[0])
        && gaps[2].len() > gaps[1].len()
        && !is_never_won
    {
        return Ok(None);
    }
    fail(game, Bug::HiddenSpace, None)
}

/// Tests the points at a win, and at a loss if the program loses when it should. They may be
/// rounded either way.
pub fn check_points(run: &TestRun) -> CheckResult {
    let lives = run.lives;
    let mut scripts = vec![run.win(1)];
    if run.has_passed(Check::Spaces) {
        // A solved phrase earns the same as a solved word, since its space is no letter.
        scripts.push(Script {
            space: Some(3),
            ..run.win(1)
        });
    }
    if run.has_passed(Check::Hit) && run.has_passed(Check::Lives) {
        let guesses = format!("ab{}", "x".repeat(lives));
        let mut dice = run.assignment.dice(Check::Points);
        scripts.push(Script::from_patterns(&[("bacdz", 1)], &guesses, &mut dice));
    }
    for script in scripts {
        let expected = expected_points(&script, lives)?;
        let game = run.play_reliably(&script, AfterGame::Quit)?;
        let last_hit = game.transcript.last_hit(&script.words).unwrap_or(0);
        let is_right = |number| (number as f64 - expected).abs() < 1.0;
        if !prose::numbers(game.transcript.lines_from(last_hit)).any(is_right) {
            let detail = say!("grade-expected-points", points = expected.to_string());
            return fail(game, Bug::WrongPoints, Some(detail));
        }
    }
    Ok(None)
}

fn expected_points(script: &Script, lives: usize) -> Result<f64> {
    let host = Host::Honest(script.words[0].clone());
    let mut game = Game::new(opening(&script.words)?, host, lives as u64)?;
    for &letter in &script.guesses {
        game.play(&Guess::Letter(letter))?;
    }
    Ok(game.points())
}
