//! `/api/game`: the game that a token reaches. For a pupil that is the current round, and for
//! anybody else the latest that they began.

use axum::Json;
use axum::extract::Query;
use axum::response::Response;
use evil_hangman::play::Fault;
use evil_hangman::play::class::Seat;
use evil_hangman::play::deal::Picture;
use evil_hangman::play::screen::{ReviewScreen, Screen};
use evil_hangman::play::session::{Command, Quote, Refusal, Session};
use serde::Deserialize;

use super::auth::Device;
use super::changes::{Topic, Watch};
use super::gates::Gate;
use super::problem::Answer;
use super::{Server, State, limits};

#[derive(Clone, Copy, Deserialize)]
pub struct Look {
    #[serde(default)]
    pub picture: Picture,
}

#[derive(Deserialize)]
pub struct Attempt {
    #[serde(flatten)]
    quote: Quote,
    command: Command,
}

enum Current {
    Seated(Box<Seat>),
    Alone(Box<Session>),
}

pub async fn show(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Query(watch): Query<Watch>,
) -> Answer<Response> {
    let see = move |server: &Server| {
        let current = Current::of(server, &device, None)?;
        let screen = current.screen(server, look, None)?;
        let topic = if screen.has_standing() {
            Topic::Progress
        } else {
            Topic::Lesson
        };
        Ok((screen, current.code().map(topic)))
    };
    server.watch(watch, limits::SECOND, see).await
}

pub async fn make_move(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Json(Attempt { quote, command }): Json<Attempt>,
) -> Answer<Json<Screen>> {
    let game = quote.game.clone();
    let load = move |server: &Server| Current::weigh(server, &device, Some(&game));
    let work = move |server: &Server, mut current| {
        let refusal = match &mut current {
            Current::Alone(session) => server.solo(&session.player.device.clone(), "", |solo| {
                Ok(solo.play_quoted(session, &quote, &command).err())
            })?,
            Current::Seated(seat) => {
                let refusal = server.class().play(seat, &quote, &command)?;
                let is_for_all = seat.room.rules.together && !quote.is_of(&seat.session);
                server.changes.announce(if is_for_all {
                    Topic::Lesson
                } else {
                    Topic::Progress
                }(seat.room.code.clone()));
                refusal
            }
        };
        current.screen(server, look, refusal).map(Json)
    };
    server.weighed(load, work).await
}

pub async fn next_round(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Json(quote): Json<Quote>,
) -> Answer<Json<Screen>> {
    let work = move |server: &Server| {
        if let Current::Seated(seat) = Current::of(server, &device, None)? {
            server.class().next_round(*seat, &quote)?;
        }
        Current::of(server, &device, None)?
            .screen(server, look, None)
            .map(Json)
    };
    server.blocking(work).await
}

pub async fn review(server: State, device: Device) -> Answer<Json<ReviewScreen>> {
    let work = |_: &Server, mut current: Current| {
        let review = current.session().review().ok_or(Fault::NothingToReview)?;
        Ok(Json(ReviewScreen::new(&review)))
    };
    server
        .weighed(move |server| Current::weigh(server, &device, None), work)
        .await
}

impl Current {
    /// A player who is alone may name an earlier game.
    fn of(server: &Server, Device(device): &Device, game: Option<&str>) -> Answer<Self> {
        if let Some(seat) = server.class().seat(device)? {
            return Ok(Self::Seated(Box::new(seat)));
        }
        let found = server.solo(device, "", |solo| {
            match game.and_then(|id| solo.game(id).ok()) {
                None => Ok(solo.games(1, |_| true)?.pop()),
                named => Ok(named),
            }
        });
        Ok(Self::Alone(Box::new(found?.ok_or(Fault::NoSuchGame)?)))
    }

    fn weigh(server: &Server, device: &Device, game: Option<&str>) -> Answer<(Self, Option<Gate>)> {
        let mut current = Self::of(server, device, game)?;
        let gate = match &current {
            Self::Seated(seat) if seat.room.rules.together => current.code().map(Gate::Room),
            _ => Gate::of(current.session().deal()),
        };
        Ok((current, gate))
    }

    fn session(&mut self) -> &mut Session {
        match self {
            Self::Seated(seat) => &mut seat.session,
            Self::Alone(session) => session,
        }
    }

    fn code(&self) -> Option<String> {
        match self {
            Self::Seated(seat) => Some(seat.room.code.clone()),
            Self::Alone(_) => None,
        }
    }

    fn screen(
        &self,
        server: &Server,
        Look { picture }: Look,
        refusal: Option<Refusal>,
    ) -> Answer<Screen> {
        match self {
            Self::Seated(seat) => Ok(Screen::seated(server.class(), seat, picture, refusal)?),
            Self::Alone(session) => {
                let player = &session.player;
                server.solo(&player.device, player.name.as_str(), |solo| {
                    Ok(Screen::alone(solo, session, picture, refusal))
                })
            }
        }
    }
}
