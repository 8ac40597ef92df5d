//! The teacher's routes for rooms.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query};
use dice::digest;
use game::class::{Act, Plan, Rooms};
use game::screen::{ReviewScreen, RoomEntry, Shareable, Wall, Welcome};
use game::session::Refusal;
use game::solo::Shelf;
use game::{Fault, Result};
use lists::WordList;
use serde::Deserialize;

use super::auth::TEACHER;
use super::changes::Topic;
use super::gates::Gate;
use super::problem::Answer;
use super::seat::Look;
use super::{Server, State};
use crate::system;

#[derive(Deserialize)]
pub struct Address {
    url: Option<String>,
}

#[derive(Deserialize)]
pub struct Lesson {
    #[serde(flatten)]
    plan: Plan,
    /// The token of the browser that keeps the list, if it is not among the teacher's own.
    browser: Option<String>,
}

impl Lesson {
    fn list(&self, server: &Server) -> Result<Arc<WordList>> {
        let keeper = self.browser.as_deref().map_or(TEACHER.to_owned(), digest);
        Shelf::new(&server.store, &server.files, &keeper).list(&self.plan.settings)
    }
}

/// Returns the room's code.
pub async fn open(server: State, Json(lesson): Json<Lesson>) -> Answer<Json<String>> {
    let work = move |server: &Server| {
        let (list, dice) = (lesson.list(server)?, &mut system::dice());
        Ok(server.class().open(&lesson.plan, &list, dice)?)
    };
    server.search(Gate::Upload, work).await.map(Json)
}

pub async fn next_game(
    server: State,
    Path(code): Path<String>,
    Json(lesson): Json<Lesson>,
) -> Answer<Json<String>> {
    let work = move |server: &Server| {
        let (list, dice) = (lesson.list(server)?, &mut system::dice());
        server.class().next_game(&code, &lesson.plan, &list, dice)?;
        server.changes.announce(Topic::Lesson(code.clone()));
        Ok(code)
    };
    server.search(Gate::Upload, work).await.map(Json)
}

pub async fn rooms(server: State) -> Answer<Json<Vec<RoomEntry>>> {
    let list = |server: &Server| Ok(RoomEntry::all(server.class())?);
    server.blocking(list).await.map(Json)
}

pub async fn invitation(
    server: State,
    Path(code): Path<String>,
    Query(chosen): Query<Address>,
) -> Answer<Json<Welcome>> {
    let room = server
        .blocking(move |server| Ok(server.class().room(&code)?))
        .await?;
    let urls = server.addresses.urls();
    let url = chosen
        .url
        .filter(|url| urls.contains(url))
        .unwrap_or_else(|| urls[0].clone());
    Ok(Json(Welcome {
        code: Shareable::new(format!("{url}/#/join/{}/{}", room.code, room.key)),
        url,
        urls,
        private: server.addresses.is_private(),
        advice: server.addresses.advice(),
    }))
}

pub async fn act(
    server: State,
    Path(code): Path<String>,
    Query(look): Query<Look>,
    Json(act): Json<Act>,
) -> Answer<Json<Wall>> {
    let work = move |server: &Server, code: &str| {
        Ok(Wall::new(
            server.class(),
            code,
            look.picture,
            server.act(code, &act)?,
        )?)
    };
    server
        .search(Gate::Room(code.clone()), move |server| work(server, &code))
        .await
        .map(Json)
}

pub async fn review(server: State, Path(code): Path<String>) -> Answer<Json<ReviewScreen>> {
    let gate = Gate::List(code.clone());
    let work = move |server: &Server| {
        let class = server.class();
        let review = class
            .board(&class.room(&code)?)?
            .review()
            .ok_or(Fault::NothingToReview)?;
        Ok(Json(ReviewScreen::new(&review)))
    };
    server.search(gate, work).await
}

pub async fn delete(server: State, Path(code): Path<String>) -> Answer<()> {
    let work = move |server: &Server| {
        server.store.drop_room(&code)?;
        server.changes.announce(Topic::Lesson(code));
        Ok(())
    };
    server.blocking(work).await
}

impl Server {
    pub(super) fn act(&self, code: &str, act: &Act) -> Answer<Option<Refusal>> {
        let refusal = self.class().act(code, act)?;
        self.changes.announce(Topic::Lesson(code.to_owned()));
        Ok(refusal)
    }
}
