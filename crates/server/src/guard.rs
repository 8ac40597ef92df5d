//! What every request must pass, and what every reply carries.

use std::future::poll_fn;
use std::pin::pin;

use axum::Extension;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use messages::Locale;
use messages::say;

use crate::address::{Access, Addresses, IsLocal};
use crate::limits;
use crate::problem::{Answer, Problem};
use crate::state::State;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Keeps out those who may only join rooms.
pub async fn games_only(
    Extension(access): Extension<Access>,
    request: Request,
    next: Next,
) -> Answer<Response> {
    if access == Access::Rooms {
        return Err(Problem::new(StatusCode::FORBIDDEN, say!("rooms-only")));
    }
    Ok(next.run(request).await)
}

pub async fn guard(server: State, mut request: Request, next: Next) -> Response {
    let query = request.uri().query().unwrap_or_default();
    let locale = query
        .split('&')
        .find_map(|pair| Locale::of(pair.strip_prefix("locale=")?));
    let answer = async {
        let access = check_source(&server.addresses, &request)?;
        request.extensions_mut().insert(access);
        let answer = tokio::time::timeout(limits::REQUEST_TIME, next.run(request)).await;
        answer.map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, say!("too-slow")))
    };
    let mut answer = pin!(answer);
    let in_locale = poll_fn(|context| {
        locale
            .unwrap_or_default()
            .during(|| answer.as_mut().poll(context))
    });
    let mut response = in_locale.await.into_response();
    let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

fn check_source(addresses: &Addresses, request: &Request) -> Answer<Access> {
    let text = |name| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    let host = text(header::HOST).unwrap_or_default();
    let refusal = if !addresses.accepts_host(host) {
        say!("other-host")
    } else if text(header::ORIGIN).is_some_and(|origin| !addresses.accepts_origin(origin, host)) {
        say!("other-origin")
    } else {
        let is_local = request.extensions().get().copied();
        return Ok(addresses.access(host, is_local.unwrap_or(IsLocal(false))));
    };
    Err(Problem::new(StatusCode::FORBIDDEN, refusal))
}
