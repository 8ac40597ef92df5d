//! A room's results for a spreadsheet.

use axum::extract::{Path, Query};
use axum::http::header;
use axum::response::IntoResponse;
use output::cell;
use school::lessons::{Play, Results, Standing};
use serde::Deserialize;

use crate::clock;
use crate::lanes::Lane;
use crate::problem::{Answer, Problem};
use crate::state::State;

#[derive(Deserialize)]
pub struct Download {
    /// Where a half is written 0,5, spreadsheets expect that, and semicolons between cells.
    #[serde(default)]
    decimal_comma: bool,
    /// One of the room's earlier games, from 1.
    game: Option<u32>,
}

pub async fn download(
    server: State,
    Path(code): Path<String>,
    Query(Download {
        decimal_comma,
        game,
    }): Query<Download>,
) -> Answer<impl IntoResponse> {
    let results = server
        .transact(Lane::Other, move |server, tx| {
            server.rooms.results(tx, &code, game, clock::now())
        })
        .await?;
    let table = mark_book(&results, decimal_comma).map_err(Problem::internal)?;
    Ok((
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8")],
        output::for_excel(&table),
    ))
}

/// A row for each pupil.
fn mark_book(results: &Results, decimal_comma: bool) -> anyhow::Result<String> {
    let (separator, point) = if decimal_comma {
        (b';', ",")
    } else {
        (b',', ".")
    };
    let rounds = 1..=results.rounds;
    let of_round = |at| ["answer", "result", "misses"].map(|what| format!("round {at} {what}"));
    let round_columns: Vec<String> = rounds.clone().flat_map(of_round).collect();
    let mut columns = vec!["place", "name", "won", "points", "misses", "hints"];
    columns.extend(round_columns.iter().map(String::as_str));
    columns.push("wrong answers");

    let row = |(standing, plays): &(Standing, Vec<Play>)| {
        let mut row = vec![
            cell(standing.place),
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
        row.push(wrong_answers(plays));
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
