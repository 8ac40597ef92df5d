//! A pupil's game in a room.

use std::time::Duration;

use axum::Json;
use axum::extract::Query;
use axum::response::Response;
use game::review::ReviewScreen;
use game::session::{Command, ExpectedState};
use school::lessons::SeatScreen;
use serde::Deserialize;

use crate::auth::Device;
use crate::clock;
use crate::lanes::Lane;
use crate::news::Topic;
use crate::problem::Answer;
use crate::state::State;
use crate::watch::{Viewer, watch};

/// The least time between two reports of a pupil's place in a busy room.
const PAUSE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub struct SeatMove {
    expected: ExpectedState,
    command: Command,
}

pub async fn show(
    server: State,
    Device(seat): Device,
    Query(Viewer { picture, unlike }): Query<Viewer>,
) -> Answer<Response> {
    let code = server
        .rooms
        .of_seat(&server.reader(), &seat)?
        .state
        .code
        .clone();
    watch(server, &code, unlike, PAUSE, move |room| {
        let screen = SeatScreen::new(room, Some(&seat), picture, None, clock::now())?;
        // Only a screen that shows a place depends on the others' moves.
        let topic = match screen.standing {
            Some(_) => Topic::Progress,
            None => Topic::Lesson,
        };
        Ok((screen, topic))
    })
    .await
}

pub async fn play(
    server: State,
    Device(seat): Device,
    Query(viewer): Query<Viewer>,
    Json(SeatMove { expected, command }): Json<SeatMove>,
) -> Answer<Json<SeatScreen>> {
    let before = server.rooms.of_seat(&server.reader(), &seat)?;
    let code = &before.state.code;
    let lane = Lane::of(&before.round(before.round_of(before.seated(&seat)?)).deal);
    let now = clock::now();

    let own_seat = seat.clone();
    let mut worked_out = None;
    let (room, objection) = server
        .change_room(lane, code, move |room| {
            room.play(&own_seat, &expected, &command, now, &mut worked_out)
        })
        .await?;
    if room.state.together.moves == before.state.together.moves {
        server.news.announce(Topic::Progress, code);
    } else {
        server.news.announce(Topic::Lesson, code);
    }
    // Drawing may search too, and is left out of the transaction so that it causes no conflict.
    let draw = move || SeatScreen::new(&room, Some(&seat), viewer.picture, objection, now);
    server.run(lane, draw).await.map(Json)
}

pub async fn next_round(
    server: State,
    Device(seat): Device,
    Query(viewer): Query<Viewer>,
    Json(expected): Json<ExpectedState>,
) -> Answer<Json<SeatScreen>> {
    let before = server.rooms.of_seat(&server.reader(), &seat)?;
    let now = clock::now();
    let (_, screen) = server
        .change_room(Lane::Inline, &before.state.code, move |room| {
            room.next_round(&seat, &expected, now)?;
            SeatScreen::new(room, Some(&seat), viewer.picture, None, now)
        })
        .await?;
    Ok(Json(screen))
}

pub async fn review(server: State, Device(seat): Device) -> Answer<Json<ReviewScreen>> {
    let room = server.rooms.of_seat(&server.reader(), &seat)?;
    let search = move || room.game_of(room.seated(&seat)?)?.review();
    server.run(Lane::Moves, search).await.map(Json)
}
