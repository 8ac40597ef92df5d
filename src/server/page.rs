//! The page's files, compiled in.

use std::sync::LazyLock;

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use game::screen;
use messages::Locale;
use messages::say;

use super::problem::{Answer, Problem};

macro_rules! files {
    ($($path:literal),*) => {
        &[$(($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)))),*]
    };
}

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

static LABELS: LazyLock<String> =
    LazyLock::new(|| screen::labels(Locale::all().chain([Locale::PSEUDO])));

pub async fn file(uri: Uri) -> Answer<Response> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let path = format!("page/{name}");
    let contents = match FILES.iter().find(|(known, _)| *known == path) {
        Some(&(_, contents)) => contents,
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
