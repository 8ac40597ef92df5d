//! Rooms, as the SQLite migration writes them out.

use std::sync::Arc;

use dice::Dice;
use game::Result;
use game::storage::{Texts, Transaction};
use school::lessons::{LessonRound, Pupil, Room, RoomState, Rooms};
use serde::Deserialize;

use super::deals::OldDeal;
use super::texts::{rows, under};

#[derive(Deserialize)]
struct OldRoom {
    state: RoomState,
    /// The digests of the deals, in order.
    rounds: Vec<String>,
    pupils: Vec<Arc<Pupil>>,
}

/// Converts every room, with its pupils and its filed results.
pub fn convert(tx: &mut Transaction, old: &Texts, dice: &mut Dice) -> Result<()> {
    for (_, row) in rows::<OldRoom>(old, "room/")? {
        let mut rounds = Vec::new();
        for digest in &row.value.rounds {
            let OldDeal { deal, question, .. } = OldDeal::load(old, digest)?;
            rounds.push(LessonRound { deal, question });
        }
        let room = Room {
            state: row.value.state,
            rounds: Arc::new(rounds),
            pupils: row.value.pupils,
        };
        Rooms::default().save(tx, None, room, dice)?;
    }
    for (rest, results) in under(old, "filed/") {
        tx.set_text(&format!("room/{rest}"), Some(results.to_owned()))?;
    }
    Ok(())
}
