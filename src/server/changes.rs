//! Holding a page's request until there is something new to show it.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout_at};

use super::problem::{Answer, Problem};
use super::{Server, limits, lock};

/// What a reply depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What all the pupils in a room see: the teacher's acts, and the class's board.
    Lesson(String),
    /// That, and every move and vote in it.
    Progress(String),
}

#[derive(Default)]
pub struct Changes(Mutex<HashMap<Topic, watch::Sender<()>>>);

#[derive(Deserialize)]
pub struct Watch {
    /// The `ETag` of the reply that the page shows.
    unlike: Option<String>,
}

impl Changes {
    pub fn announce(&self, topic: Topic) {
        if let Topic::Lesson(code) = &topic {
            self.announce(Topic::Progress(code.clone()));
        }
        // Whoever still listens takes a dropped sender for a change.
        lock(&self.0).remove(&topic);
    }

    fn subscribe(&self, topic: Topic) -> watch::Receiver<()> {
        lock(&self.0).entry(topic).or_default().subscribe()
    }
}

impl Server {
    /// Answers with what `look` finds, once that is unlike what the page has. `pause` follows each
    /// look that a busy room calls for, so that the next takes in many moves at once.
    pub async fn watch<T: Serialize>(
        self: &Arc<Self>,
        Watch { unlike }: Watch,
        pause: Duration,
        look: impl Fn(&Self) -> Answer<(T, Option<Topic>)> + Clone + Send + 'static,
    ) -> Answer<Response> {
        let deadline = Instant::now() + limits::WATCH_TIME;
        let mut listening: Option<(Topic, watch::Receiver<()>)> = None;
        loop {
            let look = look.clone();
            let seen = self.blocking(move |server| {
                let (value, topic) = look(server)?;
                Ok((
                    serde_json::to_string(&value).map_err(Problem::internal)?,
                    topic,
                ))
            });
            let (json, topic) = seen.await?;
            let version = format!(
                "\"{:x}\"",
                foldhash::quality::FixedState::default().hash_one(&json)
            );
            let is_same = unlike.as_ref() == Some(&version) && Instant::now() < deadline;
            let Some(topic) = topic.filter(|_| is_same) else {
                return Ok((
                    [
                        (header::CONTENT_TYPE, "application/json"),
                        (header::ETAG, &version),
                    ],
                    json,
                )
                    .into_response());
            };
            // It only waits if it was listening before it looked, so no change slips between.
            if let Some((_, mut changes)) = listening.take().filter(|(known, _)| *known == topic) {
                timeout_at(deadline, changes.changed()).await.ok();
                if matches!(topic, Topic::Progress(_)) {
                    sleep(pause).await;
                }
            }
            listening = Some((topic.clone(), self.changes.subscribe(topic)));
        }
    }
}
