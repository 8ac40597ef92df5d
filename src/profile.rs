//! The mid end as a terminal uses it. Whatever is wrong with the store, the game goes on.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use anyhow::Result;
use dice::Dice;
use game::api::{self, Envelope, Reply, Request};
use game::deal::ListId;
use game::player::{Name, Player};
use game::screen::{Calendar, Home, Options, Players, ReviewScreen, ScoresScreen, Screen};
use game::session::{Command, ExpectedState, Session};
use game::solo::Solo;
use game::store::{Memory, Store};
use game::{Error, Fault};
use lists::{ReadOptions, WordList};
use messages::say;

use crate::launch::Preferences;
use crate::store::Database;
use crate::{commands, system};

pub struct Profile {
    folder: Result<PathBuf>,
    /// Opening is tried again at every use, and until it works `memory` serves.
    database: OnceLock<Database>,
    memory: Memory,
    file: Option<Arc<WordList>>,
    /// The address for links.
    site: Option<String>,
    /// Tests put their own in place of the system's.
    pub dice: fn() -> Dice,
    trouble: Mutex<Option<String>>,
    open_game: Mutex<Option<Session>>,
}

impl Profile {
    pub fn new(folder: Result<PathBuf>, file: Option<Arc<WordList>>, site: Option<String>) -> Self {
        Self {
            folder,
            database: OnceLock::new(),
            memory: Memory::default(),
            file,
            site,
            dice: system::dice,
            trouble: Mutex::default(),
            open_game: Mutex::default(),
        }
    }

    /// What the player should be told, until a move has been saved again.
    pub fn warning(&self) -> Option<String> {
        lock(&self.trouble)
            .as_ref()
            .map(|cause| say!("not-saving", cause = cause))
    }

    pub fn solo<T>(&self, name: &Name, work: impl FnOnce(&Solo) -> T) -> T {
        let store: &dyn Store = self.database().map_or(&self.memory, |database| database);
        let player = Player::new(Player::TERMINAL, name.clone());
        let solo = Solo::new(
            store,
            self.file.as_slice(),
            player,
            system::now(),
            (self.dice)(),
        );
        let outcome = work(&solo);
        self.note(solo.trouble().map_or(Ok(()), Err));
        outcome
    }

    /// Serves a request as the page's would be, and returns what its reply holds.
    pub fn ask<T: FromReply>(&self, who: &Preferences, request: Request) -> Result<T> {
        let name = who.name.clone().unwrap_or_default();
        let envelope = Envelope {
            name: name.to_string(),
            picture: who.picture,
            site: self.site.clone().unwrap_or_default(),
            request,
        };
        let mut open = lock(&self.open_game);
        let open = Cell::from_mut(&mut *open);
        let reply = self.solo(&name, |solo| api::serve_keeping(solo, envelope, open))?;
        Ok(T::from_reply(reply).expect("each request has one kind of reply"))
    }

    /// A command for the game that was shown last.
    pub fn play(&self, who: &Preferences, command: Command) -> Result<Screen> {
        let expected = lock(&self.open_game).as_ref().map(|game| ExpectedState {
            game: game.id.clone(),
            moves: game.moves().len(),
        });
        let expected = expected.ok_or(Fault::NoSuchGame)?;
        let before = lock(&self.trouble).take();
        let screen: Screen = self.ask(who, Request::Play { expected, command })?;
        // A refused command saves nothing, so it shows nothing about the store.
        if screen.refusal.is_some() && before.is_some() {
            *lock(&self.trouble) = before;
        }
        Ok(screen)
    }

    pub fn has_site(&self) -> bool {
        self.site.is_some()
    }

    /// The lines to share, with the link last.
    pub fn share(&self, review: &ReviewScreen) -> Vec<String> {
        let mut lines = review.plain_share.clone();
        let link = review.link.as_ref().map(|shareable| shareable.link.clone());
        lines.extend(link.filter(|link| self.has_site() && !lines.contains(link)));
        lines
    }

    /// Reads a file, and keeps it for the menu. Returns its id and the notes on how it was read.
    pub fn add_list(&self, typed: &str) -> Result<(ListId, Vec<String>)> {
        // A terminal quotes a file that is dropped on it.
        let path = Path::new(typed.trim().trim_matches(['"', '\'']));
        let list = commands::file::read(path, &ReadOptions::default())?;
        Ok((
            self.solo(&Name::default(), |solo| solo.shelf.keep(&list.pack()))?,
            list.notes(),
        ))
    }

    pub fn preferences(&self) -> Preferences {
        self.database()
            .and_then(|database| self.note(database.preferences()))
            .unwrap_or_default()
    }

    pub fn remember(&self, change: impl FnOnce(&mut Preferences)) {
        let before = self.preferences();
        let mut after = before.clone();
        change(&mut after);
        if let Some(database) = self.database().filter(|_| after != before) {
            self.note(database.set_preferences(&after));
        }
    }

    fn database(&self) -> Option<&Database> {
        self.database.get().or_else(|| {
            let folder = self
                .folder
                .as_ref()
                .map_err(|error| Error::Store(error.to_string()));
            let database = self.note(folder.and_then(|folder| Database::open_in(folder)))?;
            Some(self.database.get_or_init(|| database))
        })
    }

    fn note<T>(&self, result: Result<T, Error>) -> Option<T> {
        result
            .map_err(|error| *lock(&self.trouble) = Some(error.to_string()))
            .ok()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What one kind of [`Reply`] holds.
pub trait FromReply: Sized {
    fn from_reply(reply: Reply) -> Option<Self>;
}

macro_rules! from_reply {
    ($($type:ty: $pattern:pat => $value:expr,)*) => {$(
        impl FromReply for $type {
            fn from_reply(reply: Reply) -> Option<Self> {
                if let $pattern = reply { Some($value) } else { None }
            }
        }
    )*};
}

from_reply! {
    Calendar: Reply::Calendar(calendar) => calendar,
    Home: Reply::Home(home) => *home,
    ListId: Reply::List(list) => list,
    Options: Reply::Options(options) => *options,
    Players: Reply::Players(players) => players,
    ReviewScreen: Reply::Review(review) => *review,
    ScoresScreen: Reply::Scores(scores) => scores,
    Screen: Reply::Screen(screen) => *screen,
}
