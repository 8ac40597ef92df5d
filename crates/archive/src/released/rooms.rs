//! Rooms, as the SQLite migration writes them out.

use std::sync::Arc;

use dice::Dice;
use game::Result;
use game::moves::Move;
use game::players::Name;
use game::storage::{Texts, Transaction};
use school::lessons::{LessonRound, Play, Pupil, Results, Room, Rooms, Together, Vote};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::deals::OldDeal;
use super::texts::rows;

#[derive(Deserialize)]
struct OldRoom {
    state: Map<String, Value>,
    /// The digests of the deals, in order.
    rounds: Vec<String>,
    pupils: Vec<OldPupil>,
    filed: Vec<(u32, Results)>,
}

#[derive(Deserialize)]
struct OldPupil {
    id: u32,
    device: String,
    browser: Option<String>,
    name: Name,
    removed: bool,
    reached: u32,
    /// The number of the round that they are on.
    round: u32,
    plays: Vec<OldPlay>,
    votes: Vec<Vote>,
}

#[derive(Deserialize)]
struct OldPlay {
    moves: Vec<Move>,
    #[serde(flatten)]
    play: Play,
}

/// Converts every room, with its pupils and its filed results.
pub fn convert(tx: &mut Transaction, old: &Texts, dice: &mut Dice) -> Result<()> {
    for (code, row) in rows::<OldRoom>(old, "room/")? {
        let OldRoom {
            mut state,
            rounds: digests,
            pupils,
            filed,
        } = row.value;
        let mut filed_games = Vec::new();
        for (game, results) in filed {
            Rooms::file_results(tx, &code, game, &results)?;
            filed_games.push(game);
        }
        state.insert("filed_games".to_owned(), json!(filed_games));
        state.entry("earlier_games").or_insert(json!(0));
        state
            .entry("together")
            .or_insert(json!(Together::default()));

        let mut rounds = Vec::new();
        for digest in digests {
            let OldDeal { deal, question, .. } = OldDeal::load(old, &digest)?;
            rounds.push(LessonRound { deal, question });
        }
        let room = Room {
            state: serde_json::from_value(state.into())?,
            rounds: Arc::new(rounds),
            pupils: pupils
                .into_iter()
                .map(convert_pupil)
                .map(Arc::new)
                .collect(),
        };
        Rooms::default().add(tx, room, dice)?;
    }
    Ok(())
}

fn convert_pupil(old: OldPupil) -> Pupil {
    let mut pupil = Pupil {
        id: old.id,
        seat: old.device,
        browser: old.browser,
        name: old.name,
        removed: old.removed,
        is_waiting: false,
        reached: old.reached,
        moves: Vec::new(),
        plays: Vec::new(),
        votes: old.votes,
    };
    for OldPlay { moves, mut play } in old.plays {
        play.wrong = Play::wrong_answers(&moves);
        // An open round used to hold a word that still fitted.
        if play.won.is_none() {
            play.answer = None;
        }
        if play.round == old.round {
            pupil.moves = moves;
        }
        pupil.plays.push(play);
    }
    pupil
}
