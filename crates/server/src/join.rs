//! Joining a room by its code.

use std::sync::Arc;
use std::time::Instant;

use axum::http::StatusCode;
use axum::{Extension, Json};
use game::Error;
use messages::say;
use school::SchoolFault;
use school::lessons::Room;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::address::Peer;
use crate::auth::Device;
use crate::clock;
use crate::lanes::Lane;
use crate::news::Topic;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};

#[derive(Deserialize)]
pub struct Application {
    code: String,
    /// From the QR code.
    key: Option<String>,
    #[serde(default)]
    name: String,
    /// A token that all the seats in one browser share.
    browser: Option<String>,
}

/// Checks a code before the pupil is asked for anything else.
pub async fn knock(
    server: State,
    Extension(peer): Extension<Peer>,
    Json(application): Json<Application>,
) -> Answer<Json<Value>> {
    let room = find_room(&server, peer, &application)?;
    Ok(Json(
        json!({ "code": room.state.code, "generated_names": room.rules().generated_names }),
    ))
}

pub async fn join(
    server: State,
    Extension(peer): Extension<Peer>,
    Device(seat): Device,
    Json(application): Json<Application>,
) -> Answer<Json<()>> {
    let room = find_room(&server, peer, &application)?;
    let browser = application.browser.as_deref().map(dice::digest);
    let admit =
        move |room: &mut Room| room.admit(&seat, browser.clone(), &application.name, clock::now());
    server
        .change_room(Lane::Inline, &room.state.code, admit)
        .await?;
    server.news.announce(Topic::Progress, &room.state.code);
    Ok(Json(()))
}

fn find_room(server: &Server, peer: Peer, application: &Application) -> Answer<Arc<Room>> {
    let code = application.code.replace([' ', '-'], "").to_uppercase();
    let room = server.rooms.find(&server.reader(), &code)?;
    let mut wrong_codes = server.wrong_codes.lock();
    if let Some(room) = &room
        && application.key.as_ref() == Some(&room.state.key)
    {
        wrong_codes.trust(peer.ip, &code);
    }
    if !wrong_codes.admit(peer.ip, &code, room.is_some(), Instant::now()) {
        return Err(Problem::new(
            StatusCode::TOO_MANY_REQUESTS,
            say!("too-many-codes"),
        ));
    }
    Ok(room.ok_or(Error::from(SchoolFault::NoSuchCode))?)
}
