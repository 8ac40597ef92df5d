//! What par means for the player, at the misses where that starts to matter.

use super::Session;
use rules::{Budget, Solver};

messages::messages! {
    pub enum Coach: "coach" {
        FirstMiss { par: u64 },
        OnPar,
        /// On par, but the host can force another miss.
        ParOutOfReach { lives: u64 },
        OverPar { lives: u64 },
        Lost,
    }
}

impl Session {
    /// It speaks after the first miss, and after those that reach and pass par. Those two take a
    /// search of the present position, and it says nothing that the search has not proved.
    pub fn coach(&self) -> Option<Coach> {
        let (game, target) = (&self.game, self.deal.terms.par?);
        if self.is_over() || !game.turns().last()?.is_miss() {
            return None;
        }
        let over_par = target.exceeded_by(game.misses());
        if !(0..=1).contains(&over_par) {
            return (game.misses() == 1).then_some(Coach::FirstMiss { par: target.misses });
        }
        let ahead = Solver::new(game.position()).par(game.position(), Budget::REPLY);
        let lives = game.lives() - game.misses();
        match over_par {
            _ if ahead.lower() >= lives => Some(Coach::Lost),
            _ if ahead.upper() >= lives => None,
            1 => Some(Coach::OverPar { lives }),
            _ if ahead.upper() == 0 => Some(Coach::OnPar),
            _ => (ahead.lower() > 0).then_some(Coach::ParOutOfReach { lives }),
        }
    }
}
