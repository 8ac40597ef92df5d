//! A pupil's game in a room.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::Query;
use axum::response::Response;
use game::Result;
use game::review::ReviewScreen;
use game::session::{Command, ExpectedState};
use game::storage::Transaction;
use school::lessons::{Room, Rooms, SeatScreen};
use serde::Deserialize;
use store::system;

use crate::auth::Device;
use crate::clock;
use crate::lanes::Lane;
use crate::news::Topic;
use crate::problem::Answer;
use crate::state::{Server, State};
use crate::watch::{Viewer, watch};

/// The least time between two reports of a pupil's place in a busy room.
const PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Deserialize)]
pub struct SeatMove {
    expected: ExpectedState,
    command: Command,
}

pub async fn show(
    server: State,
    Device(seat): Device,
    Query(viewer): Query<Viewer>,
) -> Answer<Response> {
    let Viewer { picture, unlike } = viewer;
    let look = move |server: &Server, tx: &mut Transaction| {
        let room = room_of(server, tx, &seat)?;
        let screen = SeatScreen::new(
            &room,
            Some(room.seated(&seat)?),
            picture,
            None,
            clock::now(),
        )?;
        let code = room.state.code.clone();
        // Only a screen that shows a place depends on the others' moves.
        let topic = match screen.standing {
            Some(_) => Topic::Progress(code),
            None => Topic::Lesson(code),
        };
        Ok((screen, topic))
    };
    watch(&server, unlike, PAUSE, look).await
}

pub async fn play(
    server: State,
    Device(seat): Device,
    Query(viewer): Query<Viewer>,
    Json(SeatMove { expected, command }): Json<SeatMove>,
) -> Answer<Json<SeatScreen>> {
    let before = room_of(&server, &Transaction::new(&server.store()), &seat)?;
    let code = before.state.code.clone();
    let lane = Lane::of(&before.round(before.round_of(before.seated(&seat)?)).deal);
    let now = clock::now();

    let own_seat = seat.clone();
    let mut worked_out = None;
    let make_move = move |server: &Server, tx: &mut Transaction| {
        server.rooms.change(tx, &code, &mut system::dice(), |room| {
            room.play(&own_seat, &expected, &command, now, &mut worked_out)
        })
    };
    let (room, objection) = server.transact(lane, make_move).await?;

    let code = room.state.code.clone();
    if room.state.together.moves == before.state.together.moves {
        server.news.announce(Topic::Progress(code));
    } else {
        server.news.announce(Topic::Lesson(code));
    }
    // Drawing may search too, and is left out of the transaction so that it causes no conflict.
    let draw = move || {
        SeatScreen::new(
            &room,
            Some(room.seated(&seat)?),
            viewer.picture,
            objection,
            now,
        )
    };
    Ok(Json(server.run(lane, draw).await??))
}

pub async fn next_round(
    server: State,
    Device(seat): Device,
    Query(Viewer { picture, .. }): Query<Viewer>,
    Json(expected): Json<ExpectedState>,
) -> Answer<Json<SeatScreen>> {
    let go_on = move |server: &Server, tx: &mut Transaction| {
        let code = Rooms::code_of_seat(tx, &seat)?;
        let now = clock::now();
        let (room, ()) = server
            .rooms
            .change(tx, &code, &mut system::dice(), |room| {
                room.next_round(&seat, &expected, now)
            })?;
        SeatScreen::new(&room, Some(room.seated(&seat)?), picture, None, now)
    };
    server.transact(Lane::Inline, go_on).await.map(Json)
}

pub async fn review(server: State, Device(seat): Device) -> Answer<Json<ReviewScreen>> {
    let search = move |server: &Server, tx: &mut Transaction| {
        let room = room_of(server, tx, &seat)?;
        room.game_of(room.seated(&seat)?)?.review()
    };
    server.transact(Lane::Moves, search).await.map(Json)
}

fn room_of(server: &Server, tx: &Transaction, seat: &str) -> Result<Arc<Room>> {
    server.rooms.get(tx, &Rooms::code_of_seat(tx, seat)?)
}
