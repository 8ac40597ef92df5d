//! The page's files.

use std::sync::LazyLock;

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use messages::{Locale, say};

use crate::problem::{Answer, Problem};
use crate::state::State;

static LABELS: LazyLock<String> =
    LazyLock::new(|| game::labels::script(Locale::all().chain([Locale::PSEUDO])));

pub async fn file(server: State, uri: Uri) -> Answer<Response> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let contents = match server.content.page.get_file(name) {
        Some(file) => file.contents(),
        // Some mail programs percent-encode a link's "#", so that its fragment is taken for a path.
        None if name.starts_with("%23") => {
            return Ok(Redirect::to(&name.replacen("%23", "/#", 1)).into_response());
        }
        None if name == "labels.js" => LABELS.as_bytes(),
        None => return Err(Problem::new(StatusCode::NOT_FOUND, say!("no-such-page"))),
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], contents).into_response())
}
