//! Telling the requests that wait for a room that it has changed.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::watch;

/// What a reply depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What all the pupils see: the teacher's acts, and the class's board.
    Lesson,
    /// That, and every move and vote.
    Progress,
}

/// A channel for each topic and room that somebody waits for.
#[derive(Default)]
pub struct News(Mutex<HashMap<(Topic, String), watch::Sender<()>>>);

impl News {
    pub fn announce(&self, topic: Topic, code: &str) {
        // Whoever still listens takes a dropped sender for a change.
        for topic in [topic, Topic::Progress] {
            self.0.lock().remove(&(topic, code.to_owned()));
        }
    }

    pub fn subscribe(&self, topic: Topic, code: &str) -> watch::Receiver<()> {
        self.0
            .lock()
            .entry((topic, code.to_owned()))
            .or_default()
            .subscribe()
    }
}
