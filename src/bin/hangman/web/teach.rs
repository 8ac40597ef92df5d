//! The teacher's routes for lists and rooms.

use std::str::FromStr;
use std::sync::Arc;

use anyhow::anyhow;
use axum::Json;
use axum::body::{self, Body};
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use evil_hangman::Alphabet;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::catalogue::Choice;
use super::gates::Gate;
use super::problem::{Answer, Problem};
use super::{Server, State, limits};
use crate::launch::Setup;
use crate::lists::{ReadOptions, WordList};
use crate::session::class::Rules;
use crate::session::deal_rounds;
use crate::store::Room;

/// How to read the request's body, if it is a list. The server keeps no upload: the page sends it
/// once to see how it reads, and again to open a room.
#[derive(Deserialize)]
pub struct Upload {
    file: Option<String>,
    lang: Option<String>,
    encoding: Option<String>,
    columns: Option<String>,
}

#[derive(Deserialize)]
pub struct Plan {
    rounds: usize,
}

pub async fn preview(
    server: State,
    Query(choice): Query<Choice>,
    Query(upload): Query<Upload>,
    body: Body,
) -> Answer<Json<Value>> {
    let (setup, bytes) = (choice.setup(&server)?, receive(body).await?);
    let work = move |_: &Server| Ok(Json(upload.read(bytes, &setup)?.report().preview()));
    server.search(Gate::Upload, work).await
}

pub async fn open(
    server: State,
    Query(choice): Query<Choice>,
    Query(upload): Query<Upload>,
    Query(plan): Query<Plan>,
    Query(rules): Query<Rules>,
    body: Body,
) -> Answer<Json<Value>> {
    let (setup, bytes) = (choice.setup(&server)?, receive(body).await?);
    let work = move |server: &Server| {
        if server.store.rooms()?.len() >= limits::ROOMS {
            let most = limits::ROOMS;
            return Err(Problem::conflict(format!(
                "The server keeps {most} rooms. Delete one first."
            )));
        }
        let list = upload.read(bytes, &setup)?;
        let rounds = deal_rounds(&setup.settings, &list, plan.rounds, limits::ROUNDS)
            .map_err(Problem::unusable)?;
        Ok(Json(
            json!({ "code": server.store.open_room(&rounds, rules)? }),
        ))
    };
    server.search(Gate::Upload, work).await
}

pub async fn rooms(server: State) -> Answer<Json<Vec<Room>>> {
    server
        .blocking(|server| Ok(Json(server.store.rooms()?)))
        .await
}

pub async fn invitation(server: State, Path(code): Path<String>) -> Answer<Json<Value>> {
    let room = server.blocking(move |server| server.room(&code)).await?;
    let url = server.addresses.url();
    let link = format!("{url}/#/join/{}/{}", room.code, room.key);
    let qr = QrCode::new(&link)
        .map_err(|error| anyhow!(error))?
        .render::<svg::Color>()
        .build();
    Ok(Json(
        json!({ "url": url, "link": link, "qr": qr, "private": server.addresses.is_private() }),
    ))
}

pub async fn close(server: State, Path(code): Path<String>) -> Answer<()> {
    server
        .blocking(move |server| Ok(server.store.close_room(&code)?))
        .await
}

pub async fn delete(server: State, Path(code): Path<String>) -> Answer<()> {
    server
        .blocking(move |server| Ok(server.store.delete_room(&code)?))
        .await
}

pub async fn remove_pupil(server: State, Path((code, id)): Path<(String, i64)>) -> Answer<()> {
    server
        .blocking(move |server| Ok(server.store.remove_pupil(&code, id)?))
        .await
}

impl Server {
    pub fn room(&self, code: &str) -> Answer<Room> {
        self.store
            .room(code)?
            .ok_or_else(|| Problem::not_found("There is no such room."))
    }
}

async fn receive(body: Body) -> Answer<Vec<u8>> {
    let too_large = |_| {
        let most = limits::UPLOAD_BYTES >> 20;
        let refusal =
            format!("An upload may be {most} MiB. Name a larger list after `hangman serve`.");
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, refusal)
    };
    Ok(body::to_bytes(body, limits::UPLOAD_BYTES)
        .await
        .map_err(too_large)?
        .into())
}

impl Upload {
    /// The uploaded list, or else the chosen one.
    fn read(&self, bytes: Vec<u8>, setup: &Setup) -> Answer<Arc<WordList>> {
        let Some(name) = &self.file else {
            return setup.list().map_err(Problem::unusable);
        };
        let options = ReadOptions {
            language: self.lang.as_deref().and_then(Alphabet::for_language),
            encoding: parse(self.encoding.as_deref())?,
            columns: parse(self.columns.as_deref())?,
            skip_capitalised: false,
        };
        WordList::parse(name, bytes, &options)
            .map(Arc::new)
            .map_err(Problem::unusable)
    }
}

fn parse<T: FromStr<Err = String>>(typed: Option<&str>) -> Answer<Option<T>> {
    typed.map(str::parse).transpose().map_err(Problem::unusable)
}
