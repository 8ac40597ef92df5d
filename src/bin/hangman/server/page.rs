//! The page's files, compiled in.

use std::sync::LazyLock;

use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use evil_hangman::play::screen;
use evil_hangman::play::words::Locale;
use evil_hangman::say;

use super::problem::{Answer, Problem};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "api.js",
    "app.js",
    "base.css",
    "board.js",
    "calendar.js",
    "dom.js",
    "game.css",
    "game.js",
    "home.css",
    "home.js",
    "http.js",
    "icon.svg",
    "index.html",
    "links.js",
    "lists.js",
    "memory.js",
    "options.js",
    "pupil.js",
    "reader.js",
    "review.js",
    "room.css",
    "room.js",
    "scores.js",
    "solo.js",
    "style.css",
    "teach.js",
    "text.js",
    "transport.js",
];

static LABELS: LazyLock<String> =
    LazyLock::new(|| screen::labels(Locale::all().chain([Locale::PSEUDO])));

pub async fn file(uri: Uri) -> Answer<impl IntoResponse> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let text = match FILES.iter().find(|file| file.0 == name) {
        Some(&(_, text)) => text,
        None if name == "labels.js" => &LABELS,
        None => return Err(Problem::new(StatusCode::NOT_FOUND, say!("no-such-page"))),
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], text))
}
