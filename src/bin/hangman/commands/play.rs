//! From a game's flags to a front end.

use std::num::NonZeroU64;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::cli::{Bare, Daily, Evil, Game, Look};
use crate::launch::{Launch, Start};
use crate::line;
use crate::output;
use crate::profile::Profile;
use crate::session::{Difficulty, EvilHost, Mode, Player, Settings};
use crate::store::Store;

/// `hangman` opens the menu. `hangman FILE` plays the game that the file is written for, always in
/// lines.
pub fn bare(args: &Bare) -> Result<()> {
    let mut launch = launch_evil(args)?;
    match &launch.file {
        None => {
            launch.start = Start::Menu;
            run(launch, &args.game.look)
        }
        Some(list) if list.has_clues() => {
            launch.settings.mode = Mode::Puzzle;
            with_profile(&args.game.look, |profile| line::run(profile, launch))
        }
        Some(list) => line::course(&launch, list),
    }
}

pub fn evil(args: &Evil) -> Result<()> {
    let mut launch = launch_evil(&args.bare)?;
    launch.settings.difficulty = match (args.difficulty, args.host) {
        (Some(difficulty), _) => difficulty,
        (None, Some(EvilHost::Greedy)) => Difficulty::Easy,
        (None, _) => Difficulty::default(),
    };
    launch.settings.host = args.host;
    launch.settings.blank = args.blank;
    run(launch, &args.bare.game.look)
}

pub fn honest(mode: Mode, args: &Game) -> Result<()> {
    run(launch(args, mode)?, &args.look)
}

pub fn daily(args: &Daily) -> Result<()> {
    let launch = Launch {
        settings: Settings {
            date: args.date,
            ..Settings::new(Mode::Daily)
        },
        language: args.lang.clone(),
        name: args.name.clone(),
        hide_count: args.hide_count,
        spoken: args.look.spoken,
        ..Launch::default()
    };
    run(launch, &args.look)
}

pub fn resume(look: &Look) -> Result<()> {
    let session = Store::open()?.interrupted(Player::TERMINAL)?;
    let session = session.context("no game was interrupted. Start one with `hangman`")?;
    let launch = Launch {
        start: Start::Resume(Box::new(session)),
        spoken: look.spoken,
        ..Launch::default()
    };
    run(launch, look)
}

fn launch_evil(args: &Bare) -> Result<Launch> {
    let mut launch = launch(&args.game, Mode::Evil)?;
    launch.settings.ties = args.ties.rule;
    launch.hide_count = args.hide_count;
    Ok(launch)
}

fn launch(args: &Game, mode: Mode) -> Result<Launch> {
    let file = args.words.file.as_ref();
    let file = file.map(|file| super::open(file, &args.words.reading));
    Ok(Launch {
        settings: Settings {
            length: args.words.length(),
            category: args.words.category.clone(),
            lives: args.lives.map(NonZeroU64::get),
            seed: args.seed,
            ..Settings::new(mode)
        },
        file: file.transpose()?.map(Arc::new),
        language: args.words.reading.lang.clone(),
        name: args.name.clone(),
        spoken: args.look.spoken,
        ..Launch::default()
    })
}

fn run(launch: Launch, look: &Look) -> Result<()> {
    with_profile(look, |profile| line::run(profile, launch))
}

fn with_profile(look: &Look, play: impl FnOnce(&Profile) -> Result<()>) -> Result<()> {
    let profile = Profile::new(Store::open());
    if let Some(picture) = look.picture {
        profile.remember(|preferences| preferences.picture = picture);
    }
    let result = play(&profile);
    profile.warning().into_iter().for_each(output::note);
    result
}
