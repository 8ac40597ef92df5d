//! Holding a page's request until there is something new to show it.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::Duration;

use axum::http::header::{CONTENT_TYPE, ETAG};
use axum::response::{IntoResponse, Response};
use game::Result;
use game::settings::Picture;
use game::storage::Transaction;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, timeout_at};

use crate::lanes::Lane;
use crate::limits;
use crate::news::Topic;
use crate::problem::{Answer, Problem};
use crate::state::Server;

/// What a page says of itself when it asks about a room.
#[derive(Deserialize)]
pub struct Viewer {
    #[serde(default)]
    pub picture: Picture,
    /// The `ETag` of the reply that it shows.
    pub unlike: Option<String>,
}

/// Answers with what `look` finds, once that is unlike the version that the page has.
///
/// In a busy room, `pause` comes before each new look, so that one takes in many moves.
pub async fn watch<T: Serialize + Send + 'static>(
    server: &Arc<Server>,
    unlike: Option<String>,
    pause: Duration,
    look: impl FnMut(&Server, &mut Transaction) -> Result<(T, Topic)> + Clone + Send + 'static,
) -> Answer<Response> {
    let deadline = Instant::now() + limits::WATCH_TIME;
    let mut listening = None;
    loop {
        let (value, topic) = server.transact(Lane::Other, look.clone()).await?;
        let json = serde_json::to_string(&value).map_err(Problem::internal)?;
        let version = format!(
            "\"{:x}\"",
            foldhash::quality::FixedState::default().hash_one(&json)
        );
        if unlike.as_ref() != Some(&version) || Instant::now() >= deadline {
            let headers = [(CONTENT_TYPE, "application/json"), (ETAG, &version)];
            return Ok((headers, json).into_response());
        }
        // Thousands of requests wait at once, and must not each hold a screen.
        drop((value, json));

        // It only waits if it was listening before it looked, so that no change slips between.
        if let Some((known, mut changes)) = listening.take()
            && known == topic
        {
            timeout_at(
                deadline,
                tokio::sync::watch::Receiver::changed(&mut changes),
            )
            .await
            .ok();
            if matches!(topic, Topic::Progress(_)) {
                sleep(pause).await;
            }
        }
        listening = Some((topic.clone(), server.news.subscribe(topic)));
    }
}
