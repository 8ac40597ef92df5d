//! Who is asking. There are no accounts: a bearer token is the whole identity.

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::State;
use super::problem::{Answer, Problem};
use crate::dice::digest;

const SHORTEST_TOKEN: usize = 32;

/// The digest of a random token that the browser made. The store never holds the token itself.
pub struct Device(pub String);

impl<S: Sync> FromRequestParts<S> for Device {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Answer<Self> {
        let token = bearer(&request.headers).filter(|token| token.len() >= SHORTEST_TOKEN);
        let refusal = || {
            Problem::new(
                StatusCode::UNAUTHORIZED,
                "The request has no player's token.",
            )
        };
        token.map(|token| Self(digest(token))).ok_or_else(refusal)
    }
}

pub async fn teacher_only(server: State, request: Request, next: Next) -> Answer<Response> {
    // Comparing digests takes a time that says nothing about the secret.
    if bearer(request.headers()).map(digest) == Some(digest(&server.teacher_secret)) {
        return Ok(next.run(request).await);
    }
    let refusal = "This is the teacher's page. Open the teacher's link that the server printed.";
    Err(Problem::new(StatusCode::UNAUTHORIZED, refusal))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers
        .get(header::AUTHORIZATION)?
        .to_str()
        .ok()?
        .strip_prefix("Bearer ")
}
