//! The check `ending`: how a game is won or lost, and what comes after. No wording is expected.
//! Games that differ only in their ending are played, and compared.

use std::collections::VecDeque;
use std::io;

use messages::say;

use super::checks::{Bug, sure_win};
use super::player::{Run, Sequel};
use super::prose;
use super::reading::{fits, is_hit};
use super::script::Script;
use super::sitting::{Fault, Sitting};
use crate::flags::Check;

/// Left to other checks.
const OVERLOOKED: &[Bug] = &[Bug::NoFinalWord, Bug::OtherTieRule];

pub fn check(sitting: &Sitting) -> io::Result<Option<Fault>> {
    let easy_win = win(sitting, 0);
    let run = hear_win(sitting, &easy_win)?;
    if run.has_crashed {
        return Ok(Some(Fault::new(&easy_win, run, Bug::Crashes, None)));
    }
    if plays_on(sitting, &easy_win, &run) {
        return Ok(Some(Fault::new(&easy_win, run, Bug::PlaysOn, None)));
    }
    for find in [told_apart, afresh_after_win, afresh_after_loss] {
        if let Some(fault) = find(sitting)? {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

/// Where a hit costs a life, a word of five different letters could not be won.
pub fn win(sitting: &Sitting, misses: usize) -> Script {
    sure_win(sitting.assignment, sitting.allows(Bug::HitCosts), misses)
}

/// A win with one life left.
fn narrow_win(sitting: &Sitting) -> Script {
    let hits = win(sitting, 0).guesses.len();
    win(sitting, sitting.lives_after(hits).saturating_sub(1))
}

/// After the win the first hit is typed again, which shows if a new game has begun by itself.
pub fn hear_win(sitting: &Sitting, script: &Script) -> io::Result<Run> {
    let lines = sitting.player.typed(['n', script.guesses[0]]);
    sitting.hear(script, Sequel::Lines(&lines))
}

/// Whether the whole word is shown again at each of the misses that are typed after a win.
pub fn plays_on(sitting: &Sitting, script: &Script, run: &Run) -> bool {
    let outlines = &run.reading.outlines;
    let is_real = |text: &str| is_hit(text) && script.words.iter().any(|word| fits(text, word));
    let Some(last) = outlines.iter().rposition(|outline| is_real(&outline.text)) else {
        return false;
    };
    let is_new_game = outlines[last]
        .text
        .chars()
        .all(|cell| cell == '_' || cell == script.guesses[0]);
    let shown = run.reading.lines_naming(&script.words, last).count();
    !is_new_game && shown >= sitting.assignment.lives()
}

/// The two games have the same hits and misses but for the last guess, so any words that only one
/// of them prints are about its ending.
fn told_apart(sitting: &Sitting) -> io::Result<Option<Fault>> {
    let won = narrow_win(sitting);
    let mut lost = won.clone();
    lost.guesses.pop();
    lost.guesses.extend(won.spare_letters().take(1));
    let win = sitting.hear(&won, Sequel::Farewell)?;
    let loss = sitting.hear(&lost, Sequel::Farewell)?;
    if loss.has_crashed || sitting.allows(Bug::EarlyWin) {
        return Ok(None);
    }

    let letters = [&won.guesses[..], &lost.guesses].concat();
    if prose::say_the_same(&win.reading.lines, &loss.reading.lines, &letters) {
        return Ok(Some(Fault::new(&won, win, Bug::SameEnding, None)));
    }
    let lives = sitting.assignment.lives();
    let counts = prose::wrong_counts(&loss.reading.lines, lives);
    let counts = counts.filter(|_| sitting.has_passed(Check::Lives));
    Ok(counts.map(|counts| {
        let counts: Vec<_> = counts.iter().take(2 * lives).map(i64::to_string).collect();
        let detail = say!("grade-counts", counts = counts.join(", "));
        Fault::new(&lost, loss, Bug::WrongCount, detail)
    }))
}

/// The second game has more misses than the first had lives left.
fn afresh_after_win(sitting: &Sitting) -> io::Result<Option<Fault>> {
    let first = narrow_win(sitting);
    let is_hit = |letter: &char| first.words[0].contains(*letter);
    let hits: Vec<_> = first.guesses.iter().copied().filter(is_hit).collect();
    let mut guesses = vec![hits[1]];
    guesses.extend(first.spare_letters().take(2).chain([hits[0]]));
    let second = first.guessing(&guesses);
    let is_second = |outline: &str| !outline.contains(hits[0]);
    afresh(sitting, &first, &second, is_second)
}

/// The second game repeats a hit of the first, and an evil host needs words that it had given up.
fn afresh_after_loss(sitting: &Sitting) -> io::Result<Option<Fault>> {
    if !sitting.has_passed(Check::Lives) {
        return Ok(None);
    }
    let words = [("ba___", 2), ("_ab__", 1), ("zab__", 2)];
    let is_evil = sitting.assignment.is_evil() && sitting.has_passed(Check::Largest);
    let words: &[_] = if is_evil { &words } else { &[("ba___", 1)] };
    let guesses = format!("baz{}", "x".repeat(sitting.lives_after(1) - 1));
    let all = Script::crafted(words, &guesses, &mut sitting.assignment.dice(Check::Ending));
    let (first, second) = (&all.guesses[1..], &all.guesses[..2]);
    afresh(sitting, &all.guessing(first), &all.guessing(second), |_| {
        true
    })
}

/// Says `y` or `yes` after the first game, and plays the second, with and without the opening answers. A
/// program that shows no outline with the second game's first hit offers none.
fn afresh(
    sitting: &Sitting,
    first: &Script,
    second: &Script,
    is_second: impl Fn(&str) -> bool,
) -> io::Result<Option<Fault>> {
    let player = sitting.player;
    let mut openings = vec![player.answers(first), Vec::new()];
    openings.dedup();
    let mut tries: VecDeque<_> = openings.into_iter().map(|answers| ("y", answers)).collect();
    let mut fault = None;
    while let Some((yes, answers)) = tries.pop_front() {
        let guesses = player.typed(second.guesses.iter().copied());
        let lines = [&[player.manner.in_case(yes.into())], &answers[..], &guesses].concat();
        let run = player.play_out(first, Sequel::Lines(&lines))?;
        let mut reading = player.read(run.reading.lines.join("\n").as_bytes(), second);
        let start = reading.outlines.iter().position(|outline| {
            let text = &outline.text;
            let is_real = second.words.iter().any(|word| fits(text, word));
            is_real && text.contains(second.guesses[0]) && is_second(text)
        });
        let Some(start) = start.filter(|_| !run.has_crashed) else {
            let offers_yes = |line: &String| line.to_lowercase().contains("yes");
            if yes == "y" && run.reading.lines.iter().any(offers_yes) {
                tries.push_back(("yes", answers));
            }
            continue;
        };
        reading.outlines.drain(..start);
        if sitting.accepts(second, &reading, OVERLOOKED) {
            return Ok(None);
        }
        let (typed, seen) = (lines.join(" "), reading.hits().join("  "));
        let detail = say!("grade-second-game", typed = typed, seen = seen);
        fault.get_or_insert(Fault::new(first, run, Bug::StaleGame, detail));
    }
    Ok(fault)
}
