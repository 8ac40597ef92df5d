//! A player who is alone. The page sends its requests to `/api/ask`, or to `/api/teach` if they
//! are about setting and marking homework.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use game::api::Request as GameRequest;
use game::players::Roster;
use game::storage::Transaction;
use game::{Client, Error, Result, Solo, deal};
use messages::{Message, say};
use school::api::{self, Envelope, Reply, Request};
use school::markbook;
use serde::de::DeserializeOwned;

use crate::auth::{Device, IsTeacher, TEACHER};
use crate::lanes::Lane;
use crate::problem::{Answer, Problem};
use crate::state::{Server, State};
use crate::{limits, upload};

/// A browser. It has its own players, and its own lists unless the teacher is at it.
#[derive(Clone)]
pub struct Browser {
    device: String,
    is_teacher: bool,
}

pub async fn ask(server: State, browser: Browser, body: Body) -> Answer<Json<Reply>> {
    let envelope: Envelope = browser.read(body).await?;
    let lane = lane_for(&server, &browser.device, &envelope.request)?;
    let serve = move |solo: &mut Solo| api::serve(solo, envelope.clone());
    browser.run(&server, lane, serve).await
}

pub async fn teach(
    server: State,
    browser: Browser,
    body: Body,
) -> Answer<Json<markbook::api::Reply>> {
    let envelope: markbook::api::Envelope = browser.read(body).await?;
    let serve = move |solo: &mut Solo| markbook::api::serve(solo, envelope.clone());
    browser.run(&server, Lane::Other, serve).await
}

/// Takes in what the page of an earlier release kept for its players in the browser.
pub async fn adopt_local_storage(server: State, browser: Browser, body: Body) -> Answer<Json<()>> {
    let stored: archive::LocalStorage = browser.read(body).await?;
    let adopt = move |solo: &mut Solo| archive::adopt_local_storage(solo, &stored);
    browser.run(&server, Lane::Other, adopt).await
}

pub async fn adopt_own_shelf(server: State, browser: Browser) -> Answer<Json<()>> {
    browser
        .run(&server, Lane::Other, archive::adopt_own_shelf)
        .await
}

impl FromRequestParts<Arc<Server>> for Browser {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        let Device(device) = Device::from_request_parts(request, server).await?;
        let IsTeacher(is_teacher) = IsTeacher::from_request_parts(request, server).await?;
        Ok(Self { device, is_teacher })
    }
}

impl Browser {
    async fn read<T: DeserializeOwned>(&self, body: Body) -> Answer<T> {
        let limit = if self.is_teacher {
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
        self,
        server: &Arc<Server>,
        lane: Lane,
        work: impl Fn(&mut Solo) -> Result<T> + Clone + Send + 'static,
    ) -> Answer<Json<T>> {
        let run = move |server: &Server, tx: &mut Transaction| {
            let is_new = Roster::load(tx, &self.device)?.ids.is_empty();
            let shelf = if self.is_teacher {
                TEACHER
            } else {
                &self.device
            };
            let client = Client {
                shelf: shelf.to_owned(),
                ..server.client(&self.device)
            };
            let value = client.run(tx, &work)?;
            if is_new && tx.has_writes() && !server.newcomers.lock().admit(Instant::now()) {
                return Err(Error::Fault(Message {
                    code: "too-many-players".to_owned(),
                    text: say!("too-many-players"),
                }));
            }
            Ok(value)
        };
        server.transact(lane, run).await.map(Json)
    }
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
