//! What the menu needs from the store.

use game::daily::Today;
use game::settings::Settings;
use game::shelf::{Label, Offer, Options};
use game::{Error, Result, Solo};

use crate::games::daily_language;
use crate::resume::{self, Interrupted};

/// What the menu shows for its present choices. It is empty until the first one has been taken.
#[derive(Default)]
pub struct Survey {
    /// How today's game went, once it is over.
    pub today: Option<String>,
    pub interrupted: Option<Interrupted>,
    /// Those that are not built in.
    pub lists: Vec<Label>,
    /// The names of the other players.
    pub others: Vec<String>,
    pub offer: Offer,
}

impl Survey {
    pub fn take(solo: &Solo, settings: &Settings) -> Result<Self> {
        let today = Today::new(solo, daily_language(&settings.list))?;
        let mut others = solo.players()?;
        others.retain(|player| player.id != solo.player.id);
        let offer = match Options::new(solo, settings) {
            // A list that has gone offers nothing, and the menu then leaves it.
            Err(Error::Fault(_)) => Offer::default(),
            options => options?.offer,
        };
        Ok(Self {
            today: today
                .result
                .map(|result| format!("{result} · {}", today.lines.join(" · "))),
            interrupted: resume::interrupted(solo)?,
            lists: solo.lists()?,
            others: others.iter().map(|player| player.label()).collect(),
            offer,
        })
    }
}
