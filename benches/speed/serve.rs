//! `hangman serve` on loopback, with every player guessing once a second against the perfect host.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use ureq::Agent;

use crate::Dice;
use crate::lists::Lists;
use crate::process::{self, PROGRAM};
use crate::report::{Report, percentile};

const PLAYERS: u32 = 500;
const GUESSES: u32 = 60;
const SECOND: Duration = Duration::from_secs(1);
/// The players come in one by one over this time, and then all are playing.
const ARRIVAL: Duration = Duration::from_secs(10);
const HABIT: &str = "etaoinshrdlcumwfgypbvkjxqz";

/// A room shares its deals and replies. Players who are alone each have their own to search.
pub fn run(_: &Lists, report: &mut Report) -> Result<()> {
    let server = Server::start()?;
    let plan = "rooms?mode=evil&rounds=30";
    let room = server.browser(&server.secret).post(plan, &Value::Null)?;
    server.measure("in one room", Some(&room["code"]), report)?;
    Server::start()?.measure("alone", None, report)
}

/// It is ended when this is dropped.
struct Server {
    process: Child,
    url: String,
    secret: String,
}

impl Server {
    fn start() -> Result<Self> {
        let mut process = Command::new(PROGRAM)
            .args(["serve", "--listen", "127.0.0.1:0"])
            .env("HANGMAN_DATA_DIR", process::empty_folder()?)
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().context("it is piped")?);
        let mut lines = output.lines().map_while(Result::ok);
        let secret_in = |line: String| Some(line.split_once("#/teach/")?.1.to_owned());
        Ok(Self {
            url: lines.next().context("the server gave no address")?,
            secret: lines.find_map(secret_in).context("no teacher's link")?,
            process,
        })
    }

    fn browser(&self, token: &str) -> Browser<'_> {
        Browser {
            url: &self.url,
            bearer: format!("Bearer {token}"),
            agent: Agent::config_builder().proxy(None).build().into(),
        }
    }

    /// Any refusal or failure ends the benchmark.
    fn measure(self, how: &str, room: Option<&Value>, report: &mut Report) -> Result<()> {
        let (server, start) = (&self, Instant::now());
        let mut times = thread::scope(|scope| {
            let play = |number| scope.spawn(move || server.play(number, room, start));
            let players = Vec::from_iter((0..PLAYERS).map(play));
            let times = players.into_iter().map(|it| it.join().expect("no panic"));
            times.collect::<Result<Vec<_>>>()
        })?
        .concat();
        times.sort();
        let median = format!("{PLAYERS} players {how}: median of {} replies", times.len());
        report.time(&median, *percentile(&times, 50), None);
        report.time("  99th percentile", *percentile(&times, 99), 1.0);
        report.time("  worst", *percentile(&times, 100), None);
        report.memory(self.peak_megabytes(), 300.0);
        Ok(())
    }

    /// The time of each reply. It counts from when the request was due, so that a stall is charged
    /// to every request that it held up.
    fn play(&self, number: u32, room: Option<&Value>, start: Instant) -> Result<Vec<Duration>> {
        let (browser, name) = (self.browser(&format!("{number:032}")), number.to_string());
        let alone = json!({"mode": "evil", "name": name});
        sleep_until(start + ARRIVAL * number / PLAYERS);
        let mut screen = match room {
            Some(code) => {
                browser.post("join", &json!({"code": code, "name": name}))?;
                browser.get("game")?
            }
            None => browser.post("game", &alone)?,
        };

        let (mut times, mut dice) = (Vec::new(), Dice::new(number.into()));
        let mut unguessed = Vec::from_iter(HABIT.chars());
        for second in 0..GUESSES {
            let due = start + ARRIVAL + SECOND * second + SECOND * number / PLAYERS;
            sleep_until(due);
            let letter = unguessed.remove(dice.below(unguessed.len().min(3)));
            screen = browser.post("game/moves", &request(&screen, json!({"letter": letter})))?;
            times.push(due.elapsed());
            if !screen["view"]["ending"].is_null() {
                let due = Instant::now();
                screen = match room {
                    Some(_) => browser.post("game/next", &request(&screen, Value::Null))?,
                    None => browser.post("game", &alone)?,
                };
                times.push(due.elapsed());
                unguessed = Vec::from_iter(HABIT.chars());
            }
        }
        Ok(times)
    }

    fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let peak = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        process::megabytes(peak)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// One player's connection.
struct Browser<'a> {
    url: &'a str,
    bearer: String,
    agent: Agent,
}

impl Browser<'_> {
    fn get(&self, route: &str) -> Result<Value> {
        let request = self.agent.get(format!("{}/api/{route}", self.url));
        let reply = request.header("Authorization", &self.bearer).call()?;
        Ok(serde_json::from_slice(&reply.into_body().read_to_vec()?)?)
    }

    fn post(&self, route: &str, body: &Value) -> Result<Value> {
        let request = self.agent.post(format!("{}/api/{route}", self.url));
        let request = request.header("Authorization", &self.bearer);
        let reply = request.content_type("application/json");
        let reply = reply.send(body.to_string()).context(route.to_owned())?;
        Ok(serde_json::from_slice(&reply.into_body().read_to_vec()?)?)
    }
}

fn request(screen: &Value, command: Value) -> Value {
    json!({"game": screen["game"], "moves": screen["moves"], "command": command})
}

fn sleep_until(moment: Instant) {
    thread::sleep(moment.saturating_duration_since(Instant::now()));
}
