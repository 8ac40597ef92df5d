//! Telling the requests that wait for a room that it has changed.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::watch;

/// What a reply depends on, in the room with this code.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What all the pupils see: the teacher's acts, and the class's board.
    Lesson(String),
    /// That, and every move and vote.
    Progress(String),
}

#[derive(Default)]
pub struct News(Mutex<HashMap<Topic, watch::Sender<()>>>);

impl News {
    pub fn announce(&self, topic: Topic) {
        // Whoever still listens takes a dropped sender for a change.
        let mut senders = self.0.lock();
        senders.remove(&topic);
        if let Topic::Lesson(code) = topic {
            senders.remove(&Topic::Progress(code));
        }
    }

    pub fn subscribe(&self, topic: Topic) -> watch::Receiver<()> {
        self.0.lock().entry(topic).or_default().subscribe()
    }
}
