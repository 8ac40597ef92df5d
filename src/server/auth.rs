//! Who is asking. There are no accounts: a bearer token is the whole identity.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use dice::digest;
use game::Result;
use messages::say;

use super::problem::{Answer, Problem};
use super::{Server, State, lock};
use crate::store::Database;
use crate::system;

const SHORTEST_TOKEN: usize = 32;
/// The device that keeps the teacher's lists, whatever her secret is.
pub const TEACHER: &str = "teacher";

/// What opens the teacher's page.
pub struct Keys {
    pub secret: String,
    /// It buys the secret once, so a link that holds it is harmless in a browser's history.
    pub ticket: String,
    /// Comparing digests takes a time that says nothing about the secret.
    digest: String,
}

impl Keys {
    pub fn new(store: &Database, renew: bool) -> Result<Self> {
        let secret = store.teacher_secret(&system::dice().token(), renew)?;
        Ok(Self {
            digest: digest(&secret),
            secret,
            ticket: system::dice().token(),
        })
    }
}

/// The digest of a random token that the browser made. The store never holds the token itself.
#[derive(Clone)]
pub struct Device(pub String);

impl Device {
    pub fn of(server: &Server, headers: &HeaderMap) -> Option<Self> {
        let token = headers
            .get(header::AUTHORIZATION)?
            .to_str()
            .ok()?
            .strip_prefix("Bearer ")?;
        let device = (token.len() >= SHORTEST_TOKEN).then(|| digest(token))?;
        Some(Self(if device == lock(&server.teacher).digest {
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
    let mut keys = lock(&server.teacher);
    if digest(&ticket) != digest(&keys.ticket) {
        return Err(Problem::new(StatusCode::UNAUTHORIZED, say!("ticket-used")));
    }
    keys.ticket = system::dice().token();
    output::print(server.addresses.entrance(&keys)).ok();
    Ok(Json(keys.secret.clone()))
}

pub async fn renew(server: State) -> Answer<Json<String>> {
    let keys = server
        .blocking(|server| Ok(Keys::new(&server.store, true)?))
        .await?;
    output::print(server.addresses.announcement(&keys)).ok();
    let secret = keys.secret.clone();
    *lock(&server.teacher) = keys;
    Ok(Json(secret))
}
