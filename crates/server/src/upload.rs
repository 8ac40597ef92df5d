//! Reading an uploaded word list. The server keeps no upload.

use axum::Json;
use axum::body::{self, Body, Bytes};
use axum::http::StatusCode;
use lists::editor::{self, Table};
use messages::say;

use crate::auth::Browser;
use crate::lanes::Lane;
use crate::limits;
use crate::problem::{Answer, Problem};
use crate::state::State;

/// The page sends back the list that this returns, so a game has just the words that were shown.
pub async fn read(server: State, _: Browser, body: Body) -> Answer<Json<Table>> {
    let bytes = receive(body, limits::UPLOAD_BYTES).await?;
    server
        .run(Lane::Upload, move || Ok(Json(editor::answer(&bytes)?)))
        .await
}

pub async fn receive(body: Body, limit: usize) -> Answer<Bytes> {
    let too_large = |_| {
        Problem::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            say!("upload-too-large", mebibytes = limit >> 20),
        )
    };
    body::to_bytes(body, limit).await.map_err(too_large)
}
