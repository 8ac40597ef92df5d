//! What the menu asks of the mid end.

use anyhow::Result;
use game::api::Request;
use game::deal::{Mode, Settings};
use game::screen::{Calendar, Home, Options, Players, Screen};

use crate::launch::Preferences;
use crate::profile::Profile;

/// What the menu shows for its present choices.
pub struct Survey {
    pub home: Home,
    pub players: Players,
    /// A list that has gone offers nothing, and the menu then leaves it.
    pub options: Option<Options>,
    /// For the daily game.
    pub calendar: Option<Calendar>,
}

impl Survey {
    pub fn take(profile: &Profile, who: &Preferences, settings: Settings) -> Result<Self> {
        let (language, month) = (settings.list.language().unwrap_or("en"), settings.date);
        let home = profile.ask(
            who,
            Request::Home {
                language: language.into(),
            },
        )?;
        let calendar = Request::Calendar {
            language: language.into(),
            month,
        };
        let calendar = (settings.mode == Mode::Daily).then(|| profile.ask(who, calendar));
        let keeps_mode = true;
        Ok(Self {
            home,
            players: profile.ask(who, Request::Players)?,
            options: profile
                .ask(
                    who,
                    Request::Options {
                        settings,
                        keeps_mode,
                    },
                )
                .ok(),
            calendar: calendar.transpose()?,
        })
    }
}

/// Opens the game that the choices stand for. It surveys them afresh, since Enter may have come
/// before the menu had the answer to the last change.
pub fn begin(profile: &Profile, who: &Preferences, settings: Settings) -> Result<Screen> {
    let survey = Survey::take(profile, who, settings.clone())?;
    let request = match (survey.calendar, settings.date) {
        (Some(mut month), Some(date)) => month.days.remove(date.day() as usize - 1).opens.into(),
        (Some(_), None) => survey.home.opens.into(),
        (None, _) => Request::Begin {
            settings: survey.options.map_or(settings, |options| options.settings),
        },
    };
    profile.ask(who, request)
}
