//! A player's routes. A token reaches one game: a pupil's current round, or else the latest game
//! that the browser began.

use axum::Json;
use axum::extract::Query;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::auth::Device;
use super::catalogue::Choice;
use super::gates::Gate;
use super::problem::{Answer, Problem};
use super::screen::Screen;
use super::{Server, State, limits};
use crate::session::wording::{self, review, scores};
use crate::session::{Command, Name, Picture, Player, Session, Step};
use crate::store::{self, Seat};

const CLOSED: &str = "The teacher has closed this room.";

#[derive(Clone, Copy, Deserialize)]
pub struct Look {
    #[serde(default)]
    picture: Picture,
}

#[derive(Deserialize)]
pub struct Who {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
pub struct NewGame {
    #[serde(flatten)]
    who: Who,
    #[serde(flatten)]
    choice: Choice,
}

/// The state that the page saw. If that is not the present one, the request is a repeat or comes
/// from a stale tab, and changes nothing.
#[derive(Deserialize)]
pub struct Seen {
    game: String,
    moves: usize,
}

#[derive(Deserialize)]
pub struct Move {
    #[serde(flatten)]
    seen: Seen,
    command: Command,
}

struct Current {
    session: Session,
    seat: Option<Seat>,
}

pub async fn begin(
    server: State,
    Device(device): Device,
    Query(look): Query<Look>,
    Json(new): Json<NewGame>,
) -> Answer<Json<Screen>> {
    let name = new.who.name()?;
    let setup = new.choice.setup(&server)?;
    let list = setup.file.as_ref().map(|file| file.name().to_owned());
    let turn = server.gates.enter(Gate::Device(device.clone())).await?;
    let work = move |server: &Server| {
        let _turn = turn;
        if server.store.other_browsers(&device, limits::HOUR)? >= limits::SOLO_PLAYERS_AN_HOUR {
            let refusal = "The server has as many players as it takes in an hour. Try again later.";
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, refusal));
        }
        let (player, list) = (
            Player { name, device },
            setup.list().map_err(Problem::unusable)?,
        );
        let session = store::begin(Some(&server.store), &player, &setup.settings, &list);
        let session = session.map_err(Problem::unusable)?;
        server.store.keep(&session)?;
        Current {
            session,
            seat: None,
        }
        .screen(server, look)
    };
    server.search(Gate::Dealing(list), work).await
}

pub async fn show(server: State, device: Device, Query(look): Query<Look>) -> Answer<Json<Screen>> {
    server
        .blocking(move |server| Current::of(server, &device)?.screen(server, look))
        .await
}

pub async fn make_move(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Json(Move { seen, command }): Json<Move>,
) -> Answer<Json<Screen>> {
    let turn = server.gates.enter(Gate::Device(device.0.clone())).await?;
    let mut current = server
        .blocking(move |server| Current::of(server, &device))
        .await?;
    let gate = current.gate();
    let work = move |server: &Server| {
        let _turn = turn;
        let objection = if current.is(&seen) {
            current.apply(server, &command)?
        } else {
            None
        };
        let mut screen = current.screen(server, look)?;
        screen.objection = objection;
        Ok(screen)
    };
    server.search(gate, work).await
}

pub async fn next_round(
    server: State,
    device: Device,
    Query(look): Query<Look>,
    Json(seen): Json<Seen>,
) -> Answer<Json<Screen>> {
    let turn = server.gates.enter(Gate::Device(device.0.clone())).await?;
    let work = move |server: &Server| {
        let (_turn, current) = (turn, Current::of(server, &device)?);
        if let Some(seat) = &current.seat
            && current.is(&seen)
            && current.session.is_over()
            && seat.round < seat.room.rounds
            && !seat.room.closed
        {
            server.store.next_round(seat)?;
        }
        Current::of(server, &device)?.screen(server, look)
    };
    server.blocking(work).await
}

pub async fn review(server: State, device: Device) -> Answer<Json<Value>> {
    let mut current = server
        .blocking(move |server| Current::of(server, &device))
        .await?;
    let review = server
        .search(current.gate(), move |_| Ok(current.session.review()))
        .await?;
    let review =
        review.ok_or_else(|| Problem::conflict("A review follows a finished evil game."))?;
    let step = |(number, step): (usize, &Step)| {
        json!({
            "cells": review::row(number, step),
            "guess": if step.turn.whole_word { "…" } else { &step.turn.guess },
            "sentence": review::sentence(number, step),
            "words": step.words,
            "share": review.share_left(step.words),
            "gave_away": step.gave_away > 0,
            "lost_here": review.verdict.lost_at() == Some(number),
        })
    };
    Ok(Json(json!({
        "opening": review::opening(&review),
        "verdict": review::verdict(&review),
        "columns": review::COLUMNS,
        "steps": Vec::from_iter((1..).zip(&review.steps).map(step)),
    })))
}

pub async fn scores(server: State, Query(who): Query<Who>) -> Answer<Json<Value>> {
    let name = who.name()?;
    let all = server
        .blocking(move |server| Ok(server.store.scores(Some(&name))?))
        .await?;
    let filled = all.boards.iter().filter(|(_, top)| !top.is_empty());
    let boards = filled.map(|&(board, ref top)| {
        json!({ "heading": scores::heading(board), "columns": scores::columns(board), "rows": scores::rows(top) })
    });
    let bar = |(over, wins)| json!({ "label": wording::over_par(over), "wins": wins });
    Ok(Json(json!({
        "boards": Vec::from_iter(boards),
        "summary": scores::summary(&all.statistics),
        "histogram": Vec::from_iter(all.statistics.histogram().into_iter().map(bar)),
    })))
}

impl Who {
    fn name(&self) -> Answer<Name> {
        match self.name.trim() {
            "" => Ok(Name::default()),
            typed => typed.parse().map_err(Problem::unusable),
        }
    }
}

impl Current {
    fn of(server: &Server, Device(device): &Device) -> Answer<Self> {
        if let Some((seat, session)) = server.store.seat(device)? {
            return Ok(Self {
                session,
                seat: Some(seat),
            });
        }
        let session = server.store.latest(device)?;
        let session = session.ok_or_else(|| Problem::not_found("There is no game here."))?;
        Ok(Self {
            session,
            seat: None,
        })
    }

    fn is(&self, seen: &Seen) -> bool {
        self.session.id == seen.game && self.session.moves().len() == seen.moves
    }

    fn gate(&self) -> Gate {
        Gate::List(match &self.seat {
            Some(seat) => seat.room.code.clone(),
            None => self.session.deal().terms.list.clone(),
        })
    }

    /// Makes and saves a move, or says why it does not count.
    fn apply(&mut self, server: &Server, command: &Command) -> Answer<Option<String>> {
        if *command == Command::Hint
            && self
                .seat
                .as_ref()
                .is_some_and(|seat| !seat.room.rules.hints)
        {
            return Ok(Some("This room is played without hints".to_owned()));
        }
        if let Err(refusal) = self.session.apply(command) {
            return Ok(Some(refusal.to_string()));
        }
        match &self.seat {
            Some(seat) if server.store.keep_play(seat, &self.session)? => {}
            Some(_) => return Err(Problem::conflict(CLOSED)),
            None => drop(server.store.keep(&self.session)?),
        }
        Ok(None)
    }

    fn screen(self, server: &Server, look: Look) -> Answer<Json<Screen>> {
        Ok(Json(Screen::new(
            &server.store,
            &self.session,
            self.seat,
            look.picture,
        )?))
    }
}
