//! The checks of Hangman 2006 alone.

use std::io;

use messages::say;
use regex_lite::Regex;
use rules::{Alphabet, Game, Guess, Host};

use super::checks::Bug;
use super::player::Sequel;
use super::reading::{fits, is_hit, squeezed};
use super::script::{Script, shuffled};
use super::sitting::{Fault, Sitting};
use super::{ending, prose, referee};
use crate::flags::Check;

/// Three words hold every letter, hidden beside a first one that is guessed.
pub fn keypad(sitting: &Sitting) -> io::Result<Option<Fault>> {
    let letters = shuffled('a'..='z', &mut sitting.assignment.dice(Check::Keypad));
    for hidden in letters.chunks(9) {
        let mut others = ('a'..='m').filter(|letter| !hidden.contains(letter));
        let guess = others.next().expect("nine letters are not thirteen");
        let hidden = String::from_iter(hidden);
        let script = Script {
            words: vec![format!("{guess}{hidden}")],
            guesses: vec![guess],
            space: None,
        };
        let expected = format!("{guess}{}", Alphabet::english().keypad(&hidden));
        let run = sitting.hear(&script, Sequel::Farewell)?;
        let mut lines = run.reading.lines.iter();
        if !lines.any(|line| squeezed(line).contains(&expected)) {
            let detail = say!("grade-expected", count = 1, outlines = expected);
            return Ok(Some(Fault::new(&script, run, Bug::WrongKey, detail)));
        }
    }
    Ok(None)
}

/// The space must show as a wider gap than that between two letters, and need no guess.
pub fn spaces(sitting: &Sitting) -> io::Result<Option<Fault>> {
    let mut dice = sitting.assignment.dice(Check::Spaces);
    let mut script = Script::crafted(&[("zabcd", 1)], "abczd", &mut dice);
    script.space = Some(3);
    let run = ending::hear_win(sitting, &script)?;

    let [a, b, c] = [0, 1, 2].map(|turn| script.guesses[turn]);
    let gaps = Regex::new(&format!(r"(?i){a}(\W*){b}(\W*){c}")).expect("letters need no escape");
    let outline = run.reading.find(&format!("_{a}{b}{c}_"), 0);
    let found = outline.and_then(|at| gaps.captures(&run.reading.lines_from(at)[0]));
    let is_shown = found.is_some_and(|gaps| gaps[2].len() > gaps[1].len());
    let is_never_won =
        sitting.has_passed(Check::Ending) && ending::plays_on(sitting, &script, &run);
    let is_right = is_shown && !is_never_won;
    Ok((!is_right).then(|| Fault::new(&script, run, Bug::HiddenSpace, None)))
}

/// At a win, and at a loss if the program loses when it should. They may be rounded either way.
pub fn points(sitting: &Sitting) -> io::Result<Option<Fault>> {
    let lives = sitting.assignment.lives();
    let mut scripts = vec![ending::win(sitting, 1)];
    if sitting.has_passed(Check::Spaces) {
        // A phrase that is found is wholly found, whatever its spaces.
        scripts.push(Script {
            space: Some(3),
            ..ending::win(sitting, 1)
        });
    }
    if sitting.has_passed(Check::Hit) && sitting.has_passed(Check::Lives) {
        let guesses = format!("ab{}", "x".repeat(lives));
        let mut dice = sitting.assignment.dice(Check::Points);
        scripts.push(Script::crafted(&[("bacdz", 1)], &guesses, &mut dice));
    }
    for script in scripts {
        let expected = right_points(&script, lives).map_err(io::Error::other)?;
        let run = sitting.hear(&script, Sequel::Farewell)?;
        let outlines = &run.reading.outlines;
        let last_hit = outlines
            .iter()
            .rposition(|outline| is_hit(&outline.text) && fits(&outline.text, &script.words[0]));
        let is_right = |number: i64| (number as f64 - expected).abs() < 1.0;
        if !prose::numbers(run.reading.lines_from(last_hit.unwrap_or(0))).any(is_right) {
            let detail = say!("grade-expected-points", points = expected.to_string());
            return Ok(Some(Fault::new(&script, run, Bug::WrongPoints, detail)));
        }
    }
    Ok(None)
}

fn right_points(script: &Script, lives: usize) -> Result<f64, rules::Error> {
    let host = Host::Honest(script.words[0].clone());
    let mut game = Game::new(referee::opening(&script.words)?, host, lives as u64)?;
    for &letter in &script.guesses {
        game.play(&Guess::Letter(letter))?;
    }
    Ok(game.points())
}
