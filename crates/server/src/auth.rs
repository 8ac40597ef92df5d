//! Who is asking. There are no accounts: a bearer token is the whole identity, and the teacher
//! sends her secret beside it.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use dice::digest;
use messages::say;
use store::system;

use crate::address::Access;
use crate::keys::Keys;
use crate::lanes::Lane;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};

const SHORTEST_TOKEN: usize = 32;
/// The shelf of the teacher's lists, whatever her secret is.
pub const TEACHER: &str = "teacher";

/// The digest of a random token that the browser made. The store never holds the token itself.
pub struct Device(pub String);

/// A browser that may play alone. It has its own players, and its own lists unless the teacher is
/// at it.
#[derive(Clone)]
pub struct Browser {
    pub device: String,
    pub is_teacher: bool,
}

/// A request that has the teacher's secret, and comes from where she may be.
pub struct Teacher;

impl FromRequestParts<Arc<Server>> for Device {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, _: &Arc<Server>) -> Answer<Self> {
        match header(request, "authorization").strip_prefix("Bearer ") {
            Some(token) if token.len() >= SHORTEST_TOKEN => Ok(Self(digest(token))),
            _ => Err(Problem::unauthorized(say!("no-token"))),
        }
    }
}

impl FromRequestParts<Arc<Server>> for Browser {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        if request.extensions.get() == Some(&Access::Rooms) {
            return Err(Problem::forbidden(say!("rooms-only")));
        }
        let Device(device) = Device::from_request_parts(request, server).await?;
        let is_teacher = has_secret(request, server)?;
        Ok(Self { device, is_teacher })
    }
}

impl FromRequestParts<Arc<Server>> for Teacher {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        if !has_secret(request, server)? {
            return Err(Problem::unauthorized(say!("teacher-only")));
        }
        Ok(Self)
    }
}

/// A secret that no longer works is refused, or her lists would go to another shelf unnoticed.
fn has_secret(request: &Parts, server: &Server) -> Answer<bool> {
    let secret = header(request, "teacher-secret");
    if secret.is_empty() {
        return Ok(false);
    }
    check_place(request)?;
    // Comparing digests takes a time that says nothing about the secret.
    if digest(secret) != digest(&server.keys.lock().secret) {
        return Err(Problem::unauthorized(say!("teacher-only")));
    }
    Ok(true)
}

fn check_place(request: &Parts) -> Answer<()> {
    if request.extensions.get() != Some(&Access::Teacher) {
        return Err(Problem::forbidden(say!("page-teacher-elsewhere")));
    }
    Ok(())
}

fn header<'a>(request: &'a Parts, name: &str) -> &'a str {
    let value = request.headers.get(name);
    value
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default()
}

/// Gives the secret for the ticket, and prints the next ticket.
pub async fn redeem(
    server: State,
    request: Parts,
    Json(ticket): Json<String>,
) -> Answer<Json<String>> {
    check_place(&request)?;
    let mut keys = server.keys.lock();
    if digest(&ticket) != digest(&keys.ticket) {
        return Err(Problem::unauthorized(say!("ticket-used")));
    }
    keys.ticket = system::dice().token();
    output::print(server.addresses.entrance(&keys)).ok();
    Ok(Json(keys.secret.clone()))
}

pub async fn renew(server: State) -> Answer<Json<String>> {
    let keys = server
        .transact(Lane::Inline, |_, tx| Keys::new(tx, true))
        .await?;
    output::print(server.addresses.announcement(&keys)).ok();
    let secret = keys.secret.clone();
    *server.keys.lock() = keys;
    Ok(Json(secret))
}
