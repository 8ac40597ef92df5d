//! The store as a terminal game uses it: whatever is wrong with it, the game goes on.

use std::sync::OnceLock;

use anyhow::Result;

use crate::lists::WordList;
use crate::session::{Board, Name, Player, Score, Session, Settings};
use crate::store::{self, Finish, Preferences, Scores, Store};

pub struct Profile {
    store: Option<Store>,
    /// The first thing that went wrong.
    trouble: OnceLock<String>,
}

impl Profile {
    pub fn new(store: Result<Store>) -> Self {
        let mut profile = Self {
            store: None,
            trouble: OnceLock::new(),
        };
        profile.store = profile.note(store);
        profile
    }

    /// What the player should be told, if anything could not be read or saved.
    pub fn warning(&self) -> Option<String> {
        let trouble = self.trouble.get()?;
        Some(format!("games are not being saved: {trouble}"))
    }

    pub fn preferences(&self) -> Preferences {
        self.attempt(Store::preferences).unwrap_or_default()
    }

    pub fn remember(&self, change: impl FnOnce(&mut Preferences)) {
        let before = self.preferences();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.attempt(|store| store.set_preferences(&after));
        }
    }

    pub fn begin(&self, name: &Name, settings: &Settings, list: &WordList) -> Result<Session> {
        let player = Player::at_terminal(name.clone());
        store::begin(self.store.as_ref(), &player, settings, list)
    }

    pub fn interrupted(&self) -> Option<Session> {
        self.attempt(|store| store.interrupted(Player::TERMINAL))?
    }

    pub fn keep(&self, session: &Session) -> Option<Finish> {
        self.attempt(|store| store.keep(session))?
    }

    pub fn board(&self, board: Board) -> Vec<Score> {
        self.attempt(|store| store.board(board)).unwrap_or_default()
    }

    pub fn scores(&self, name: Option<&Name>) -> Scores {
        self.attempt(|store| store.scores(name)).unwrap_or_default()
    }

    fn attempt<T>(&self, action: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        self.note(action(self.store.as_ref()?))
    }

    fn note<T>(&self, result: Result<T>) -> Option<T> {
        let note = |error: anyhow::Error| self.trouble.get_or_init(|| error.to_string());
        result.map_err(note).ok()
    }
}
