//! The teacher's routes for rooms.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Response;
use game::links::Shareable;
use game::review::ReviewScreen;
use school::lessons::{Act, LessonPlan, RoomEntry, Wall, Welcome};
use store::system;

use crate::auth::TEACHER;
use crate::clock;
use crate::lanes::Lane;
use crate::news::Topic;
use crate::problem::Answer;
use crate::state::State;
use crate::watch::{Viewer, watch};

/// The least time between two pictures of a busy room.
const FRAME: Duration = Duration::from_millis(200);

pub async fn list(server: State) -> Answer<Json<Vec<RoomEntry>>> {
    let rooms = server
        .transact(Lane::Other, |server, tx| server.rooms.all(tx))
        .await?;
    let entries = rooms.iter().map(|room| RoomEntry::new(room, clock::now()));
    Ok(Json(entries.collect()))
}

/// Begins a game in the room that the path names, or else in a new one. Returns the room's code.
pub async fn begin_game(
    server: State,
    code: Option<Path<String>>,
    Json(plan): Json<LessonPlan>,
) -> Answer<Json<String>> {
    // Dealing may take seconds, so it comes before the transaction that changes the room.
    let to_deal = plan.clone();
    let rounds = server
        .transact(Lane::Other, move |server, tx| {
            server.client(TEACHER).run(tx, |solo| to_deal.deal(solo))
        })
        .await?;
    let rounds = Arc::new(rounds);
    let code = code.map(|Path(code)| code);
    let code = server
        .transact(Lane::Other, move |server, tx| {
            let dice = &mut system::dice();
            server.rooms.begin_game(
                tx,
                code.as_deref(),
                &plan,
                rounds.clone(),
                clock::now(),
                dice,
            )
        })
        .await?;
    server.news.announce(Topic::Lesson, &code);
    Ok(Json(code))
}

pub async fn wall(
    server: State,
    Path(code): Path<String>,
    Query(Viewer { picture, unlike }): Query<Viewer>,
) -> Answer<Response> {
    watch(server, &code, unlike, FRAME, move |room| {
        Ok((
            Wall::new(room, picture, None, clock::now())?,
            Topic::Progress,
        ))
    })
    .await
}

pub async fn act(
    server: State,
    Path(code): Path<String>,
    Query(viewer): Query<Viewer>,
    Json(act): Json<Act>,
) -> Answer<Json<Wall>> {
    let now = clock::now();
    let (room, objection) = server
        .change_room(Lane::Other, &code, move |room| room.act(&act, now))
        .await?;
    server.news.announce(Topic::Lesson, &code);
    let draw = move || Wall::new(&room, viewer.picture, objection, now);
    server.run(Lane::Other, draw).await.map(Json)
}

pub async fn review(server: State, Path(code): Path<String>) -> Answer<Json<ReviewScreen>> {
    let room = server.room(&code)?;
    let search = move || room.board()?.review();
    server.run(Lane::Other, search).await.map(Json)
}

/// The way in by each address that the server has, the likeliest first.
pub async fn invitation(server: State, Path(code): Path<String>) -> Answer<Json<Vec<Welcome>>> {
    let key = &server.room(&code)?.state.key;
    let welcome = |url| Welcome {
        code: Shareable::new(format!("{url}/#/join/{code}/{key}")),
        url,
        advice: server.addresses.advice(),
    };
    Ok(Json(
        server.addresses.urls().into_iter().map(welcome).collect(),
    ))
}

/// Leaves no trace of the room's pupils.
pub async fn delete(server: State, Path(code): Path<String>) -> Answer<()> {
    let room = code.clone();
    server
        .transact(Lane::Other, move |server, tx| {
            server.rooms.delete(tx, &room)
        })
        .await?;
    server.news.announce(Topic::Lesson, &code);
    let database = Arc::clone(&server.database);
    let empty_log = move || {
        if database.empty_log().is_err() {
            // Another program is using the log, and the teacher need not wait for it. If it takes
            // too long, the hourly chores empty the log.
            thread::spawn(move || store::patiently(|| database.empty_log()));
        }
        Ok(())
    };
    server.run(Lane::Other, empty_log).await
}
