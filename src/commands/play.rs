//! From a game's flags to the terminal.

use std::num::NonZeroU64;

use anyhow::{Context, Result};
use game::deal::{self, Pool};
use game::settings::{Difficulty, EvilHost, Mode, Settings};
use messages::{Locale, say};
use terminal::{Launch, ListFile, Opening, Profile, Start, Style, resume};

use super::{serve, words};
use crate::cli::{Bare, Daily, Evil, Game, Look, Resume};

/// What the flags of a game ask for.
struct Wish<'a> {
    args: &'a Game,
    settings: Settings,
    style: Style,
    file: Option<ListFile>,
}

/// Opens the menu, or with a file plays the game that the file is written for, always in lines.
pub fn bare(args: &Bare) -> Result<()> {
    let mut wish = Wish::evil(args)?;
    let words = &args.game.words;
    match &wish.file {
        Some(file) if words.file.is_some() => {
            if !file.list.has_clues() {
                let course = || terminal::course(&file.list, &wish.settings, wish.style);
                return Locale::default().during(course);
            }
            wish.settings.mode = Mode::Puzzle;
            wish.style.plain = true;
            wish.play()
        }
        _ => {
            let has_list = wish.file.is_some() || words.reading.lang.is_some();
            let settings = wish.checked_settings()?;
            wish.launch(Start::Menu { settings, has_list })
        }
    }
}

pub fn evil(args: &Evil) -> Result<()> {
    let mut wish = Wish::evil(&args.bare)?;
    let usual_difficulty = match args.host {
        Some(EvilHost::Greedy) => Difficulty::Easy,
        _ => Difficulty::default(),
    };
    wish.settings.difficulty = args.difficulty.unwrap_or(usual_difficulty);
    wish.settings.host = args.host;
    wish.settings.blank = args.blank;
    wish.play()
}

pub fn honest(mode: Mode, args: &Game) -> Result<()> {
    Wish::new(mode, args)?.play()
}

pub fn daily(args: &Daily) -> Result<()> {
    let settings = Settings {
        date: args.date,
        ..Settings::new(Mode::Daily, words::language(args.lang.as_ref()))
    };
    // A language without a list is refused before the full screen opens.
    deal::built_in_list(&settings)?;
    let launch = Launch {
        start: Start::Game(Opening::Begin(settings)),
        name: args.name.clone(),
        style: Style {
            hide_count: args.hide_count,
            ..args.look.style()
        },
    };
    run(Profile::open(), launch, &args.look)
}

pub fn resume(args: &Resume) -> Result<()> {
    let mut profile = Profile::open_or_fail()?;
    let start = if let Some(turn) = args.from {
        let game = profile.read(|solo| resume::last_evil_game(solo))?;
        let game = game.with_context(|| say!("nothing-to-retry"))?;
        let retried = profile.transact(|solo| solo.retry(&game, turn, args.show))?;
        Start::Game(Opening::Show(retried.session.id))
    } else {
        let interrupted = profile.read(|solo| resume::interrupted(solo))?;
        interrupted
            .with_context(|| say!("nothing-to-resume"))?
            .start
    };
    let launch = Launch {
        start,
        name: None,
        style: args.look.style(),
    };
    run(profile, launch, &args.look)
}

fn run(mut profile: Profile, launch: Launch, look: &Look) -> Result<()> {
    profile.site = look.site.address();
    terminal::run(profile, launch)?.map_or(Ok(()), serve::from_menu)
}

impl<'a> Wish<'a> {
    fn new(mode: Mode, args: &'a Game) -> Result<Self> {
        let reading = &args.words.reading;
        let category = &args.words.category;
        let file = if let Some(path) = &args.words.file {
            Some(words::open(path, reading)?)
        } else if reading.strict_accents {
            // With other letters, a built-in list plays as one of the player's own.
            Some(ListFile::without_path(words::built_in(
                mode,
                category.clone(),
                reading,
            )?))
        } else {
            None
        };
        let list = match &file {
            Some(file) => file.id.clone(),
            None => words::language(reading.lang.as_ref()),
        };
        let settings = Settings {
            length: args.words.length(),
            category: category.clone(),
            lives: args.lives.map(NonZeroU64::get),
            seed: args.seed,
            ..Settings::new(mode, list)
        };
        Ok(Self {
            args,
            settings,
            style: args.look.style(),
            file,
        })
    }

    fn evil(args: &'a Bare) -> Result<Self> {
        let mut wish = Self::new(Mode::Evil, &args.game)?;
        wish.settings.ties = args.ties.rule;
        wish.style.hide_count = args.hide_count;
        Ok(wish)
    }

    /// Returns the settings, with their category spelt as the list spells it.
    ///
    /// It fails as a draw would, but before the player has been asked anything.
    fn checked_settings(&self) -> Result<Settings> {
        let list = match &self.file {
            Some(file) => file.list.clone(),
            None => deal::built_in_list(&self.settings)?,
        };
        let pool = Pool::new(&list, self.settings.category.as_deref())?;
        if let Some(length) = self.settings.length
            && !pool.lengths().contains(&length)
        {
            return Err(pool.lacks_length(length).into());
        }
        Ok(Settings {
            category: pool.category().map(str::to_owned),
            ..self.settings.clone()
        })
    }

    fn play(&self) -> Result<()> {
        self.launch(Start::Game(Opening::Begin(self.checked_settings()?)))
    }

    fn launch(&self, start: Start) -> Result<()> {
        let mut profile = Profile::open();
        if let Some(file) = &self.file {
            profile.use_file(file);
        }
        let launch = Launch {
            start,
            name: self.args.name.clone(),
            style: self.style,
        };
        run(profile, launch, &self.args.look)
    }
}
