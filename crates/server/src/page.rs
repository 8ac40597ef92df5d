//! The page's files.

use std::sync::LazyLock;

use axum::Extension;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use game::text;
use messages::{Locale, say};

use crate::address::Access;
use crate::problem::{Answer, Problem};
use crate::state::State;

static LABELS: LazyLock<String> =
    LazyLock::new(|| game::labels::script(Locale::all().chain([Locale::PSEUDO])));

pub async fn file(
    server: State,
    Extension(access): Extension<Access>,
    uri: Uri,
) -> Answer<Response> {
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
    if name == "index.html" {
        // The page must know this before it asks for anything, or sends a secret.
        let marked = format!(
            "<html data-access=\"{}\" data-site=\"{}\"",
            text::id(access),
            server.addresses.site()
        );
        return Ok(
            Html(String::from_utf8_lossy(contents).replacen("<html", &marked, 1)).into_response(),
        );
    }
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], contents).into_response())
}
