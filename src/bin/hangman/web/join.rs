//! Joining a room by its code, and the limit on guessing codes.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, SocketAddr};
use std::sync::PoisonError;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::ConnectInfo;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::auth::Device;
use super::problem::{Answer, Problem};
use super::{Server, State, limits};
use crate::session::Player;
use crate::store::Admission;

const MINUTE: Duration = Duration::from_mins(1);

#[derive(Deserialize)]
pub struct Application {
    code: String,
    /// From the QR code.
    key: Option<String>,
    name: String,
}

/// An address that has used up its wrong codes learns nothing about new ones for a while. A code
/// that has worked from there still works, so one prankster cannot lock out a class.
#[derive(Default)]
pub struct WrongCodes {
    /// For each address, when its minute began and the wrong codes since.
    counts: HashMap<IpAddr, (Instant, u32)>,
    known: HashSet<(IpAddr, String)>,
}

impl WrongCodes {
    /// Whether this attempt may be answered truthfully.
    fn admit(&mut self, address: IpAddr, code: &str, is_right: bool, now: Instant) -> bool {
        let attempt = (address, code.to_owned());
        if self.known.contains(&attempt) {
            return true;
        }
        self.counts.retain(|_, (began, _)| now - *began < MINUTE);
        let (_, wrong) = self.counts.entry(address).or_insert((now, 0));
        if *wrong >= limits::WRONG_CODES_A_MINUTE {
            return false;
        }
        *wrong += u32::from(!is_right);
        self.known.extend(is_right.then_some(attempt));
        true
    }

    /// Whoever has a room's key did not guess it.
    fn trust(&mut self, address: IpAddr, code: &str) {
        self.known.insert((address, code.to_owned()));
    }
}

pub async fn join(
    server: State,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Device(device): Device,
    Json(application): Json<Application>,
) -> Answer<Json<Value>> {
    let name = application.name.parse().map_err(Problem::unusable)?;
    let work = move |server: &Server| {
        let code = check_code(server, peer.ip(), &application)?;
        let player = Player { name, device };
        Err(Problem::conflict(
            match server
                .store
                .join(&code, &player, limits::PUPILS_IN_A_ROOM)?
            {
                Admission::Joined => return Ok(Json(json!({ "code": code }))),
                Admission::Closed => "That room is closed.".to_owned(),
                Admission::Full => format!(
                    "That room is full: it takes {} pupils.",
                    limits::PUPILS_IN_A_ROOM
                ),
                Admission::NameTaken => {
                    "Somebody in that room has that name. Add an initial.".to_owned()
                }
            },
        ))
    };
    server.blocking(work).await
}

/// The code in its proper form, if it is a room's.
fn check_code(server: &Server, address: IpAddr, application: &Application) -> Answer<String> {
    let code = application.code.replace([' ', '-'], "").to_uppercase();
    let room = server.store.room(&code)?;
    let mut wrong_codes = server
        .wrong_codes
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    if room
        .as_ref()
        .is_some_and(|room| Some(&room.key) == application.key.as_ref())
    {
        wrong_codes.trust(address, &code);
    }
    if !wrong_codes.admit(address, &code, room.is_some(), Instant::now()) {
        let refusal = "Too many wrong codes came from here. Scan the QR code, or wait a minute.";
        return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, refusal));
    }
    room.map(|_| code)
        .ok_or_else(|| Problem::not_found("No room has that code. Check it with your teacher."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_holds_for_one_address_and_one_minute() {
        let (mut codes, start) = (WrongCodes::default(), Instant::now());
        let [class, neighbour] = [1, 2].map(|host| IpAddr::from([127, 0, 0, host]));
        let answered = (0..99)
            .filter(|_| codes.admit(class, "WRONG", false, start))
            .count();
        assert_eq!(answered, limits::WRONG_CODES_A_MINUTE as usize);
        assert!(!codes.admit(class, "RIGHT", true, start));
        assert!(codes.admit(neighbour, "RIGHT", true, start));
        assert!(codes.admit(class, "RIGHT", true, start + MINUTE));
    }
}
