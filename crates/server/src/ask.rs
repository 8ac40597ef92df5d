//! A player who is alone. The page sends its requests to `/api/ask`, or to `/api/teach` if they
//! are about setting and marking homework.

use std::time::Instant;

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use game::api::Request as GameRequest;
use game::players::Roster;
use game::{Error, Result, Solo, deal};
use messages::say;
use school::api::{self, Envelope, Reply, Request};
use school::markbook::api as markbook;
use serde::de::DeserializeOwned;

use crate::auth::{Browser, TEACHER};
use crate::lanes::Lane;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};
use crate::{limits, upload};

pub async fn ask(server: State, browser: Browser, body: Body) -> Answer<Json<Reply>> {
    let envelope: Envelope = read(&browser, body).await?;
    let lane = lane_for(&server, &browser.device, &envelope.request)?;
    run(server, browser, lane, move |solo| {
        api::serve(solo, envelope.clone())
    })
    .await
}

pub async fn teach(server: State, browser: Browser, body: Body) -> Answer<Json<markbook::Reply>> {
    let envelope: markbook::Envelope = read(&browser, body).await?;
    run(server, browser, Lane::Other, move |solo| {
        markbook::serve(solo, envelope.clone())
    })
    .await
}

/// Takes in what the page of an earlier release kept for its players in the browser.
pub async fn adopt_local_storage(server: State, browser: Browser, body: Body) -> Answer<Json<()>> {
    let stored = read(&browser, body).await?;
    run(server, browser, Lane::Other, move |solo| {
        archive::adopt_local_storage(solo, &stored)
    })
    .await
}

pub async fn adopt_own_shelf(server: State, browser: Browser) -> Answer<Json<()>> {
    run(server, browser, Lane::Other, archive::adopt_own_shelf).await
}

async fn read<T: DeserializeOwned>(browser: &Browser, body: Body) -> Answer<T> {
    let limit = if browser.is_teacher {
        limits::TEACHERS_REQUEST_BYTES
    } else {
        limits::PLAYERS_REQUEST_BYTES
    };
    let body = upload::receive(body, limit).await?;
    serde_json::from_slice(&body).map_err(|error| Problem::new(StatusCode::BAD_REQUEST, error))
}

/// Runs `work` for the browser's player. Only a browser that has never saved anything can be
/// turned away.
async fn run<T: Send + 'static>(
    server: State,
    browser: Browser,
    lane: Lane,
    work: impl Fn(&mut Solo) -> Result<T> + Clone + Send + 'static,
) -> Answer<Json<T>> {
    let done = server.transact(lane, move |server, tx| {
        let is_new = Roster::load(tx, &browser.device)?.ids.is_empty();
        let mut client = server.client(&browser.device);
        if browser.is_teacher {
            client.shelf = TEACHER.to_owned();
        }
        let value = client.run(tx, &work)?;
        if is_new && tx.has_writes() && !server.newcomers.lock().admit(Instant::now()) {
            return Err(Error::invalid(say!("too-many-players")));
        }
        Ok(Json(value))
    });
    done.await
}

fn lane_for(server: &Server, device: &str, request: &Request) -> Result<Lane> {
    match request {
        Request::Game(GameRequest::Play { expected, .. }) => {
            server.client(device).run(&mut server.reader(), |solo| {
                match solo.saved_game(&expected.game)? {
                    Some(game) => Ok(Lane::of(&*deal::load(solo.tx, &game.deal)?)),
                    None => Ok(Lane::Inline),
                }
            })
        }
        // Today's game is dealt once for everybody.
        Request::Game(GameRequest::Daily { date: None, .. }) => Ok(Lane::Inline),
        _ => Ok(Lane::Other),
    }
}
