//! `hangman serve` on loopback, with every player guessing once a second against the perfect host.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::Dice;
use crate::browser::Browser;
use crate::lists::Lists;
use crate::process::{self, PROGRAM};
use crate::report::{Report, percentile};

const ROOM: u32 = 500;
const GUESSES: u32 = 30;
const SECOND: Duration = Duration::from_secs(1);
/// The players come in one by one over this time, and then all are playing.
const ARRIVAL: Duration = Duration::from_secs(15);
const HABIT: &str = "etaoinshrdlcumwfgypbvkjxqz";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Crowd {
    /// Rooms share their deals and replies, and so does the daily game.
    Rooms,
    /// Each guesses from their arrival, so the games end at different times.
    Daily,
    /// All start at once, so all end their games and begin again within a few seconds.
    DailyInStep,
    /// Each has an opening of their own to search.
    Evil,
}

/// `HANGMAN_PLAYERS` may name another number of pupils in rooms, to find the ceiling.
pub fn run(_: &Lists, report: &mut Report) -> Result<()> {
    let players = env::var("HANGMAN_PLAYERS").map_or(Ok(5000), |it| it.parse())?;
    // A pupil has two connections, and the server closes idle ones at three quarters of its files.
    let most_pupils = rlimit::increase_nofile_limit(1 << 16)? as u32 * 35 / 100;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    for (crowd, players) in [
        (Crowd::Evil, 500),
        (Crowd::Rooms, most_pupils.min(players)),
        // A game alone costs more than one in a room, and players in step double the load.
        (Crowd::Daily, players * 3 / 5),
        (Crowd::DailyInStep, players * 2 / 5),
    ] {
        let server = Server::start_in(&process::empty_folder()?)?;
        let (mut times, span) = runtime.block_on(server.serve(crowd, players))?;
        times.sort();
        let rate = times.len() as f64 / span.as_secs_f64();
        report.time(
            &format!("{crowd:?}, {players} players, {rate:.0} replies/s: median"),
            *percentile(&times, 50),
            None,
        );
        report.time("  99th percentile", *percentile(&times, 99), 2.0);
        report.time("  worst", *percentile(&times, 100), None);
        report.memory(
            server.peak_megabytes(),
            if crowd == Crowd::Evil { 300.0 } else { 400.0 },
        );
    }
    Ok(())
}

/// It is ended when this is dropped.
pub struct Server {
    process: Child,
    pub address: String,
    secret: String,
}

impl Server {
    pub fn start_in(folder: &Path) -> Result<Self> {
        let mut process = Command::new(PROGRAM)
            .args(["serve", "--listen", "127.0.0.1:0"])
            .env("HANGMAN_DATA_DIR", folder)
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().context("it is piped")?);
        let mut lines = output.lines().map_while(Result::ok);
        let secret_in = |line: String| Some(line.split_once("#/teach/")?.1.to_owned());
        Ok(Self {
            address: lines
                .next()
                .context("the server gave no address")?
                .replace("http://", ""),
            secret: lines.find_map(secret_in).context("no teacher's link")?,
            process,
        })
    }

    /// The time of each reply, and of them all. Any refusal or failure ends the benchmark.
    async fn serve(&self, crowd: Crowd, players: u32) -> Result<(Vec<Duration>, Duration)> {
        let (mut codes, mut projectors, mut games) = (Vec::new(), JoinSet::new(), JoinSet::new());
        for _ in (0..players.div_ceil(ROOM)).filter(|_| crowd == Crowd::Rooms) {
            let mut teacher = Browser::open(&self.address, &self.secret)
                .await?
                .with_secret(&self.secret);
            let game = json!({"settings": {"mode": "evil"}, "rounds": 30});
            teacher.send("POST /api/rooms", &game.to_string()).await?;
            let code: String = serde_json::from_value(teacher.json()?)?;
            projectors.spawn(teacher.watch(format!("GET /api/rooms/{code}")));
            codes.push(code);
        }
        let start = Instant::now();
        for number in 0..players {
            let (address, code) = (
                self.address.clone(),
                codes.get((number / ROOM) as usize).cloned(),
            );
            let first_guess = start + ARRIVAL + SECOND * number / players;
            games.spawn(async move {
                sleep_until(start + ARRIVAL * number / players).await;
                play(&address, number, crowd, code, first_guess).await
            });
        }
        let times = games
            .join_all()
            .await
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        projectors.try_join_next().transpose()?.transpose()?;
        Ok((times.concat(), start.elapsed() - ARRIVAL))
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

/// The time of each reply. It counts from when the request was due, so that a stall is charged
/// to every request that it held up. A pupil also waits for news, as the page does.
async fn play(
    address: &str,
    number: u32,
    crowd: Crowd,
    room: Option<String>,
    first_guess: Instant,
) -> Result<Vec<Duration>> {
    let (token, mut news) = (format!("{number:032}"), JoinSet::new());
    let mut browser = Browser::open(address, &token).await?;
    let mode = if crowd == Crowd::Evil {
        "evil"
    } else {
        "daily"
    };
    let begin = json!({"ask": "begin", "settings": {"mode": mode}});
    if let Some(code) = &room {
        browser
            .send(
                "POST /api/join",
                &json!({"code": code, "name": number.to_string()}).to_string(),
            )
            .await?;
        browser.send("GET /api/seat", "").await?;
        news.spawn(
            Browser::open(address, &token)
                .await?
                .watch("GET /api/seat".to_owned()),
        );
    } else {
        browser.ask(&begin).await?;
    }

    let (mut times, mut dice) = (Vec::new(), Dice::new(number.into()));
    let mut unguessed: Vec<_> = HABIT.chars().collect();
    let lead = match crowd {
        Crowd::Daily => first_guess.duration_since(Instant::now()).as_secs() as u32,
        _ => 0,
    };
    for second in 0..lead + GUESSES {
        // The guesses made while others still arrive are not counted.
        if second == lead {
            times.clear();
        }
        let due = first_guess + SECOND * second - SECOND * lead;
        sleep_until(due).await;
        let letter = unguessed.remove(dice.below(unguessed.len().min(3)));
        let mut request = json!({"expected": state(&browser)?, "command": {"letter": letter}});
        if room.is_some() {
            browser
                .send("POST /api/seat/moves", &request.to_string())
                .await?;
        } else {
            request["ask"] = "play".into();
            browser.ask(&request).await?;
        }
        times.push(due.elapsed());
        if browser.field("ending") != "null" {
            let due = Instant::now();
            if room.is_some() {
                browser
                    .send("POST /api/seat/next", &state(&browser)?.to_string())
                    .await?;
            } else {
                browser.ask(&begin).await?;
            }
            times.push(due.elapsed());
            unguessed = HABIT.chars().collect::<Vec<_>>();
        }
    }
    news.try_join_next().transpose()?.transpose()?;
    Ok(times)
}

/// What the next command must quote.
fn state(browser: &Browser) -> Result<Value> {
    let moves: usize = browser.field("moves").parse()?;
    Ok(json!({"game": browser.field("game"), "moves": moves}))
}
