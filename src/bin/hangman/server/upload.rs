//! Routes whose body is a word list's file. The server keeps no upload.

use std::sync::Arc;

use anyhow::Result;
use axum::Json;
use axum::body::{self, Body};
use axum::extract::Query;
use axum::http::StatusCode;
use evil_hangman::play::class::Rules;
use evil_hangman::play::deal::Settings;
use evil_hangman::play::lists::upload::{self, Reading, Upload};
use evil_hangman::play::lists::{ReadOptions, WordList};
use evil_hangman::play::solo::Shelf;
use evil_hangman::{Alphabet, say};
use serde::Deserialize;
use serde_json::{Value, json};

use super::auth::{Device, TEACHER};
use super::gates::Gate;
use super::problem::{Answer, Problem};
use super::solo::Choice;
use super::{Server, State, limits};
use crate::system;

#[derive(Deserialize)]
pub struct Flags {
    /// An [`Upload`] as JSON.
    upload: String,
}

/// How to read the request's body, if it is a list.
#[derive(Deserialize)]
pub struct File {
    file: Option<String>,
    lang: Option<String>,
    encoding: Option<String>,
    columns: Option<String>,
}

#[derive(Deserialize)]
pub struct Length {
    rounds: usize,
}

/// The page sends back the list that this returns, so a game has just the words that were shown.
pub async fn read(
    server: State,
    _: Device,
    Query(flags): Query<Flags>,
    body: Body,
) -> Answer<Json<Reading>> {
    let how: Upload = serde_json::from_str(&flags.upload).map_err(anyhow::Error::new)?;
    let bytes = receive(body, limits::UPLOAD_BYTES).await?;
    server
        .search(Gate::Upload, move |_| Ok(Json(upload::read(&how, bytes)?)))
        .await
}

pub async fn preview(
    server: State,
    Query(choice): Query<Choice>,
    Query(file): Query<File>,
    body: Body,
) -> Answer<Json<Value>> {
    let bytes = receive(body, limits::UPLOAD_BYTES).await?;
    let work = move |server: &Server| {
        Ok(Json(
            file.list(server, bytes, &choice.settings())?
                .report()
                .preview(),
        ))
    };
    server.search(Gate::Upload, work).await
}

pub async fn open(
    server: State,
    Query(choice): Query<Choice>,
    Query(file): Query<File>,
    Query(Length { rounds }): Query<Length>,
    Query(rules): Query<Rules>,
    body: Body,
) -> Answer<Json<Value>> {
    let (settings, bytes) = (
        choice.settings(),
        receive(body, limits::UPLOAD_BYTES).await?,
    );
    let work = move |server: &Server| {
        let list = file.list(server, bytes, &settings)?;
        let code = server
            .class()
            .open(&settings, &list, rounds, rules, &mut system::dice())?;
        Ok(Json(json!({ "code": code })))
    };
    server.search(Gate::Upload, work).await
}

pub async fn receive(body: Body, limit: usize) -> Answer<Vec<u8>> {
    let too_large = |_| {
        Problem::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            say!("upload-too-large", mebibytes = limit >> 20),
        )
    };
    Ok(body::to_bytes(body, limit).await.map_err(too_large)?.into())
}

impl File {
    /// The uploaded list, or else the chosen one.
    fn list(&self, server: &Server, bytes: Vec<u8>, settings: &Settings) -> Result<Arc<WordList>> {
        let Some(name) = &self.file else {
            return Shelf::new(&server.store, &server.files, TEACHER).list(settings);
        };
        let options = ReadOptions {
            language: self.lang.as_deref().and_then(Alphabet::for_language),
            encoding: self
                .encoding
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(anyhow::Error::msg)?,
            columns: self
                .columns
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(anyhow::Error::msg)?,
            ..ReadOptions::default()
        };
        WordList::parse(name, bytes, &options).map(Arc::new)
    }
}
