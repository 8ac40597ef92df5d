//! The teacher's routes for rooms.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Response;
use game::links::Shareable;
use game::review::ReviewScreen;
use game::storage::Transaction;
use school::lessons::{Act, LessonPlan, LessonRound, RoomEntry, Wall, Welcome};
use serde::Deserialize;
use store::system;

use crate::auth::TEACHER;
use crate::clock;
use crate::lanes::Lane;
use crate::news::Topic;
use crate::problem::Answer;
use crate::state::{Server, State};
use crate::watch::{Viewer, watch};

/// The least time between two pictures of a busy room.
const FRAME: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
pub struct ChosenAddress {
    url: Option<String>,
}

pub async fn list(server: State) -> Answer<Json<Vec<RoomEntry>>> {
    let read = |server: &Server, tx: &mut Transaction| server.rooms.all(tx);
    let rooms = server.transact(Lane::Other, read).await?;
    Ok(Json(
        rooms
            .iter()
            .map(|room| RoomEntry::new(room, clock::now()))
            .collect(),
    ))
}

/// Returns the room's code.
pub async fn open(server: State, Json(plan): Json<LessonPlan>) -> Answer<Json<String>> {
    let rounds = deal(&server, plan.clone()).await?;
    let open = move |server: &Server, tx: &mut Transaction| {
        server
            .rooms
            .open(tx, &plan, rounds.clone(), clock::now(), &mut system::dice())
    };
    server.transact(Lane::Other, open).await.map(Json)
}

/// Returns the room's code, as [`open`] does.
pub async fn next_game(
    server: State,
    Path(code): Path<String>,
    Json(plan): Json<LessonPlan>,
) -> Answer<Json<String>> {
    let rounds = deal(&server, plan.clone()).await?;
    let room = code.clone();
    let replace = move |server: &Server, tx: &mut Transaction| {
        server.rooms.next_game(
            tx,
            &room,
            &plan,
            rounds.clone(),
            clock::now(),
            &mut system::dice(),
        )
    };
    server.transact(Lane::Other, replace).await?;
    server.news.announce(Topic::Lesson(code.clone()));
    Ok(Json(code))
}

pub async fn wall(
    server: State,
    Path(code): Path<String>,
    Query(viewer): Query<Viewer>,
) -> Answer<Response> {
    let Viewer { picture, unlike } = viewer;
    let look = move |server: &Server, tx: &mut Transaction| {
        let wall = Wall::new(&*server.rooms.get(tx, &code)?, picture, None, clock::now())?;
        Ok((wall, Topic::Progress(code.clone())))
    };
    watch(&server, unlike, FRAME, look).await
}

pub async fn act(
    server: State,
    Path(code): Path<String>,
    Query(viewer): Query<Viewer>,
    Json(act): Json<Act>,
) -> Answer<Json<Wall>> {
    let now = clock::now();
    let change = move |server: &Server, tx: &mut Transaction| {
        server
            .rooms
            .change(tx, &code, &mut system::dice(), |room| room.act(&act, now))
    };
    let (room, objection) = server.transact(Lane::Other, change).await?;
    server.news.announce(Topic::Lesson(room.state.code.clone()));
    let draw = move || Wall::new(&room, viewer.picture, objection, now);
    Ok(Json(server.run(Lane::Other, draw).await??))
}

pub async fn review(server: State, Path(code): Path<String>) -> Answer<Json<ReviewScreen>> {
    let search =
        move |server: &Server, tx: &mut Transaction| server.rooms.get(tx, &code)?.board()?.review();
    server.transact(Lane::Other, search).await.map(Json)
}

pub async fn invitation(
    server: State,
    Path(code): Path<String>,
    Query(chosen): Query<ChosenAddress>,
) -> Answer<Json<Welcome>> {
    let room = server
        .rooms
        .get(&Transaction::new(&server.store()), &code)?;
    let urls = server.addresses.urls();
    let url = chosen
        .url
        .filter(|url| urls.contains(url))
        .unwrap_or(urls[0].clone());
    Ok(Json(Welcome {
        code: Shareable::new(format!("{url}/#/join/{code}/{}", room.state.key)),
        url,
        urls,
        advice: server.addresses.advice(),
    }))
}

/// Leaves no trace of the room's pupils.
pub async fn delete(server: State, Path(code): Path<String>) -> Answer<()> {
    let room = code.clone();
    let delete = move |server: &Server, tx: &mut Transaction| server.rooms.delete(tx, &room);
    server.transact(Lane::Other, delete).await?;
    server.news.announce(Topic::Lesson(code));
    let database = Arc::clone(&server.database);
    let emptied = server.run(Lane::Other, move || database.empty_log());
    if emptied.await?.is_err() {
        // Another program is using the log, and the teacher need not wait for it. If it takes too
        // long, the hourly chores empty the log.
        let database = Arc::clone(&server.database);
        tokio::task::spawn_blocking(move || store::patiently(|| database.empty_log()));
    }
    Ok(())
}

/// Dealing may take seconds, so it comes before the transaction that changes the room.
async fn deal(server: &Arc<Server>, plan: LessonPlan) -> Answer<Arc<Vec<LessonRound>>> {
    let deal = move |server: &Server, tx: &mut Transaction| {
        server.client(TEACHER).run(tx, |solo| plan.deal(solo))
    };
    server.transact(Lane::Other, deal).await.map(Arc::new)
}
