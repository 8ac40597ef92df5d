//! Two teams take turns on one board. Nothing is stored: the page holds the rounds and the state,
//! and undoes a step by going back to the state before it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use game::screen::Mood;
use game::session::{Command, Refusal, Session};
use game::settings::Picture;
use game::{Result, Solo};
use messages::{Message, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::go_over::GoOver;
use super::plan::LessonPlan;
use super::results::Play;
use super::round::{BoardScreen, LessonRound};
use super::together::Together;
use crate::Objection;

/// For the guess that completes the answer. Any other right letter earns one point.
const FINISH_POINTS: u32 = 3;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TeamsRequest {
    Begin(LessonPlan),
    /// Without an act, it shows the state as it is.
    Step {
        /// The present one, as the first screen gave it.
        #[ts(type = "unknown")]
        round: Box<LessonRound>,
        #[ts(type = "unknown")]
        state: Teams,
        act: Option<TeamAct>,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum TeamAct {
    Guess {
        command: Command,
    },
    Pass,
    NextRound,
    /// Ends the game before its last round.
    Stop,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Teams {
    rounds: u32,
    board: Together,
    /// Whether the second team is to guess.
    is_seconds_turn: bool,
    scores: [u32; 2],
    /// Each round that is over or was cut off.
    finished: Vec<Play>,
    /// Those of their answers.
    clues: BTreeMap<String, Option<String>>,
}

#[derive(Serialize, TS)]
pub struct TeamsScreen {
    /// On the first screen only. The page keeps them, and sends one back with each step.
    #[ts(type = "unknown[]")]
    rounds: Vec<LessonRound>,
    #[ts(type = "unknown")]
    state: Teams,
    /// Absent after a step to another round, since the page has yet to send that.
    board: Option<BoardScreen>,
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
    /// How both together did against the host.
    verdict: String,
    mood: Mood,
    go_over: GoOver,
}

impl TeamsScreen {
    pub fn serve(solo: &mut Solo, request: TeamsRequest, picture: Picture) -> Result<Self> {
        match request {
            TeamsRequest::Begin(plan) => {
                let rounds = plan.deal(solo)?;
                let teams = Teams {
                    rounds: rounds.len() as u32,
                    ..Teams::default()
                };
                let first = Self::step(&rounds[0], teams, None, picture)?;
                Ok(Self { rounds, ..first })
            }
            TeamsRequest::Step { round, state, act } => Self::step(&round, state, act, picture),
        }
    }

    fn step(
        round: &LessonRound,
        mut teams: Teams,
        act: Option<TeamAct>,
        picture: Picture,
    ) -> Result<Self> {
        let before = teams.board.round();
        let mut game = round.game(format!("teams/{before}"), &teams.board.moves)?;
        let objection = act.and_then(|act| teams.act(round, &mut game, &act).err());
        let number = teams.board.round();
        Ok(Self {
            rounds: Vec::new(),
            board: (number == before).then(|| round.screen(&game, picture, objection)),
            round: number,
            is_last_round: number == teams.rounds,
            heading: say!("round", round = number, rounds = teams.rounds),
            rules: say!("teams-rules", points = FINISH_POINTS),
            turn: teams.is_seconds_turn.into(),
            scores: teams.scores,
            ending: teams
                .is_over()
                .then(|| teams.ending(round.deal.terms.mode.is_evil())),
            state: teams,
        })
    }
}

impl Teams {
    fn is_over(&self) -> bool {
        self.board.round() > self.rounds
    }

    /// A refusal changes nothing, so the same team guesses again.
    fn act(
        &mut self,
        round: &LessonRound,
        game: &mut Session,
        act: &TeamAct,
    ) -> Result<(), Message> {
        if self.is_over() {
            return Err(Refusal::GameOver.into());
        }
        match act {
            TeamAct::Guess { command } => self.guess(round, game, command)?,
            TeamAct::Pass => self.is_seconds_turn = !self.is_seconds_turn,
            TeamAct::NextRound => {
                // The step past the last round ends the match.
                self.board.next_round(game, self.rounds.saturating_add(1))?;
                // The first guess is the best chance, so the teams take turns to have it.
                self.is_seconds_turn = self.board.round().is_multiple_of(2);
            }
            TeamAct::Stop => {
                if !game.is_over() {
                    self.finish(round, game);
                }
                self.rounds = self.board.round() - 1;
            }
        }
        Ok(())
    }

    fn guess(
        &mut self,
        round: &LessonRound,
        game: &mut Session,
        command: &Command,
    ) -> Result<(), Message> {
        if *command == Command::Hint {
            return Err(Objection::NoHints.into());
        }
        self.board.play(round, game, command)?;
        let view = game.view();
        let points = if view.is_won() {
            FINISH_POINTS
        } else {
            u32::from(view.turns.last().is_some_and(|turn| !turn.is_miss()))
        };
        let score = &mut self.scores[usize::from(self.is_seconds_turn)];
        *score = score.saturating_add(points);
        if game.is_over() {
            self.finish(round, game);
        } else {
            self.is_seconds_turn = !self.is_seconds_turn;
        }
        Ok(())
    }

    fn finish(&mut self, round: &LessonRound, game: &Session) {
        let mut play = Play::of(self.board.round(), game);
        play.answer = play.answer.or(round.secret());
        if let Some(answer) = &play.answer {
            self.clues.insert(answer.clone(), round.clue(answer));
        }
        self.finished.push(play);
    }

    fn ending(&self, is_evil: bool) -> TeamsEnding {
        let count = |won| {
            self.finished
                .iter()
                .filter(|play| play.won == Some(won))
                .count()
        };
        let won = count(true);
        let lost = count(false);
        let (verdict, mood) = match won.cmp(&lost) {
            _ if !is_evil => (
                say!("class-won", won = won, rounds = won + lost),
                Mood::Friendly,
            ),
            Ordering::Greater => (
                say!("teams-beat-host", won = won, lost = lost),
                Mood::Caught,
            ),
            Ordering::Less => (
                say!("teams-lost-to-host", won = won, lost = lost),
                Mood::Gloating,
            ),
            Ordering::Equal => (
                say!("teams-drew-with-host", won = won, lost = lost),
                Mood::Sly,
            ),
        };
        TeamsEnding {
            winner: match self.scores[0].cmp(&self.scores[1]) {
                Ordering::Greater => Some(0),
                Ordering::Less => Some(1),
                Ordering::Equal => None,
            },
            verdict,
            mood,
            go_over: GoOver::new(&self.finished, |_, answer| self.clues.get(answer)?.clone()),
        }
    }
}
