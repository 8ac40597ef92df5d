//! Who is asking. There are no accounts: a bearer token is the whole identity, and the teacher
//! sends her secret beside it.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use axum::{Extension, Json};
use dice::digest;
use game::storage::Transaction;
use messages::say;
use store::system;

use crate::address::Access;
use crate::keys::Keys;
use crate::lanes::Lane;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};

const SHORTEST_TOKEN: usize = 32;
const SECRET_HEADER: &str = "teacher-secret";
/// The shelf of the teacher's lists, whatever her secret is.
pub const TEACHER: &str = "teacher";

/// The digest of a random token that the browser made. The store never holds the token itself.
#[derive(Clone)]
pub struct Device(pub String);

/// Whether a request has the teacher's secret, and comes from where she may be.
pub struct IsTeacher(pub bool);

impl FromRequestParts<Arc<Server>> for Device {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, _: &Arc<Server>) -> Answer<Self> {
        let token = text(request, header::AUTHORIZATION.as_str()).strip_prefix("Bearer ");
        match token.filter(|token| token.len() >= SHORTEST_TOKEN) {
            Some(token) => Ok(Self(digest(token))),
            None => Err(Problem::new(StatusCode::UNAUTHORIZED, say!("no-token"))),
        }
    }
}

impl FromRequestParts<Arc<Server>> for IsTeacher {
    type Rejection = Problem;

    /// A secret that no longer works is refused, or her lists would go to another shelf unnoticed.
    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        let secret = text(request, SECRET_HEADER);
        if secret.is_empty() {
            return Ok(Self(false));
        }
        check_place(request.extensions.get().copied())?;
        if digest(secret) != server.keys.lock().digest {
            return Err(not_teacher());
        }
        Ok(Self(true))
    }
}

pub async fn teacher_only(
    IsTeacher(is_teacher): IsTeacher,
    request: Request,
    next: Next,
) -> Answer<Response> {
    if !is_teacher {
        return Err(not_teacher());
    }
    Ok(next.run(request).await)
}

fn check_place(access: Option<Access>) -> Answer<()> {
    if access != Some(Access::Teacher) {
        return Err(Problem::new(
            StatusCode::FORBIDDEN,
            say!("page-teacher-elsewhere"),
        ));
    }
    Ok(())
}

fn not_teacher() -> Problem {
    Problem::new(StatusCode::UNAUTHORIZED, say!("teacher-only"))
}

fn text<'a>(request: &'a Parts, name: &str) -> &'a str {
    let value = request.headers.get(name);
    value
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default()
}

/// Gives the secret for the ticket, and prints the next ticket.
pub async fn redeem(
    server: State,
    Extension(access): Extension<Access>,
    Json(ticket): Json<String>,
) -> Answer<Json<String>> {
    check_place(Some(access))?;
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
