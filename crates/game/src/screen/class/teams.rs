//! Two teams on the projector.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::class::{FINISH_POINTS, HardWord, Plan, TeamAct, Teams};
use crate::deal::{Deal, Picture};
use crate::screen::Screen;
use crate::session::View;
use crate::solo::Solo;
use crate::wording;
use dice::Dice;
use messages::say;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TeamsRequest {
    Begin(Plan),
    /// Without an act, it shows the state as it is.
    Step {
        /// The present round's, as the first screen gave it.
        deal: String,
        #[ts(type = "unknown")]
        state: Teams,
        act: Option<TeamAct>,
    },
}

#[derive(Serialize, TS)]
pub struct TeamsScreen {
    /// On the first screen only. The page keeps them, and sends one back with each step.
    deals: Vec<String>,
    #[ts(type = "unknown")]
    state: Teams,
    /// Absent after a step to another round, since that takes another deal.
    board: Option<Screen>,
    /// From 1.
    round: u32,
    is_last_round: bool,
    heading: String,
    rules: String,
    /// The team that is to guess, or that ended the round: 0 or 1.
    turn: usize,
    scores: [u32; 2],
    ending: Option<TeamsEnding>,
}

#[derive(Serialize, TS)]
struct TeamsEnding {
    /// Neither team, in a draw.
    winner: Option<usize>,
    /// How both together did against the host, and whether they beat it.
    verdict: String,
    has_beaten_host: bool,
    hardest: Vec<HardWord>,
}

impl TeamsScreen {
    pub fn serve(solo: &Solo, request: TeamsRequest, look: Picture) -> Result<Self> {
        match request {
            TeamsRequest::Begin(plan) => {
                let list = solo.shelf.list(&plan.settings)?;
                let dice = &mut Dice::from_phrase(&solo.now.millis.to_string());
                let mut deals = plan.deal(&list, dice)?;
                let teams = Teams::new(deals.len() as u32);
                Ok(Self {
                    deals: deals.iter().map(Deal::to_json).collect(),
                    ..Self::step(deals.swap_remove(0), teams, None, look)?
                })
            }
            TeamsRequest::Step { deal, state, act } => {
                Self::step(Deal::from_json(&deal)?, state, act, look)
            }
        }
    }

    fn step(deal: Deal, mut teams: Teams, act: Option<TeamAct>, look: Picture) -> Result<Self> {
        let (is_evil, before) = (deal.terms.mode.is_evil(), teams.round());
        let mut board = teams.board(Arc::new(deal))?;
        let refusal = act.and_then(|act| teams.act(&mut board, &act).err());
        let (round, rounds) = (teams.round(), teams.rounds());
        let ending = teams.is_over().then(|| TeamsEnding::new(&teams, is_evil));
        let mut screen = Screen::new(&board, look, refusal);
        // The teams' scores stand in place of a game's points.
        let without_points = View {
            points: None,
            ..board.view()
        };
        (screen.text.points, screen.text.result) = (None, wording::result(&without_points));
        Ok(Self {
            deals: Vec::new(),
            board: (round == before).then_some(screen),
            round,
            is_last_round: round == rounds,
            heading: say!("round", round = round, rounds = rounds),
            rules: say!("teams-rules", points = FINISH_POINTS),
            turn: teams.turn(),
            scores: teams.scores,
            ending: ending.transpose()?,
            state: teams,
        })
    }
}

impl TeamsEnding {
    fn new(teams: &Teams, is_evil: bool) -> Result<Self> {
        let (won, lost) = teams.won_and_lost();
        Ok(Self {
            winner: match teams.scores[0].cmp(&teams.scores[1]) {
                Ordering::Greater => Some(0),
                Ordering::Less => Some(1),
                Ordering::Equal => None,
            },
            verdict: match won.cmp(&lost) {
                _ if !is_evil => say!("class-won", won = won, rounds = won + lost),
                Ordering::Greater => say!("teams-beat-host", won = won, lost = lost),
                Ordering::Less => say!("teams-lost-to-host", won = won, lost = lost),
                Ordering::Equal => say!("teams-drew-with-host", won = won, lost = lost),
            },
            has_beaten_host: won > lost,
            hardest: teams.words_to_go_over()?,
        })
    }
}
