//! The menu, as a numbered list.

use anyhow::Result;

use super::console::Console;
use super::report;
use crate::launch::Launch;
use crate::profile::Profile;
use crate::session::{Mode, Session, wording};

#[derive(Clone, Copy)]
enum Choice {
    Play(Mode),
    Scores,
    Resume,
    Quit,
}

/// The game that the player chose, if any.
pub fn choose(
    console: &Console,
    profile: &Profile,
    launch: &mut Launch,
) -> Result<Option<Session>> {
    let interrupted = profile.interrupted();
    let game = |mode| {
        (
            wording::mode(mode),
            wording::pitch(mode),
            Choice::Play(mode),
        )
    };
    let mut items = Vec::from(Mode::ALL.map(game));
    items.push(("Scores", wording::scores::PITCH, Choice::Scores));
    if interrupted.is_some() {
        items.push(("Resume", "The game that was interrupted", Choice::Resume));
    }

    console.say([wording::title(profile.preferences().picture)])?;
    for (number, (name, pitch, _)) in (1..).zip(&items) {
        console.say([format!("{number}. {name}: {pitch}")])?;
    }
    let choice = console.ask_for("Which (Enter for 1)? ", |typed| {
        let mut numbered = (1..).zip(&items);
        let named = numbered.find(|(number, (name, ..))| {
            typed.is_empty() || typed.parse() == Ok(*number) || typed.eq_ignore_ascii_case(name)
        });
        match named {
            Some((_, &(.., choice))) => Ok(choice),
            None if typed == "/quit" => Ok(Choice::Quit),
            None => Err(format!("Type a number from 1 to {}, or /quit", items.len())),
        }
    })?;

    match choice {
        Choice::Play(mode) => {
            launch.setup.settings.mode = mode;
            super::begin(console, profile, launch).map(Some)
        }
        Choice::Scores => console
            .say([report::scores(&profile.scores(None))])
            .map(|()| None),
        Choice::Resume => Ok(interrupted),
        Choice::Quit => Ok(None),
    }
}
