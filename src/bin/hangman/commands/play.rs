//! From a game's flags to a front end.

use std::num::NonZeroU64;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::cli::{Bare, Daily, Evil, Game, Look};
use crate::launch::{Launch, Setup, Start};
use crate::profile::Profile;
use crate::session::{Difficulty, EvilHost, Mode, Player, Settings};
use crate::store::Store;
use crate::{line, output, tui};

/// `hangman` opens the menu. `hangman FILE` plays the game that the file is written for, always in
/// lines.
pub fn bare(args: &Bare) -> Result<()> {
    let mut launch = launch_evil(args)?;
    let mut look = args.game.look;
    match &launch.setup.file {
        None => launch.start = Start::Menu,
        Some(list) if list.has_clues() => {
            launch.setup.settings.mode = Mode::Puzzle;
            look.plain = true;
        }
        Some(list) => return line::course(&launch, list),
    }
    run(launch, look)
}

pub fn evil(args: &Evil) -> Result<()> {
    let mut launch = launch_evil(&args.bare)?;
    let settings = &mut launch.setup.settings;
    settings.difficulty = match (args.difficulty, args.host) {
        (Some(difficulty), _) => difficulty,
        (None, Some(EvilHost::Greedy)) => Difficulty::Easy,
        (None, _) => Difficulty::default(),
    };
    (settings.host, settings.blank) = (args.host, args.blank);
    run(launch, args.bare.game.look)
}

pub fn honest(mode: Mode, args: &Game) -> Result<()> {
    run(launch(args, mode)?, args.look)
}

pub fn daily(args: &Daily) -> Result<()> {
    let settings = Settings {
        date: args.date,
        ..Settings::new(Mode::Daily)
    };
    let launch = Launch {
        setup: Setup {
            settings,
            file: None,
            language: args.lang.clone(),
        },
        name: args.name.clone(),
        hide_count: args.hide_count,
        spoken: args.look.spoken,
        start: Start::Game,
    };
    run(launch, args.look)
}

pub fn resume(look: Look) -> Result<()> {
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
    launch.setup.settings.ties = args.ties.rule;
    launch.hide_count = args.hide_count;
    Ok(launch)
}

fn launch(args: &Game, mode: Mode) -> Result<Launch> {
    let words = &args.words;
    let file = words
        .file
        .as_ref()
        .map(|file| super::open(file, &words.reading));
    let settings = Settings {
        length: words.length(),
        category: words.category.clone(),
        lives: args.lives.map(NonZeroU64::get),
        seed: args.seed,
        ..Settings::new(mode)
    };
    Ok(Launch {
        setup: Setup {
            settings,
            file: file.transpose()?.map(Arc::new),
            language: words.reading.lang.clone(),
        },
        name: args.name.clone(),
        spoken: args.look.spoken,
        ..Launch::default()
    })
}

fn run(launch: Launch, look: Look) -> Result<()> {
    launch.setup.settings.check(&*launch.setup.list()?)?;
    let profile = Arc::new(Profile::new(Store::open()));
    if let Some(picture) = look.picture {
        profile.remember(|preferences| preferences.picture = picture);
    }
    let result = if look.plain || look.spoken || !tui::is_available() {
        line::run(&profile, launch)
    } else {
        tui::run(&profile, launch)
    };
    profile.warning().into_iter().for_each(output::note);
    result
}
