//! The store and the player for one run. Whatever is wrong with the store, a game goes on.

use std::sync::Arc;

use game::players::{Name, PlayerId, Roster};
use game::session::ExpectedState;
use game::settings::ListId;
use game::storage::{Changes, Commit, Memory, Store, Texts, Transaction};
use game::{Client, Error, Result, Solo};
use lists::WordList;
use messages::say;
use store::{Database, patiently, system};

use crate::list_file::ListFile;
use crate::preferences::Preferences;

pub struct Profile {
    store: Arc<dyn Store>,
    /// Held once there is one, so that a change of player in another terminal has no effect here.
    player: Option<PlayerId>,
    files: Vec<(ListId, Arc<WordList>)>,
    /// The address that links lead to.
    pub site: Option<String>,
    /// Tests put their own in place of the system's.
    pub(crate) luck: fn() -> String,
    /// The game that was shown last, which the next command is for.
    pub(crate) shown: Option<ExpectedState>,
    /// What the store has failed to take so far.
    unsaved: Option<Changes>,
    /// Every text that this run has read or written, to go on from if the store becomes unreadable.
    seen: Texts,
    /// Why nothing is being saved.
    trouble: Option<String>,
    has_told_of_trouble: bool,
}

impl Profile {
    /// Opens the store, or plays from memory if that fails.
    pub fn open() -> Self {
        Self::open_or_fail().unwrap_or_else(|error| Self {
            trouble: Some(error.to_string()),
            ..Self::new(Arc::new(Memory::default()))
        })
    }

    /// Opens the store for a command that has nothing to do without it.
    pub fn open_or_fail() -> Result<Self> {
        Ok(Self::new(Arc::new(Database::open()?)))
    }

    pub(crate) fn new(store: Arc<dyn Store>) -> Self {
        Self {
            store,
            player: None,
            files: Vec::new(),
            site: None,
            luck: system::luck,
            shown: None,
            unsaved: None,
            seen: Texts::new(),
            trouble: None,
            has_told_of_trouble: false,
        }
    }

    /// Puts a file within reach under its own id for this run, without keeping it.
    pub fn use_file(&mut self, file: &ListFile) {
        self.files.push((file.id.clone(), Arc::clone(&file.list)));
    }

    /// Runs `work` in a transaction that is then dropped, so that nothing is written.
    pub fn read<T>(&self, mut work: impl FnMut(&mut Solo) -> Result<T>) -> Result<T> {
        patiently(|| self.client().run(&mut self.transaction(), &mut work))
    }

    /// Runs `work` in a transaction, and commits it. After a conflict it is run again.
    ///
    /// A store that fails is no error here. The game goes on, and warns that it is not saved.
    pub fn transact<T>(&mut self, mut work: impl FnMut(&mut Solo) -> Result<T>) -> Result<T> {
        match patiently(|| self.commit(&mut work)) {
            Err(Error::Store(cause) | Error::Busy(cause)) => {
                // A read has failed, so the rest of the run is played from memory.
                self.trouble = Some(cause);
                self.store = Arc::new(Memory::new(self.seen.clone()));
                self.unsaved = None;
                self.commit(&mut work)
            }
            outcome => outcome,
        }
    }

    fn commit<T>(&mut self, work: &mut impl FnMut(&mut Solo) -> Result<T>) -> Result<T> {
        loop {
            let mut tx = self.transaction();
            let (value, player) = self.client().run(&mut tx, |solo| {
                let value = work(solo)?;
                Ok((value, solo.player.id.clone()))
            })?;
            // A new device has no player until something has been written.
            let is_on_device = Roster::load(&tx, Client::TERMINAL)?.ids.contains(&player);
            let is_behind = self.unsaved.is_some();
            let is_saved = match patiently(|| tx.commit()) {
                Ok(Commit::Done) => true,
                // Running again would not help, since the older changes conflict just the same.
                Ok(Commit::Conflict) if is_behind => false,
                Ok(Commit::Conflict) => continue,
                Err(error) => {
                    self.trouble = Some(error.to_string());
                    false
                }
            };

            let changes = tx.into_changes();
            self.note_seen(&changes);
            if !is_saved {
                self.unsaved = Some(changes);
            } else if is_behind {
                self.unsaved = None;
                self.trouble = None;
            }
            if is_on_device {
                self.player = Some(player);
            }
            return Ok(value);
        }
    }

    fn transaction(&self) -> Transaction {
        Transaction::resume(&self.store, self.unsaved.clone().unwrap_or_default())
    }

    fn client(&self) -> Client {
        Client {
            player: self.player.clone(),
            files: self.files.clone(),
            luck: (self.luck)(),
            ..system::client(Client::TERMINAL)
        }
    }

    fn note_seen(&mut self, changes: &Changes) {
        for (key, text) in &changes.read {
            if let Some(text) = text {
                self.seen.insert(key.clone(), text.clone());
            }
        }
        changes.apply("", &mut self.seen);
    }

    /// Says why nothing is being saved, for as long as that is so.
    pub(crate) fn warning(&self) -> Option<String> {
        let cause = self.trouble.as_ref()?;
        Some(say!("not-saving", cause = cause))
    }

    /// Writes a note on standard error if saving has stopped or started again since the last call.
    pub fn tell_of_trouble(&mut self) {
        let has_trouble = self.trouble.is_some();
        if has_trouble != self.has_told_of_trouble {
            output::note(self.warning().unwrap_or_else(|| say!("saving-again")));
        }
        self.has_told_of_trouble = has_trouble;
    }

    /// Goes on as whoever has this name, or takes it.
    pub(crate) fn choose_player(&mut self, name: &Name) -> Result<()> {
        self.transact(|solo| solo.choose_player(name.clone()))
    }

    pub(crate) fn preferences(&mut self) -> Result<Preferences> {
        self.transact(|solo| Preferences::load(solo.tx))
    }

    /// Changes the stored preferences.
    pub(crate) fn remember(&mut self, change: impl Fn(&mut Preferences)) -> Result<()> {
        self.transact(|solo| {
            let mut preferences = Preferences::load(solo.tx)?;
            change(&mut preferences);
            preferences.save(solo.tx)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use game::session::Command;
    use game::settings::{Mode, Settings};

    use super::*;
    use crate::launch::Opening;

    #[derive(Default)]
    struct Failing {
        memory: Memory,
        is_broken: AtomicBool,
    }

    impl Store for Failing {
        fn get(&self, key: &str) -> Result<Option<String>> {
            if self.is_broken.load(Ordering::Relaxed) {
                return Err(Error::Store("broken".to_owned()));
            }
            self.memory.get(key)
        }

        fn scan(&self, prefix: &str) -> Result<Texts> {
            self.memory.scan(prefix)
        }

        fn commit(&self, changes: &Changes) -> Result<Commit> {
            self.memory.commit(changes)
        }
    }

    #[test]
    fn a_game_goes_on_when_the_store_becomes_unreadable() {
        let store = Arc::new(Failing::default());
        let mut profile = Profile::new(store.clone());
        let settings = Settings::new(Mode::Classic, ListId::default());
        profile.open_game(&Opening::Begin(settings)).unwrap();
        profile.play(&Command::Letter("e".into())).unwrap();

        store.is_broken.store(true, Ordering::Relaxed);
        let shown = profile.play(&Command::Letter("q".into())).unwrap();
        assert_eq!(shown.screen.view.turns.len(), 2);
        assert!(profile.warning().unwrap().contains("broken"));
    }

    #[test]
    fn a_change_of_player_in_another_terminal_has_no_effect() {
        let store = Arc::new(Memory::default());
        let mut first = Profile::new(store.clone());
        first.choose_player(&"Ada".parse().unwrap()).unwrap();
        let mut second = Profile::new(store);
        second.choose_player(&"Bo".parse().unwrap()).unwrap();
        assert_eq!(first.read(|solo| Ok(solo.player.label())).unwrap(), "Ada");
    }
}
