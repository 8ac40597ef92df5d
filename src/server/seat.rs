//! `/api/game`: a pupil's present round. A token without a seat is the first release's lone player.

use axum::Json;
use axum::extract::Query;
use axum::response::Response;
use game::Fault;
use game::deal::Picture;
use game::screen::{ReviewScreen, Screen};
use game::session::{Command, ExpectedState};
use serde::Deserialize;

use super::auth::Device;
use super::changes::{Topic, Watch};
use super::gates::Gate;
use super::problem::Answer;
use super::{Server, State, first_release, limits};

#[derive(Clone, Copy, Deserialize)]
pub struct Look {
    #[serde(default)]
    pub picture: Picture,
}

#[derive(Deserialize)]
pub struct Attempt {
    #[serde(flatten)]
    pub expected: ExpectedState,
    pub command: Command,
}

pub async fn show(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Query(watch): Query<Watch>,
) -> Answer<Response> {
    server
        .watch(watch, limits::SECOND, move |server| {
            see(server, &device, look)
        })
        .await
}

pub async fn make_move(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Json(attempt): Json<Attempt>,
) -> Answer<Json<Screen>> {
    let Some(mut seat) = server.class().seat(&device.0)? else {
        return first_release::move_alone(server, device, look, attempt).await;
    };
    let gate = if seat.room.rules.together {
        Some(Gate::Room(seat.room.code.clone()))
    } else {
        Gate::of(seat.session.deal())
    };
    let work = move |server: &Server| {
        let Attempt { expected, command } = &attempt;
        let refusal = server.class().play(&mut seat, expected, command)?;
        let code = seat.room.code.clone();
        let has_board_moved = seat.room.rules.together && !expected.is_of(&seat.session);
        server.changes.announce(if has_board_moved {
            Topic::Lesson(code)
        } else {
            Topic::Progress(code)
        });
        Ok(Json(Screen::seated(
            server.class(),
            &seat,
            look.picture,
            refusal,
        )?))
    };
    server.run_inline_or_queued(gate, work).await
}

pub async fn next_round(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Json(expected): Json<ExpectedState>,
) -> Answer<Json<Screen>> {
    let work = move |server: &Server| {
        if let Some(seat) = server.class().seat(&device.0)? {
            server.class().next_round(seat, &expected)?;
        }
        let (screen, _) = see(server, &device, look)?;
        Ok(Json(screen))
    };
    server.blocking(work).await
}

pub async fn review(server: State, device: Device) -> Answer<Json<ReviewScreen>> {
    let mut game = match server.class().seat(&device.0)? {
        Some(seat) => seat.session,
        None => first_release::find_game(&server, &device, None)?,
    };
    let gate = Gate::List(game.deal().terms.list.clone());
    let work = move |_: &Server| {
        let review = game.review().ok_or(Fault::NothingToReview)?;
        Ok(Json(ReviewScreen::new(&review)))
    };
    server.search(gate, work).await
}

/// The screen, and the changes that may alter it.
fn see(server: &Server, device: &Device, look: Look) -> Answer<(Screen, Option<Topic>)> {
    let Some(seat) = server.class().seat(&device.0)? else {
        return Ok((first_release::show_alone(server, device, look)?, None));
    };
    let screen = Screen::seated(server.class(), &seat, look.picture, None)?;
    let topic = if screen.has_standing() {
        Topic::Progress(seat.room.code)
    } else {
        Topic::Lesson(seat.room.code)
    };
    Ok((screen, Some(topic)))
}
