//! What par means for the player, at the misses where that starts to matter.

use rules::{Budget, Solver};

use super::play::Session;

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
    /// Says what the latest miss means for par, if that is worth saying.
    ///
    /// It speaks after the first miss, and after those that reach and pass par. Those two take a
    /// search of the present position, and it says nothing that the search has not proved.
    pub fn coach(&self) -> Option<Coach> {
        let game = self.game();
        let target = self.deal().terms.par?;
        if self.is_over() || !game.turns().last()?.is_miss() {
            return None;
        }
        let over_par = target.exceeded_by(game.misses());
        if !(0..=1).contains(&over_par) {
            return (game.misses() == 1).then_some(Coach::FirstMiss { par: target.misses });
        }
        let ahead = Solver::new(game.position()).par(game.position(), Budget::REPLY);
        let lives = game.lives() - game.misses();
        if ahead.lower() >= lives {
            Some(Coach::Lost)
        } else if ahead.upper() >= lives {
            None
        } else if over_par == 1 {
            Some(Coach::OverPar { lives })
        } else if ahead.upper() == 0 {
            Some(Coach::OnPar)
        } else if ahead.lower() > 0 {
            Some(Coach::ParOutOfReach { lives })
        } else {
            None
        }
    }
}
