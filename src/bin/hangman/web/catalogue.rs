//! The games and lists on offer, and a choice among them.

use std::sync::Arc;

use anyhow::Result;
use axum::Json;
use evil_hangman::Alphabet;
use jiff::civil::Date;
use serde::Deserialize;
use serde_json::{Value, json};

use super::problem::{Answer, Problem};
use super::{Server, State, limits};
use crate::launch::Setup;
use crate::lists::{WordList, built_in};
use crate::session::{Difficulty, Mode, Picture, Settings, today, wording};

/// What the page's forms choose.
#[derive(Deserialize)]
pub struct Choice {
    mode: Mode,
    /// A built-in language's code, or the number of a served file.
    list: Option<String>,
    difficulty: Option<Difficulty>,
    category: Option<String>,
    date: Option<Date>,
}

impl Choice {
    pub fn setup(self, server: &Server) -> Answer<Setup> {
        let list = self.list.as_deref().unwrap_or("en");
        let file = list
            .parse()
            .ok()
            .and_then(|number: usize| server.files.get(number));
        let language = Alphabet::for_language(list);
        if file.is_none() && language.is_none() {
            return Err(Problem::unusable(
                "The server has no such list. Reload the page.",
            ));
        }
        let settings = Settings {
            difficulty: self.difficulty.unwrap_or_default(),
            category: self.category,
            date: self.date.filter(|_| self.mode == Mode::Daily),
            ..Settings::new(self.mode)
        };
        Ok(Setup {
            settings,
            file: file.map(Arc::clone),
            language,
        })
    }
}

pub async fn show(server: State) -> Answer<Json<Value>> {
    server.blocking(|server| Ok(Json(catalogue(server)?))).await
}

fn catalogue(server: &Server) -> Result<Value> {
    let list = |id: &str, name: &str, list: &WordList, daily: bool| json!({ "id": id, "name": name, "categories": list.categories(), "daily": daily });
    let mut lists = Vec::new();
    for (number, file) in server.files.iter().enumerate() {
        lists.push(list(&number.to_string(), file.name(), file, false));
    }
    for language in built_in::LANGUAGES
        .into_iter()
        .filter_map(Alphabet::for_language)
    {
        let puzzles = Settings::new(Mode::Puzzle).built_in_list(&language)?;
        lists.push(list(language.code(), language.name(), &puzzles, true));
    }
    let mode = |id| json!({ "id": id, "name": wording::mode(id), "pitch": wording::pitch(id) });
    let difficulty = |id| json!({ "id": id, "name": wording::difficulty(id) });
    let picture =
        |id| json!({ "id": id, "name": wording::picture(id), "title": wording::title(id) });
    let alphabet = |it: &Alphabet| json!({ "id": it.code(), "name": it.name() });
    Ok(json!({
        "modes": Mode::ALL.map(mode),
        "difficulties": Difficulty::ALL.map(difficulty),
        "pictures": ([Picture::Gallows, Picture::Neutral].map(picture)),
        "alphabets": Vec::from_iter(Alphabet::built_in().iter().map(alphabet)),
        "lists": lists,
        "today": today(),
        "most_rounds": limits::ROUNDS,
    }))
}
