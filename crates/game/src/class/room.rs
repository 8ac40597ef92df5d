//! A room and its pupils, as values: a request and the time go in, and the next state comes out.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Together;
use crate::deal::{Deal, Difficulty, Mode};
use crate::player::Name;
use crate::{Fault, Moment, Result, ensure};
use dice::Dice;
use lists::WordList;

pub const MOST_PUPILS: usize = 500;
/// After this long without a move, a room counts as closed.
const IDLE_MILLIS: i64 = 14 * 24 * 60 * 60 * 1000;
/// Names that are the same in every language, and that nobody minds.
const STARS: &str = "Vega Sirius Altair Rigel Deneb Polaris Capella Antares Spica Castor Mira \
    Atlas Maia Electra Mizar Alcor Regulus Canopus Procyon Bellatrix Aldebaran Arcturus Mimosa \
    Alya Nashira Sabik Kochab Merak Alkaid Hamal Avior Naos Sadr Izar Meissa Adhara Mintaka \
    Celaeno Merope Alcyone";

/// What the teacher decides for everybody in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Rules {
    pub hints: bool,
    /// The neutral picture, whatever a pupil has chosen.
    pub neutral: bool,
    /// One board, on which the class votes.
    pub together: bool,
    /// Each pupil gets the rounds in another order.
    pub shuffled: bool,
    pub hidden_board: bool,
    pub generated_names: bool,
    /// Nobody else can join.
    pub locked: bool,
    /// The pupils wait until the teacher starts the game.
    pub lobby: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub code: String,
    /// Too long to guess, so whoever has it is exempt from the limit on wrong codes.
    pub key: String,
    pub mode: Mode,
    pub difficulty: Option<Difficulty>,
    pub list: String,
    pub rules: Rules,
    pub rounds: u32,
    pub opened: Date,
    /// In Unix milliseconds, unless an earlier release opened it.
    pub opened_at: Option<i64>,
    /// How many games it has had before the present one.
    #[serde(default)]
    pub earlier_games: u32,
    /// Closing a room ends its game.
    pub closed_by_teacher: bool,
    #[serde(default)]
    pub together: Together,
    /// The store keeps these two beside the rest, since they change most.
    #[serde(skip)]
    pub revision: i64,
    #[serde(skip)]
    pub active_at: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub id: i64,
    /// The digest of the seat's token.
    pub device: String,
    /// The digest of a token that all the seats in one browser share.
    pub browser: Option<String>,
    pub name: Name,
    /// How many rounds they have come to.
    pub reached: u32,
    /// Which of the room's rounds the latest is.
    pub round: u32,
    /// Their results are hidden, and their name and browser cannot join again.
    pub removed: bool,
}

impl Room {
    /// There is at least one round.
    pub(super) fn new(
        code: String,
        key: String,
        rules: Rules,
        list: &WordList,
        rounds: &[Deal],
        now: Moment,
    ) -> Self {
        Self {
            code,
            key,
            mode: rounds[0].terms.mode,
            difficulty: rounds[0].terms.difficulty,
            list: list.name().to_owned(),
            rules,
            rounds: rounds.len() as u32,
            opened: now.today(),
            opened_at: Some(now.millis),
            earlier_games: 0,
            closed_by_teacher: false,
            together: Together::default(),
            revision: 0,
            active_at: now.millis,
        }
    }

    /// The same room, at the start of another game. A door that was locked stays locked.
    pub(super) fn followed_by(
        self,
        rules: Rules,
        list: &WordList,
        rounds: &[Deal],
        now: Moment,
    ) -> Self {
        let locked = rules.locked || self.rules.locked;
        let rules = Rules { locked, ..rules };
        Self {
            opened: self.opened,
            opened_at: self.opened_at,
            earlier_games: self.earlier_games + 1,
            revision: self.revision,
            active_at: self.active_at.max(now.millis),
            ..Self::new(self.code, self.key, rules, list, rounds, now)
        }
    }

    /// Idleness is worked out and never stored, so that a wrong clock does no lasting harm.
    pub fn is_closed(&self, now: Moment) -> bool {
        self.closed_by_teacher || now.millis - self.active_at > IDLE_MILLIS
    }

    /// A clock that is behind must not make the room look idle.
    pub(super) fn note_activity(&mut self, now: Moment) {
        self.active_at = self.active_at.max(now.millis);
    }

    /// The pupil that an applicant becomes, beside those who have joined before.
    pub(super) fn admit(
        &self,
        others: &[&Pupil],
        device: &str,
        browser: Option<&str>,
        name: &str,
        now: Moment,
    ) -> Result<Pupil> {
        let is_barred = |other: &&Pupil| {
            other.removed
                && (other.device == device
                    || (browser.is_some() && other.browser.as_deref() == browser))
        };
        ensure(!self.is_closed(now), Fault::RoomClosed)?;
        ensure(!others.iter().any(is_barred), Fault::Removed)?;
        ensure(!self.rules.locked, Fault::RoomLocked)?;
        ensure(
            others.iter().filter(|other| !other.removed).count() < MOST_PUPILS,
            Fault::RoomFull { most: MOST_PUPILS },
        )?;
        Ok(Pupil {
            id: 0,
            device: device.to_owned(),
            browser: browser.map(str::to_owned),
            name: if self.rules.generated_names {
                self.free_star(others)
            } else {
                free_name(name, others)?
            },
            reached: 1,
            round: self.round_for(device, 1),
            removed: false,
        })
    }

    /// The round that a pupil plays as their first, second, and so on.
    pub(super) fn round_for(&self, device: &str, reached: u32) -> u32 {
        let mut order: Vec<_> = (1..=self.rounds).collect();
        if self.rules.shuffled && !self.rules.together {
            Dice::from_phrase(&format!("{} {device}", self.key)).shuffle(&mut order);
        }
        order[reached as usize - 1]
    }

    fn free_star(&self, others: &[&Pupil]) -> Name {
        let mut stars: Vec<_> = STARS.split(' ').collect();
        Dice::from_phrase(&self.key).shuffle(&mut stars);
        let name = |number: usize| match (stars[number % stars.len()], number / stars.len()) {
            (star, 0) => star.to_owned(),
            (star, lap) => format!("{star} {}", lap + 1),
        };
        (others.len()..)
            .find_map(|number| free_name(&name(number), others).ok())
            .expect("the names have no end")
    }
}

pub(super) fn free_name(typed: &str, others: &[&Pupil]) -> Result<Name> {
    let name: Name = typed.parse()?;
    let key = name.key();
    ensure(
        others.iter().all(|other| other.name.key() != key),
        Fault::NameTaken,
    )?;
    Ok(name)
}
