//! Joining a room by its code, and the limit on guessing codes.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::ConnectInfo;
use axum::http::StatusCode;
use dice::digest;
use game::Fault;
use game::class::{Room, Rooms};
use messages::say;
use serde::Deserialize;
use serde_json::{Value, json};

use super::auth::Device;
use super::changes::Topic;
use super::gates::Gate;
use super::problem::{Answer, Problem};
use super::{Server, State, limits, lock};

const MINUTE: Duration = Duration::from_mins(1);

#[derive(Deserialize)]
pub struct Application {
    code: String,
    /// From the QR code.
    key: Option<String>,
    #[serde(default)]
    name: String,
    /// A token that all the seats in one browser share.
    browser: Option<String>,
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

/// Checks a code before the pupil is asked for anything else.
pub async fn knock(
    server: State,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Json(application): Json<Application>,
) -> Answer<Json<Value>> {
    let room = server
        .blocking(move |server| find_room(server, peer.ip(), &application))
        .await?;
    Ok(Json(
        json!({ "code": room.code, "generated_names": room.rules.generated_names }),
    ))
}

pub async fn join(
    server: State,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Device(device): Device,
    Json(application): Json<Application>,
) -> Answer<Json<Value>> {
    let code = find_room(&server, peer.ip(), &application)?.code;
    let gate = Gate::Room(code.clone());
    let work = move |server: &Server| {
        let browser = application.browser.as_deref().map(digest);
        server
            .class()
            .join(&code, &device, browser.as_deref(), &application.name)?;
        server.changes.announce(Topic::Progress(code.clone()));
        Ok(Json(json!({ "code": code })))
    };
    server.search(gate, work).await
}

fn find_room(server: &Server, address: IpAddr, application: &Application) -> Answer<Room> {
    let code = application.code.replace([' ', '-'], "").to_uppercase();
    let room = server.store.room(&code)?;
    let mut wrong_codes = lock(&server.wrong_codes);
    if room
        .as_ref()
        .is_some_and(|room| Some(&room.key) == application.key.as_ref())
    {
        wrong_codes.trust(address, &code);
    }
    if !wrong_codes.admit(address, &code, room.is_some(), Instant::now()) {
        return Err(Problem::new(
            StatusCode::TOO_MANY_REQUESTS,
            say!("too-many-codes"),
        ));
    }
    Ok(room.ok_or(Fault::NoSuchCode)?)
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
