//! A room's progress and results, for the teacher.

use std::time::Duration;

use axum::extract::{Path, Query};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use game::Fault;
use game::class::{Play, Results, Rooms, Standing};
use game::screen::Wall;
use serde::Deserialize;

use super::changes::{Topic, Watch};
use super::problem::{Answer, Problem};
use super::seat::Look;
use super::{Server, State};
use output::cell;

/// The least time between two pictures of a busy room.
const FRAME: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
pub struct Download {
    /// Where a half is written 0,5, spreadsheets expect that, and semicolons between cells.
    #[serde(default)]
    decimal_comma: bool,
    /// Whether a last column has the wrong answers that were typed.
    #[serde(default)]
    wrong_answers: bool,
    /// One of the room's earlier games, from 1.
    game: Option<u32>,
}

pub async fn wall(
    server: State,
    Path(code): Path<String>,
    Query(look): Query<Look>,
    Query(watch): Query<Watch>,
) -> Answer<Response> {
    let see = move |server: &Server| {
        Ok((
            Wall::new(server.class(), &code, look.picture, None)?,
            Some(Topic::Progress(code.clone())),
        ))
    };
    server.watch(watch, FRAME, see).await
}

pub async fn csv(
    server: State,
    Path(code): Path<String>,
    Query(download): Query<Download>,
) -> Answer<impl IntoResponse> {
    let load = move |server: &Server| {
        let class = server.class();
        Ok(match download.game {
            Some(game) => (server.store.filed_results(&code, game)?).ok_or(Fault::NoSuchGame)?,
            None => class.results(&class.room(&code)?)?,
        })
    };
    let results = server.blocking(load).await?;
    let table = mark_book(&results, &download).map_err(Problem::internal)?;
    Ok((
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8")],
        output::for_excel(&table),
    ))
}

/// A row for each pupil.
fn mark_book(results: &Results, download: &Download) -> anyhow::Result<String> {
    let (separator, point) = if download.decimal_comma {
        (b';', ",")
    } else {
        (b',', ".")
    };
    let rounds = 1..=results.rounds;
    let of_round = |at| ["answer", "result", "misses"].map(|what| format!("round {at} {what}"));
    let round_columns: Vec<String> = rounds.clone().flat_map(of_round).collect();
    let mut columns = vec!["place", "name", "won", "points", "misses", "hints"];
    columns.extend(round_columns.iter().map(String::as_str));
    columns.extend(download.wrong_answers.then_some("wrong answers"));

    let row = |(standing, plays): &(Standing, Vec<Play>)| {
        let mut row = vec![
            standing.place.to_string(),
            standing.name.clone(),
            standing.won.to_string(),
            cell(results.has_points.then_some(standing.points)).replace('.', point),
            standing.misses.to_string(),
            standing.hints.to_string(),
        ];
        for round in rounds.clone() {
            let play = plays.iter().find(|play| play.round == round);
            row.extend(play.map(details).unwrap_or_default());
        }
        row.extend(download.wrong_answers.then(|| wrong_answers(plays)));
        row
    };
    output::csv(separator, &columns, results.pupils.iter().map(row))
}

/// Such as `perro: pero, perra / gato: gata`.
fn wrong_answers(plays: &[Play]) -> String {
    let mistaken = plays.iter().filter(|play| !play.wrong.is_empty());
    let notes = mistaken.map(|play| {
        let answer = play.answer.as_deref().unwrap_or("?");
        format!("{answer}: {}", play.wrong.join(", "))
    });
    notes.collect::<Vec<_>>().join(" / ")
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
