//! The page's files, compiled in.

use axum::http::{Uri, header};
use axum::response::IntoResponse;

use super::problem::{Answer, Problem};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "style.css",
    "game.css",
    "room.css",
    "icon.svg",
    "api.js",
    "app.js",
    "board.js",
    "choice.js",
    "dom.js",
    "ending.js",
    "game.js",
    "home.js",
    "memory.js",
    "room.js",
    "scores.js",
    "teach.js",
];

pub async fn file(uri: Uri) -> Answer<impl IntoResponse> {
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let found = FILES.iter().find(|(name, _)| *name == wanted);
    let (name, text) = found.ok_or_else(|| Problem::not_found("There is no such page."))?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *text))
}
