//! From a game's flags to a front end.

use std::num::NonZeroU64;
use std::sync::Arc;

use anyhow::{Context, Result};
use game::deal::{self, Difficulty, EvilHost, ListId, Mode, Pool, Settings};
use game::solo::Solo;
use lists::{WordList, built_in};
use messages::Locale;
use messages::say;
use rules::Alphabet;

use crate::cli::{Bare, Daily, Evil, Game, Look, Resume};
use crate::launch::{FILE, Launch, Start};
use crate::profile::Profile;
use crate::store::Database;
use crate::{line, system, tui};

type File = Option<Arc<WordList>>;

/// `hangman` opens the menu. `hangman FILE` plays the game that the file is written for, always in
/// lines.
pub fn bare(args: &Bare) -> Result<()> {
    let (mut launch, file) = launch_evil(args)?;
    let mut look = args.game.look.clone();
    match file.as_ref().filter(|_| args.game.words.file.is_some()) {
        None => launch.start = Start::Menu,
        Some(list) if list.has_clues() => (launch.settings.mode, look.plain) = (Mode::Puzzle, true),
        Some(list) => return Locale::default().during(|| line::course(&launch, list)),
    }
    run(launch, file, &look)
}

pub fn evil(args: &Evil) -> Result<()> {
    let (mut launch, file) = launch_evil(&args.bare)?;
    let settings = &mut launch.settings;
    settings.difficulty = match (args.difficulty, args.host) {
        (Some(difficulty), _) => difficulty,
        (None, Some(EvilHost::Greedy)) => Difficulty::Easy,
        (None, _) => Difficulty::default(),
    };
    (settings.host, settings.blank) = (args.host, args.blank);
    run(launch, file, &args.bare.game.look)
}

pub fn honest(mode: Mode, args: &Game) -> Result<()> {
    let (launch, file) = launch(args, mode)?;
    run(launch, file, &args.look)
}

pub fn daily(args: &Daily) -> Result<()> {
    let launch = Launch {
        settings: Settings {
            date: args.date,
            list: language(args.lang.as_ref()),
            ..Settings::new(Mode::Daily)
        },
        name: args.name.clone(),
        hide_count: args.hide_count,
        ..Launch::default()
    };
    run(launch, None, &args.look)
}

pub fn resume(args: &Resume) -> Result<()> {
    // A game goes on without a store, but here there would be nothing to go on with.
    Database::open()?;
    let find = |solo: &Solo| match args.from {
        None => solo
            .interrupted()?
            .with_context(|| say!("nothing-to-resume")),
        Some(turn) => {
            let mut finished = solo
                .games(usize::MAX, |game| game.is_over && !game.origin.is_shown)?
                .into_iter();
            let game = finished.find(|game| game.deal().terms.mode.is_evil());
            let game = game.with_context(|| say!("nothing-to-retry"))?;
            Ok(solo.retry(&game, turn, args.show)?)
        }
    };
    let profile = profile(None, &args.look);
    let session = profile.solo(&profile.preferences().name.unwrap_or_default(), find)?;
    start(
        profile,
        Launch {
            start: Start::Resume(session.id),
            ..Launch::default()
        },
        &args.look,
    )
}

pub fn profile(file: File, look: &Look) -> Profile {
    Profile::new(system::data_folder(), file, look.site.address())
}

pub fn start(profile: Profile, mut launch: Launch, look: &Look) -> Result<()> {
    if let Some(picture) = look.picture {
        profile.remember(|preferences| preferences.picture = picture);
    }
    launch.spoken = look.spoken;
    if look.plain || look.spoken || !tui::is_available() {
        line::run(&profile, launch)
    } else {
        tui::run(&Arc::new(profile), launch)
    }
}

fn launch_evil(args: &Bare) -> Result<(Launch, File)> {
    let (mut launch, file) = launch(&args.game, Mode::Evil)?;
    (launch.settings.ties, launch.hide_count) = (args.ties.rule, args.hide_count);
    Ok((launch, file))
}

fn launch(args: &Game, mode: Mode) -> Result<(Launch, File)> {
    let words = &args.words;
    let file = match &words.file {
        Some(file) => Some(super::open(file, &words.reading)?),
        // With other letters, a built-in list plays as one of the player's own.
        None if words.reading.strict_accents => Some(Arc::unwrap_or_clone(super::built_in(
            mode,
            words.category.clone(),
            &words.reading,
        )?)),
        None => None,
    };
    let settings = Settings {
        list: if file.is_some() {
            FILE
        } else {
            language(words.reading.lang.as_ref())
        },
        length: words.length(),
        category: words.category.clone(),
        lives: args.lives.map(NonZeroU64::get),
        seed: args.seed,
        ..Settings::new(mode)
    };
    Ok((
        Launch {
            settings,
            name: args.name.clone(),
            spoken: args.look.spoken,
            ..Launch::default()
        },
        file.map(Arc::new),
    ))
}

fn language(chosen: Option<&Alphabet>) -> ListId {
    chosen
        .map(|alphabet| alphabet.code().into())
        .unwrap_or_default()
}

/// It fails as a draw would, but before the player has been asked anything.
fn run(mut launch: Launch, file: File, look: &Look) -> Result<()> {
    let settings = &launch.settings;
    let list = file
        .clone()
        .map_or_else(|| deal::built_in_list(settings), Ok)?;
    let pool = Pool::new(&list, settings.category.as_deref())?;
    if let Some(length) = settings
        .length
        .filter(|length| !pool.lengths().contains(length))
    {
        return Err(pool.lacks_length(length).into());
    }
    launch.settings.category = pool.category().map(str::to_owned);
    let (profile, locale) = (profile(file, look), Locale::current().code());
    // A first menu offers words in the language of the interface.
    if matches!(launch.start, Start::Menu)
        && locale != "en"
        && built_in::LANGUAGES.contains(&locale)
    {
        profile.remember(|preferences| {
            preferences.list = preferences.list.take().or(Some(locale.into()));
        });
    }
    start(profile, launch, look)
}
