//! The routes of the first release. Our page no longer uses them, but they are promised to
//! programs. Each only translates to what the live routes use, and holds no rule.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::HeaderMap;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use game::class::{Act, MOST_ROUNDS, Plan, Rooms, Rules};
use game::deal::{Difficulty, ListId, Mode, Picture, Settings};
use game::screen::{ScoresScreen, Screen};
use game::session::Session;
use game::solo::{Scores, Shelf, Solo, Statistics};
use game::{Fault, Result, wording};
use jiff::civil::Date;
use lists::{ReadOptions, WordList, built_in};
use rules::Alphabet;
use serde::Deserialize;
use serde_json::{Value, json};

use super::auth::{Device, TEACHER};
use super::gates::Gate;
use super::problem::Answer;
use super::seat::{Attempt, Look};
use super::upload::receive;
use super::{Server, State, limits};
use crate::store::Whose;
use crate::system;

pub fn open_routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/catalogue", get(catalogue))
        .route("/scores", get(scores))
        .route("/game", post(begin))
}

pub fn teacher_routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/lists", post(preview))
        .route("/rooms", post(open_room))
        .route("/rooms/{code}/close", post(close_room))
        .route("/rooms/{code}/pupils/{id}", delete(remove_pupil))
}

/// The settings that fit in a query.
#[derive(Deserialize)]
struct GameQuery {
    mode: Mode,
    list: Option<ListId>,
    difficulty: Option<Difficulty>,
    category: Option<String>,
    date: Option<Date>,
}

#[derive(Deserialize)]
struct NameQuery {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct NewGame {
    #[serde(flatten)]
    who: NameQuery,
    #[serde(flatten)]
    choice: GameQuery,
}

/// How to read the request's body, if it is a list.
#[derive(Deserialize)]
struct FileQuery {
    file: Option<String>,
    lang: Option<String>,
    encoding: Option<String>,
    columns: Option<String>,
}

#[derive(Deserialize)]
struct RoundsQuery {
    rounds: usize,
}

async fn begin(
    server: State,
    Device(device): Device,
    Query(look): Query<Look>,
    Json(new): Json<NewGame>,
) -> Answer<Json<Screen>> {
    let settings = new.choice.settings();
    let gate = server.admit(&device, settings.list.clone())?;
    let work = move |server: &Server| {
        server.solo(&device, &new.who.name, |solo| {
            Ok(Screen::alone(
                solo,
                &solo.begin(&settings)?,
                look.picture,
                None,
            ))
        })
    };
    server.search(gate, work).await.map(Json)
}

/// With a token, the statistics are that browser's player's. Without one, they are a name's.
async fn scores(
    server: State,
    headers: HeaderMap,
    Query(who): Query<NameQuery>,
) -> Answer<Json<ScoresScreen>> {
    let device = Device::of(&server, &headers);
    let work = move |server: &Server| {
        server.solo(
            device.as_ref().map_or("", |Device(device)| device),
            &who.name,
            |solo| {
                let games = match &solo.player.name {
                    _ if device.is_some() => {
                        return Ok(ScoresScreen::new(&solo.scores(&solo.statistics())?));
                    }
                    name if name.is_none() => Vec::new(),
                    name => server.store.history(Whose::Named(name))?,
                };
                let statistics = Statistics::of(&games, solo.now.today());
                Ok(ScoresScreen::new(&Scores::new(&server.store, statistics)?))
            },
        )
    };
    server.blocking(work).await.map(Json)
}

async fn catalogue(server: State) -> Answer<Json<Value>> {
    let describe = |solo: &Solo| {
        let list = |(id, name): (ListId, String)| {
            let offer = solo.shelf.offer(&Settings {
                list: id.clone(),
                ..Settings::new(Mode::Puzzle)
            })?;
            Ok(
                json!({ "daily": id.is_built_in(), "id": id, "name": name, "categories": offer.categories }),
            )
        };
        let named = |alphabet: &Alphabet| json!({ "id": alphabet.code(), "name": wording::language(alphabet) });
        let languages = built_in::LANGUAGES
            .into_iter()
            .filter_map(Alphabet::for_language);
        let lists = solo.shelf.lists()?.into_iter().chain(
            languages.map(|alphabet| (alphabet.code().into(), wording::language(&alphabet))),
        );
        Ok(json!({
            "modes": Mode::GAMES.map(|id| json!({ "id": id, "name": wording::mode(id), "pitch": wording::pitch(id) })),
            "difficulties": Difficulty::ALL.map(|id| json!({ "id": id, "name": wording::difficulty(id) })),
            "pictures": ([Picture::Gallows, Picture::Neutral].map(|id| json!({ "id": id, "name": wording::picture(id), "title": wording::title(id) }))),
            "alphabets": Alphabet::built_in().iter().map(named).collect::<Vec<_>>(),
            "lists": lists.map(list).collect::<Result<Vec<_>>>()?,
            "today": solo.now.today(),
            "most_rounds": MOST_ROUNDS,
        }))
    };
    server
        .blocking(move |server| server.solo("nobody", "", describe))
        .await
        .map(Json)
}

impl GameQuery {
    /// A daily game is everybody's, so a served file stands for English there.
    fn settings(self) -> Settings {
        Settings {
            list: self
                .list
                .filter(|list| self.mode != Mode::Daily || !matches!(list, ListId::File(_)))
                .unwrap_or_default(),
            difficulty: self.difficulty.unwrap_or_default(),
            category: self.category,
            date: self.date,
            ..Settings::new(self.mode)
        }
    }
}

async fn preview(
    server: State,
    Query(choice): Query<GameQuery>,
    Query(file): Query<FileQuery>,
    body: Body,
) -> Answer<Json<Value>> {
    let bytes = receive(body, limits::UPLOAD_BYTES).await?;
    let work = move |server: &Server| {
        Ok(Json(
            file.list(server, bytes, &choice.settings())?
                .report()
                .preview(),
        ))
    };
    server.search(Gate::Upload, work).await
}

async fn open_room(
    server: State,
    Query(choice): Query<GameQuery>,
    Query(file): Query<FileQuery>,
    Query(RoundsQuery { rounds }): Query<RoundsQuery>,
    Query(rules): Query<Rules>,
    body: Body,
) -> Answer<Json<Value>> {
    let (settings, bytes) = (
        choice.settings(),
        receive(body, limits::UPLOAD_BYTES).await?,
    );
    let work = move |server: &Server| {
        let list = file.list(server, bytes, &settings)?;
        let plan = Plan {
            settings,
            rounds,
            rules,
            words: Vec::new(),
        };
        let code = server.class().open(&plan, &list, &mut system::dice())?;
        Ok(Json(json!({ "code": code })))
    };
    server.search(Gate::Upload, work).await
}

impl FileQuery {
    /// The uploaded list, or else the chosen one.
    fn list(&self, server: &Server, bytes: Vec<u8>, settings: &Settings) -> Result<Arc<WordList>> {
        let Some(name) = &self.file else {
            return Shelf::new(&server.store, &server.files, TEACHER).list(settings);
        };
        let options = ReadOptions {
            language: self.lang.as_deref().and_then(Alphabet::for_language),
            encoding: self
                .encoding
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(anyhow::Error::msg)?,
            columns: self
                .columns
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(anyhow::Error::msg)?,
            ..ReadOptions::default()
        };
        Ok(Arc::new(WordList::parse(name, bytes, &options)?))
    }
}
async fn close_room(server: State, Path(code): Path<String>) -> Answer<()> {
    act_if_there(server, code, Act::Close).await
}

async fn remove_pupil(server: State, Path((code, pupil)): Path<(String, i64)>) -> Answer<()> {
    act_if_there(server, code, Act::Remove { pupil }).await
}

/// A room that is gone needs no closing, and has no pupil to remove.
async fn act_if_there(server: State, code: String, act: Act) -> Answer<()> {
    let work = move |server: &Server| {
        server
            .store
            .room(&code)?
            .map_or(Ok(()), |_| server.act(&code, &act).map(drop))
    };
    server.blocking(work).await
}

/// `GET /api/game` for a token that has no seat in a room: the latest game that it began.
pub fn show_alone(server: &Server, device: &Device, look: Look) -> Answer<Screen> {
    let game = find_game(server, device, None)?;
    server.solo(&device.0, game.player.name.as_str(), |solo| {
        Ok(Screen::alone(solo, &game, look.picture, None))
    })
}

pub async fn move_alone(
    server: State,
    device: Device,
    look: Look,
    Attempt { expected, command }: Attempt,
) -> Answer<Json<Screen>> {
    let mut game = find_game(&server, &device, Some(&expected.game))?;
    let gate = Gate::of(game.deal());
    let work = move |server: &Server| {
        server.solo(&device.0, game.player.name.clone().as_str(), |solo| {
            let refusal = solo.play_expecting(&mut game, &expected, &command).err();
            Ok(Json(Screen::alone(solo, &game, look.picture, refusal)))
        })
    };
    server.run_inline_or_queued(gate, work).await
}

/// The game with this id, or else the latest.
pub fn find_game(server: &Server, Device(device): &Device, id: Option<&str>) -> Answer<Session> {
    server.solo(device, "", |solo| {
        match id.and_then(|id| solo.game(id).ok()) {
            Some(game) => Ok(game),
            None => Ok(solo.games(1, |_| true)?.pop().ok_or(Fault::NoSuchGame)?),
        }
    })
}
