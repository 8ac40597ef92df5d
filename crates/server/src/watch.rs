//! Holding a page's request until there is something new to show it.

use std::hash::BuildHasher;
use std::time::Duration;

use axum::http::header::{CONTENT_TYPE, ETAG};
use axum::response::{IntoResponse, Response};
use game::Result;
use game::settings::Picture;
use school::lessons::Room;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, timeout_at};

use crate::lanes::Lane;
use crate::limits;
use crate::news::Topic;
use crate::problem::{Answer, Problem};
use crate::state::State;

/// What a page says of itself when it asks about a room.
#[derive(Deserialize)]
pub struct Viewer {
    #[serde(default)]
    pub picture: Picture,
    /// The `ETag` of the reply that it shows.
    pub unlike: Option<String>,
}

/// Answers with what `look` finds in a room, once that is unlike the version that the page has.
///
/// In a busy room, `pause` comes before each new look, so that one takes in many moves.
pub async fn watch<T: Serialize + Send + 'static>(
    server: State,
    code: &str,
    unlike: Option<String>,
    pause: Duration,
    look: impl Fn(&Room) -> Result<(T, Topic)> + Clone + Send + 'static,
) -> Answer<Response> {
    let deadline = Instant::now() + limits::WATCH_TIME;
    loop {
        // It listens before it looks, so that no change slips between.
        let mut lesson = server.news.subscribe(Topic::Lesson, code);
        let mut progress = server.news.subscribe(Topic::Progress, code);
        let look = look.clone();
        let code = code.to_owned();
        let looked = server.transact(Lane::Other, move |server, tx| {
            look(&*server.rooms.get(tx, &code)?)
        });
        let (value, topic) = looked.await?;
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

        if topic == Topic::Lesson {
            timeout_at(deadline, lesson.changed()).await.ok();
        } else {
            timeout_at(deadline, progress.changed()).await.ok();
            sleep(pause).await;
        }
    }
}
