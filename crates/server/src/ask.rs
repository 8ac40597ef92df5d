//! A player who is alone. The page sends its requests to `/api/ask`, or to `/api/teach` if they
//! are about setting and marking homework.

use std::time::Instant;

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use game::api::Request as GameRequest;
use game::players::Roster;
use game::storage::Transaction;
use game::{Error, Result, Solo, deal};
use messages::{Message, say};
use school::api::{self, Envelope, Reply, Request};
use school::markbook;
use serde::de::DeserializeOwned;

use crate::auth::{Device, TEACHER};
use crate::lanes::Lane;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};
use crate::{limits, upload};

pub async fn ask(server: State, Device(device): Device, body: Body) -> Answer<Json<Reply>> {
    let envelope: Envelope = read_json(body, &device).await?;
    let lane = lane_for(&server, &device, &envelope.request)?;
    let serve = move |server: &Server, tx: &mut Transaction| {
        as_player(server, tx, &device, |solo| {
            api::serve(solo, envelope.clone())
        })
    };
    server.transact(lane, serve).await.map(Json)
}

pub async fn teach(
    server: State,
    Device(device): Device,
    body: Body,
) -> Answer<Json<markbook::api::Reply>> {
    let envelope: markbook::api::Envelope = read_json(body, &device).await?;
    let serve = move |server: &Server, tx: &mut Transaction| {
        as_player(server, tx, &device, |solo| {
            markbook::api::serve(solo, envelope.clone())
        })
    };
    server.transact(Lane::Other, serve).await.map(Json)
}

/// Takes in what the page of an earlier release kept for its players in the browser.
pub async fn adopt_local_storage(
    server: State,
    Device(device): Device,
    body: Body,
) -> Answer<Json<()>> {
    let stored: archive::LocalStorage = read_json(body, &device).await?;
    let adopt = move |server: &Server, tx: &mut Transaction| {
        as_player(server, tx, &device, |solo| {
            archive::adopt_local_storage(solo, &stored)
        })
    };
    server.transact(Lane::Other, adopt).await.map(Json)
}

async fn read_json<T: DeserializeOwned>(body: Body, device: &str) -> Answer<T> {
    let limit = if device == TEACHER {
        limits::TEACHERS_REQUEST_BYTES
    } else {
        limits::PLAYERS_REQUEST_BYTES
    };
    let body = upload::receive(body, limit).await?;
    serde_json::from_slice(&body).map_err(|error| Problem::new(StatusCode::BAD_REQUEST, error))
}

/// Runs `work` for a browser's player. Only a browser that has never saved anything can be turned
/// away.
fn as_player<T>(
    server: &Server,
    tx: &mut Transaction,
    device: &str,
    work: impl FnOnce(&mut Solo) -> Result<T>,
) -> Result<T> {
    let is_new = Roster::load(tx, device)?.ids.is_empty();
    let value = server.client(device).run(tx, work)?;
    if is_new && tx.has_writes() && !server.newcomers.lock().admit(Instant::now()) {
        return Err(Error::Fault(Message {
            code: "too-many-players".to_owned(),
            text: say!("too-many-players"),
        }));
    }
    Ok(value)
}

fn lane_for(server: &Server, device: &str, request: &Request) -> Result<Lane> {
    match request {
        Request::Game(GameRequest::Play { expected, .. }) => {
            let tx = &mut Transaction::new(&server.store());
            server
                .client(device)
                .run(tx, |solo| match solo.saved_game(&expected.game)? {
                    Some(game) => Ok(Lane::of(&*deal::load(solo.tx, &game.deal)?)),
                    None => Ok(Lane::Inline),
                })
        }
        // Today's game is dealt once for everybody.
        Request::Game(GameRequest::Daily { date: None, .. }) => Ok(Lane::Inline),
        _ => Ok(Lane::Other),
    }
}
