//! No reply leaves before all that it tells of is saved. Requests that come together share a commit.

use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use evil_hangman::say;

use super::State;
use super::problem::{Answer, Problem};

pub async fn save_first(server: State, request: Request, next: Next) -> Answer<Response> {
    let rollbacks = server.store.rollbacks();
    let response = next.run(request).await;
    // The other requests that are ready run first.
    tokio::task::yield_now().await;
    server.store.commit()?;
    if server.store.rollbacks() != rollbacks {
        let status = StatusCode::INTERNAL_SERVER_ERROR;
        return Err(Problem::new(status, say!("server-failed")));
    }
    Ok(response)
}
