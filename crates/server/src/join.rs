//! Joining a room by its code.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::ConnectInfo;
use axum::http::StatusCode;
use game::Error;
use game::storage::Transaction;
use messages::say;
use school::SchoolFault;
use school::lessons::Room;
use serde::Deserialize;
use serde_json::{Value, json};
use store::system;

use crate::auth::Device;
use crate::clock;
use crate::lanes::Lane;
use crate::news::Topic;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};

#[derive(Clone, Deserialize)]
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
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Json(application): Json<Application>,
) -> Answer<Json<Value>> {
    let room = find_room(&server, peer.ip(), &application)?;
    Ok(Json(
        json!({ "code": room.state.code, "generated_names": room.rules().generated_names }),
    ))
}

pub async fn join(
    server: State,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Device(seat): Device,
    Json(application): Json<Application>,
) -> Answer<Json<Value>> {
    let code = find_room(&server, peer.ip(), &application)?
        .state
        .code
        .clone();
    let browser = application.browser.as_deref().map(dice::digest);
    let admit = move |server: &Server, tx: &mut Transaction| {
        server.rooms.change(tx, &code, &mut system::dice(), |room| {
            room.admit(&seat, browser.as_deref(), &application.name, clock::now())
        })
    };
    let (room, ()) = server.transact(Lane::Inline, admit).await?;
    server
        .news
        .announce(Topic::Progress(room.state.code.clone()));
    Ok(Json(json!({ "code": room.state.code })))
}

fn find_room(server: &Server, address: IpAddr, application: &Application) -> Answer<Arc<Room>> {
    let code = application.code.replace([' ', '-'], "").to_uppercase();
    let room = server
        .rooms
        .find(&Transaction::new(&server.store()), &code)?;
    let mut wrong_codes = server.wrong_codes.lock();
    if let Some(room) = &room
        && application.key.as_ref() == Some(&room.state.key)
    {
        wrong_codes.trust(address, &code);
    }
    if !wrong_codes.admit(address, &code, room.is_some(), Instant::now()) {
        return Err(Problem::new(
            StatusCode::TOO_MANY_REQUESTS,
            say!("too-many-codes"),
        ));
    }
    Ok(room.ok_or(Error::from(SchoolFault::NoSuchCode))?)
}
