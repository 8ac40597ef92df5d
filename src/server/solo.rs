//! A player who is alone. The page sends all of its requests to `/api/ask`.

use std::time::Instant;

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use game::api::{self, Envelope, Reply, Request};
use game::deal::{ListId, Mode};
use game::player::{Name, Player};
use game::solo::Solo;
use game::{Fault, Result};
use messages::say;

use super::auth::{Device, TEACHER};
use super::gates::Gate;
use super::problem::{Answer, Problem};
use super::{Server, State, limits, lock, upload};
use crate::system;

/// When this hour began, and the browsers that have played for the first time since.
#[derive(Default)]
pub struct Newcomers(Option<(Instant, u32)>);

pub async fn ask(server: State, Device(device): Device, body: Body) -> Answer<Json<Reply>> {
    let body = upload::receive(body, limits::LIST_BYTES[usize::from(device == TEACHER)]).await?;
    let envelope: Envelope = serde_json::from_slice(&body)
        .map_err(|error| Problem::new(StatusCode::BAD_REQUEST, error))?;
    if !envelope.request.only_reads() {
        server.store.writable().await?;
    }
    let gate = server.gate_for(&device, &envelope.request)?;
    let work = move |server: &Server| {
        server.solo(&device, &envelope.name.clone(), |solo| {
            api::serve(solo, envelope)
        })
    };
    server.run_inline_or_queued(gate, work).await.map(Json)
}

impl Newcomers {
    fn admit(&mut self, now: Instant) -> bool {
        self.0.take_if(|(began, _)| now - *began >= limits::HOUR);
        let (_, count) = self.0.get_or_insert((now, 0));
        *count = count.saturating_add(1);
        *count <= limits::NEWCOMERS_AN_HOUR
    }
}

impl Server {
    /// Runs `work` for a player. A move that could not be saved is a failure here.
    pub fn solo<T>(
        &self,
        device: &str,
        name: &str,
        work: impl FnOnce(&Solo) -> Result<T>,
    ) -> Answer<T> {
        let player = Player::new(device, Name::or_none(name)?);
        let solo = Solo::new(
            &self.store,
            &self.files,
            player,
            system::now(),
            system::dice(),
        );
        let outcome = work(&solo);
        Ok(solo.trouble().map_or(outcome, Err)?)
    }

    /// Where a request has to queue, unless it is light.
    fn gate_for(&self, device: &str, request: &Request) -> Answer<Option<Gate>> {
        let any_list = Gate::Dealing(ListId::Unchosen);
        Ok(match request {
            Request::Play { expected, .. } => self.gate_of(&expected.game)?,
            Request::Review { game } | Request::Retry { game, .. } | Request::Next { game } => {
                self.gate_of(game)?.or(Some(any_list))
            }
            // Today's game is dealt once for everybody.
            Request::Begin { settings } => Some(self.admit(device, settings.list.clone())?)
                .filter(|_| settings.mode != Mode::Daily || settings.date.is_some()),
            Request::Options { settings, .. } | Request::LinkToList { settings } => {
                Some(Gate::Dealing(settings.list.clone()))
            }
            Request::ReadLink { .. } | Request::Teams { .. } => Some(any_list),
            Request::FollowLink { .. }
            | Request::KeepList { .. }
            | Request::ReplaceList { .. }
            | Request::Homework { .. }
            | Request::HandIns { .. } => Some(self.admit(device, ListId::Own(String::new()))?),
            _ => None,
        })
    }

    /// The gate for dealing from a list. Only a browser that has never played can be turned away.
    pub fn admit(&self, device: &str, list: ListId) -> Answer<Gate> {
        if !self.store.knows(device)? && !lock(&self.newcomers).admit(Instant::now()) {
            return Err(Problem::new(
                StatusCode::TOO_MANY_REQUESTS,
                say!("too-many-players"),
            ));
        }
        Ok(Gate::Dealing(list))
    }

    fn gate_of(&self, game: &str) -> Result<Option<Gate>> {
        Ok(Gate::of(
            &*self.store.deal_of(game)?.ok_or(Fault::NoSuchGame)?,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_on_newcomers_holds_for_an_hour() {
        let (mut newcomers, start) = (Newcomers::default(), Instant::now());
        let admitted = (0..limits::NEWCOMERS_AN_HOUR + 9).filter(|_| newcomers.admit(start));
        assert_eq!(admitted.count(), limits::NEWCOMERS_AN_HOUR as usize);
        assert!(newcomers.admit(start + limits::HOUR));
    }
}
