//! The first page, and the choices before a game.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::{Due, Item, daily_lines, lesson};
use crate::Result;
use crate::class::MOST_ROUNDS;
use crate::deal::{Difficulty, Mode, Picture, Scope, Settings};
use crate::id;
use crate::session::Session;
use crate::solo::{Day, Offer, Shelf, Solo, has_meanings};
use crate::wording::{self, FluentArgs, Locale, learn, scores};
use lists::built_in;
use rules::Alphabet;

const UNFINISHED_SHOWN: usize = 20;

/// What does not change from one request to the next.
#[derive(Serialize, TS)]
pub struct Catalogue {
    modes: Vec<Pitched>,
    difficulties: Vec<Pitched>,
    scopes: Vec<Item>,
    alphabets: Vec<Item>,
    /// Those that have built-in lists.
    languages: Vec<Item>,
    most_rounds: usize,
}

#[derive(Serialize, TS)]
struct Pitched {
    id: String,
    name: String,
    pitch: String,
}

#[derive(Serialize, TS)]
pub struct Home {
    /// Today's first try, once it is begun.
    pub today: Option<String>,
    pub opens: OpenGame,
    pub today_heading: String,
    /// How today's game went, once it is over.
    pub today_result: Option<String>,
    pub daily_lines: [String; 2],
    pub streak: usize,
    /// The other games that were left part way, the latest first.
    pub unfinished: Vec<Unfinished>,
    pub due: Vec<Due>,
    /// The game that was left part way last, even if it is today's.
    pub interrupted: Option<Unfinished>,
    pub lists: Vec<Item>,
}

/// The request to send when a player chooses a day's game.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum OpenGame {
    Show { game: String },
    Begin { settings: Settings },
}

#[derive(Serialize, TS)]
pub struct Unfinished {
    pub game: String,
    pub heading: String,
    /// Of a sitting, how far it has got: its blanks would give the word away.
    pub outline: String,
}

/// The choices that one game has on one list.
#[derive(Serialize, TS)]
pub struct Options {
    /// Those that were asked for, less any that are not on offer.
    pub settings: Settings,
    pub offer: Offer,
    /// The games for this list, the best first.
    pub modes: Vec<Mode>,
    pub lists: Vec<Item>,
    pub is_own: bool,
    pub entries: usize,
    pub has_meanings: bool,
    /// Where a learner stands.
    pub progress: Vec<String>,
    pub words: Vec<[String; 4]>,
}

impl Default for Catalogue {
    fn default() -> Self {
        let mode = |it| Pitched {
            id: id(it),
            name: wording::mode(it),
            pitch: wording::pitch(it),
        };
        let level = |it| Pitched {
            id: id(it),
            name: wording::difficulty(it),
            pitch: wording::difficulty_pitch(it),
        };
        let language = |it: &Alphabet| Item {
            id: it.code().to_owned(),
            name: wording::language(it),
        };
        let built_in = built_in::LANGUAGES
            .into_iter()
            .filter_map(Alphabet::for_language);
        Self {
            modes: Mode::GAMES
                .into_iter()
                .chain([Mode::Learn])
                .map(mode)
                .collect(),
            difficulties: Difficulty::ALL.map(level).into(),
            scopes: Scope::ALL
                .map(|it| Item {
                    id: id(it),
                    name: wording::scope(it),
                })
                .into(),
            alphabets: Alphabet::built_in().iter().map(language).collect(),
            languages: built_in.map(|it| language(&it)).collect(),
            most_rounds: MOST_ROUNDS,
        }
    }
}

impl OpenGame {
    /// A day that is done leads back to its result, and any other to its game.
    pub(super) fn daily(day: &Day, language: &str, date: Date) -> Self {
        match day.tries.get(&date).filter(|tried| tried.is_over) {
            Some(done) => Self::Show {
                game: done.game.clone(),
            },
            // Without a date, a page that was left open overnight begins the new day's game.
            None => Self::Begin {
                settings: Settings {
                    list: language.into(),
                    date: (date != day.date).then_some(date),
                    ..Settings::new(Mode::Daily)
                },
            },
        }
    }
}

impl Home {
    pub fn new(solo: &Solo, language: &str) -> Result<Self> {
        let day = solo.day(language);
        let tried = day.tries.get(&day.date);

        let line = |game: Session| Unfinished {
            heading: match game.origin.sitting {
                Some(_) => wording::list(&game.deal().terms.list),
                None => wording::heading(&game.view()),
            },
            outline: game
                .origin
                .sitting
                .as_ref()
                .map_or_else(|| game.view().outline(), lesson::count),
            game: game.id,
        };
        let open = solo.games(UNFINISHED_SHOWN, |game| {
            let is_begun = !game.moves.is_empty() || game.origin.sitting.is_some();
            is_begun
                && !game.is_over
                && solo.player.owns(&game.player)
                && tried.is_none_or(|today| today.game != game.id)
        })?;
        Ok(Self {
            today: tried.map(|tried| tried.game.clone()),
            opens: OpenGame::daily(&day, language, day.date),
            today_heading: wording::daily(day.date),
            today_result: scores::today(&day),
            daily_lines: daily_lines(&day),
            streak: day.streak,
            unfinished: open.into_iter().map(line).collect(),
            interrupted: solo.interrupted()?.map(line),
            due: Due::all(solo)?,
            lists: lists(&solo.shelf)?,
        })
    }
}

impl Options {
    /// Without `keeps_mode`, the game is the one that suits the list best.
    pub fn new(solo: &Solo, wanted: &Settings, keeps_mode: bool) -> Result<Self> {
        let modes = solo.shelf.modes(&wanted.list)?;
        let wanted = Settings {
            mode: if keeps_mode { wanted.mode } else { modes[0] },
            ..wanted.clone()
        };
        let offer = solo.shelf.offer(&wanted)?;
        let settings = offer.admit(&wanted);
        let list = solo.shelf.list(&settings)?;
        let progress = (settings.mode == Mode::Learn)
            .then(|| solo.progress(&settings))
            .transpose()?;
        Ok(Self {
            offer,
            modes,
            lists: lists(&solo.shelf)?,
            is_own: settings.list.is_own(),
            entries: list.texts().count(),
            has_meanings: has_meanings(&list),
            progress: progress
                .iter()
                .flat_map(|it| [learn::known(it), learn::come_back(it, solo.now.today())])
                .collect(),
            words: progress
                .iter()
                .flat_map(|it| &it.entries)
                .take(500)
                .map(learn::row)
                .collect(),
            settings,
        })
    }
}

fn lists(shelf: &Shelf) -> Result<Vec<Item>> {
    Ok(shelf
        .lists()?
        .into_iter()
        .map(|(id, name)| Item {
            id: id.into(),
            name,
        })
        .collect())
}

/// The script that gives a page its fixed texts in some languages, so that it can speak before
/// any request has been answered. The page fills in `{name}` where a text has it.
pub fn labels(locales: impl Iterator<Item = Locale>) -> String {
    let in_locale = |locale: Locale| {
        let mut arguments = FluentArgs::new();
        arguments.set("name", "{name}");
        let label = |id: &str| {
            (
                id["page-".len()..].to_owned(),
                locale.format(id, &arguments),
            )
        };
        let titles = [Picture::Gallows, Picture::Neutral].map(|it| {
            (
                format!("title-{}", id(it)),
                locale.during(|| wording::title(it)),
            )
        });
        let games = Mode::GAMES.into_iter().flat_map(|mode| {
            let (name, pitch) = locale.during(|| (wording::mode(mode), wording::pitch(mode)));
            [
                (format!("name-{}", id(mode)), name),
                (format!("pitch-{}", id(mode)), pitch),
            ]
        });
        (
            locale.code(),
            wording::ids("page-")
                .map(label)
                .chain(titles)
                .chain(games)
                .collect::<BTreeMap<_, _>>(),
        )
    };
    let all = serde_json::json!(locales.map(in_locale).collect::<BTreeMap<_, _>>());
    format!("export default {all};\n")
}
