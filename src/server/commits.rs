//! No reply leaves before all that it tells of is saved. Requests that come together share a commit.

use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use messages::say;

use super::State;
use super::problem::{Answer, Problem};

/// The routes that are posted to without writing. `/ask` sees to its own writes.
const MAY_ONLY_READ: [&str; 5] = ["/ask", "/door", "/lists", "/read", "/ticket"];

pub async fn save_first(server: State, request: Request, next: Next) -> Answer<Response> {
    // A write waits here for the store, before it takes a thread or a place at a gate.
    if !request.method().is_safe() && !MAY_ONLY_READ.contains(&request.uri().path()) {
        server.store.writable().await?;
    }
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
