//! A room's progress and results, for the teacher.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Value, json};

use super::State;
use super::problem::Answer;
use crate::output::{self, cell};
use crate::session::class::{self, Play, Pupil, Standing};
use crate::store::Room;

/// Where a half is written 0,5, spreadsheets expect that, and semicolons between cells.
#[derive(Deserialize)]
pub struct Locale {
    #[serde(default)]
    decimal_comma: bool,
}

/// This goes on the projector, so it holds no answer until the room is closed.
pub async fn progress(server: State, Path(code): Path<String>) -> Answer<Json<Value>> {
    let (room, pupils) = load(&server, code).await?;
    Ok(Json(json!({
        "leaderboard": class::leaderboard(&pupils),
        "hardest": room.closed.then(|| class::hardest_words(&pupils)),
        "room": room,
    })))
}

/// A row for each pupil, as in a mark book.
pub async fn csv(
    server: State,
    Path(code): Path<String>,
    Query(locale): Query<Locale>,
) -> Answer<impl IntoResponse> {
    let (separator, point) = match locale.decimal_comma {
        true => (b';', ","),
        false => (b',', "."),
    };
    let (room, pupils) = load(&server, code).await?;
    let rounds = 0..room.rounds as usize;
    let of_round =
        |at| ["answer", "result", "misses"].map(|what| format!("round {} {what}", at + 1));
    let round_columns: Vec<String> = rounds.clone().flat_map(of_round).collect();
    let mut columns = vec!["place", "name", "won", "points", "misses", "hints"];
    columns.extend(round_columns.iter().map(String::as_str));

    let row = |standing: Standing| {
        let pupil = pupils.iter().find(|pupil| pupil.id == standing.id);
        let plays = pupil.map_or(&[][..], |pupil| &pupil.plays);
        let totals = [
            standing.place.to_string(),
            standing.name,
            standing.won.to_string(),
            cell((!room.evil).then_some(standing.points)).replace('.', point),
            standing.misses.to_string(),
            standing.hints.to_string(),
        ];
        let details = rounds
            .clone()
            .flat_map(|at| plays.get(at).map(details).unwrap_or_default());
        Vec::from_iter(totals.into_iter().chain(details))
    };
    let rows = class::leaderboard(&pupils).into_iter().map(row);
    let table = output::csv(separator, &columns, rows)?;
    // Without the byte order mark, Excel garbles Søren and Ζωή.
    Ok((
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8")],
        format!("\u{feff}{table}"),
    ))
}

fn details(play: &Play) -> [String; 3] {
    let result = match play.won {
        Some(true) => "won",
        Some(false) => "lost",
        None => "unfinished",
    };
    [
        cell(play.answer.as_ref()),
        result.to_owned(),
        play.misses.to_string(),
    ]
}

async fn load(server: &State, code: String) -> Answer<(Room, Vec<Pupil>)> {
    server
        .blocking(move |server| Ok((server.room(&code)?, server.store.pupils(&code)?)))
        .await
}
