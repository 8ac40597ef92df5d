//! Who is asking. There are no accounts: a bearer token is the whole identity.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use dice::digest;
use game::storage::Transaction;
use messages::say;
use store::system;

use crate::keys::Keys;
use crate::lanes::Lane;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};

const SHORTEST_TOKEN: usize = 32;
/// The device that keeps the teacher's lists, whatever her secret is.
pub const TEACHER: &str = "teacher";

/// The digest of a random token that the browser made. The store never holds the token itself.
#[derive(Clone)]
pub struct Device(pub String);

impl Device {
    fn of(server: &Server, headers: &HeaderMap) -> Option<Self> {
        let token = headers
            .get(header::AUTHORIZATION)?
            .to_str()
            .ok()?
            .strip_prefix("Bearer ")?;
        let device = (token.len() >= SHORTEST_TOKEN).then(|| digest(token))?;
        Some(Self(if device == server.keys.lock().digest {
            TEACHER.to_owned()
        } else {
            device
        }))
    }
}

impl FromRequestParts<Arc<Server>> for Device {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        Self::of(server, &request.headers)
            .ok_or_else(|| Problem::new(StatusCode::UNAUTHORIZED, say!("no-token")))
    }
}

pub async fn teacher_only(server: State, request: Request, next: Next) -> Answer<Response> {
    match Device::of(&server, request.headers()) {
        Some(Device(device)) if device == TEACHER => Ok(next.run(request).await),
        _ => Err(Problem::new(StatusCode::UNAUTHORIZED, say!("teacher-only"))),
    }
}

/// Gives the secret for the ticket, and prints the next ticket.
pub async fn redeem(server: State, Json(ticket): Json<String>) -> Answer<Json<String>> {
    let mut keys = server.keys.lock();
    if digest(&ticket) != digest(&keys.ticket) {
        return Err(Problem::new(StatusCode::UNAUTHORIZED, say!("ticket-used")));
    }
    keys.ticket = system::dice().token();
    output::print(server.addresses.entrance(&keys)).ok();
    Ok(Json(keys.secret.clone()))
}

pub async fn renew(server: State) -> Answer<Json<String>> {
    let renew = |_: &Server, tx: &mut Transaction| Keys::new(tx, true);
    let keys = server.transact(Lane::Inline, renew).await?;
    output::print(server.addresses.announcement(&keys)).ok();
    let secret = keys.secret.clone();
    *server.keys.lock() = keys;
    Ok(Json(secret))
}
