//! What every request must pass, and what every reply carries.

use std::future::poll_fn;
use std::pin::pin;

use axum::Extension;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use messages::{Locale, say};

use crate::address::Peer;
use crate::limits;
use crate::problem::Problem;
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

pub async fn guard(
    server: State,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let query = request.uri().query().unwrap_or_default();
    let locale = query
        .split('&')
        .find_map(|pair| Locale::of(pair.strip_prefix("locale=")?));
    let answer = async {
        let headers = request.headers();
        let text = |name| Some(headers.get(name)?.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        let access = server.addresses.access(host, text(header::ORIGIN), peer);
        let access = access.map_err(Problem::forbidden)?;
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
