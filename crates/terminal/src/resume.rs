//! Finding what a player has left part way.

use game::screen::sentences;
use game::{Result, Solo};

use crate::launch::{Learning, Opening, Start};

pub struct Interrupted {
    /// Which game or list it is, and how far it has come.
    pub description: String,
    pub start: Start,
}

/// Finds the player's unfinished game or sitting that was moved in last.
pub fn interrupted(solo: &Solo) -> Result<Option<Interrupted>> {
    let game = solo.unfinished_games()?.into_iter().next();
    if let Some(sitting) = school::learning::open_sittings(solo)?.first()
        && game
            .as_ref()
            .is_none_or(|game| game.moved_at < sitting.moved_at)
    {
        return Ok(Some(Interrupted {
            description: format!("{}: {}", sitting.round.deal.terms.list, sitting.count()),
            start: Start::Learning(Learning::Sitting {
                list: sitting.plan.list.clone(),
                id: sitting.id.clone(),
            }),
        }));
    }
    let Some(game) = game else {
        return Ok(None);
    };
    let session = solo.restore(game)?.session;
    let view = session.view();
    Ok(Some(Interrupted {
        description: format!("{}: {}", sentences::heading(&view), view.outline()),
        start: Start::Game(Opening::Show(session.id)),
    }))
}

/// Finds the id of the last evil game that the player has played to its end.
pub fn last_evil_game(solo: &Solo) -> Result<Option<String>> {
    for game in solo.saved_games()? {
        let is_evil = game.record.is_some_and(|record| record.game.is_evil());
        if is_evil && !game.is_shown {
            return Ok(Some(game.id));
        }
    }
    Ok(None)
}
