//! The menu: a row of games, over the options of the chosen one. Enter always starts it.

mod draw;

use evil_hangman::Alphabet;
use jiff::ToSpan;

use super::Action;
use crate::launch::{Launch, Setup, Start};
use crate::lists::built_in;
use crate::session::{Difficulty, Mode, Name, Picture, Pool, Session, today};
use crate::store::Preferences;
use crate::tui::input::{Arrow, Input};

pub enum Choice {
    Game(Box<Setup>),
    Resume(Box<Session>),
    Scores,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Resume,
    Game(Mode),
    Scores,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Tabs,
    Name,
    Language,
    Date,
    Difficulty,
    Category,
    Length,
    Picture,
}

pub struct Menu {
    preferences: Preferences,
    /// Every choice, also those that the chosen game has no use for.
    setup: Setup,
    /// The rows that the command line set, which therefore apply to every game.
    pinned: Vec<Row>,
    name: String,
    tab: Tab,
    row: Row,
    interrupted: Option<Box<Session>>,
    objection: Option<String>,
}

impl Menu {
    /// The command line comes before what was remembered.
    pub fn new(launch: &Launch, mut preferences: Preferences) -> Self {
        let mut setup = launch.setup.clone();
        let given = [
            (Row::Category, setup.settings.category.is_some()),
            (Row::Length, setup.settings.length.is_some()),
        ];
        let is_menu = matches!(launch.start, Start::Menu);
        if is_menu {
            preferences.fill(&mut setup);
        }
        preferences.name = launch.name.clone().or(preferences.name);
        preferences.hide_count |= launch.hide_count;
        Self {
            name: preferences
                .name
                .as_ref()
                .map(Name::to_string)
                .unwrap_or_default(),
            tab: Tab::Game(setup.settings.mode),
            row: if preferences.name.is_some() {
                Row::Tabs
            } else {
                Row::Name
            },
            pinned: given
                .into_iter()
                .filter_map(|(row, given)| given.then_some(row))
                .collect(),
            preferences,
            setup,
            interrupted: None,
            objection: None,
        }
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn name(&self) -> Name {
        self.preferences.name.clone().unwrap_or_default()
    }

    pub fn toggle_count(&mut self) {
        self.preferences.hide_count ^= true;
    }

    pub fn offer(&mut self, interrupted: Option<Box<Session>>) {
        self.interrupted = interrupted;
        if self.tab == Tab::Resume && self.interrupted.is_none() {
            self.tab = Tab::Game(self.setup.settings.mode);
        }
    }

    pub fn object(&mut self, objection: String) {
        self.objection = Some(objection);
    }

    pub fn press(&mut self, input: &Input) -> Option<Action> {
        self.objection = None;
        let (tabs, rows) = (self.tabs(), self.rows());
        match *input {
            Input::Escape => return Some(Action::Quit),
            Input::Enter => return self.choice().map(Action::Choose),
            Input::Choose(index) => match tabs.get(index) {
                Some(&tab) if tab == self.tab => return self.choice().map(Action::Choose),
                Some(&tab) => (self.tab, self.row) = (tab, Row::Tabs),
                None => {
                    self.row = *rows.get(index - tabs.len())?;
                    if self.row != Row::Name {
                        self.change(Arrow::Right);
                    }
                }
            },
            Input::Arrow(arrow) if arrow.is_sideways() => self.change(arrow),
            Input::Arrow(arrow) => self.row = cycle(&rows, &self.row, arrow),
            _ if self.row == Row::Name => input.edit(&mut self.name, Name::LIMIT),
            _ => return None,
        }
        if let Tab::Game(mode) = self.tab {
            self.setup.settings.mode = mode;
        }
        self.preferences.name = self.name.parse().ok();
        self.preferences.note(&self.setup);
        Some(Action::Remember)
    }

    fn choice(&mut self) -> Option<Choice> {
        self.row = Row::Tabs;
        Some(match self.tab {
            Tab::Resume => Choice::Resume(self.interrupted.take()?),
            Tab::Game(_) => Choice::Game(Box::new(self.chosen_setup())),
            Tab::Scores => Choice::Scores,
        })
    }

    /// Only what the menu shows goes into the game.
    fn chosen_setup(&self) -> Setup {
        let (mut setup, rows) = (self.setup.clone(), self.rows());
        let (settings, is_hidden) = (&mut setup.settings, |row| !rows.contains(&row));
        settings.category.take_if(|_| is_hidden(Row::Category));
        settings.length.take_if(|_| is_hidden(Row::Length));
        settings.date.take_if(|_| is_hidden(Row::Date));
        setup
    }

    fn tabs(&self) -> Vec<Tab> {
        let resume = self.interrupted.iter().map(|_| Tab::Resume);
        resume
            .chain(Mode::ALL.map(Tab::Game))
            .chain([Tab::Scores])
            .collect()
    }

    fn rows(&self) -> Vec<Row> {
        let mode = match self.tab {
            Tab::Game(mode) => mode,
            Tab::Resume => return vec![Row::Tabs, Row::Picture],
            Tab::Scores => return vec![Row::Tabs, Row::Name],
        };
        let (daily, file) = (mode == Mode::Daily, self.setup.file.as_ref());
        let has_categories = file.map_or(mode == Mode::Puzzle, |list| list.has_clues());
        let rows = [
            (Row::Tabs, true),
            (Row::Name, true),
            (Row::Language, daily || file.is_none()),
            (Row::Date, daily),
            (Row::Difficulty, mode == Mode::Evil),
            (
                Row::Category,
                !daily && (has_categories || self.pinned.contains(&Row::Category)),
            ),
            (
                Row::Length,
                !daily && (mode != Mode::Puzzle || self.pinned.contains(&Row::Length)),
            ),
            (Row::Picture, true),
        ];
        rows.into_iter()
            .filter_map(|(row, shown)| shown.then_some(row))
            .collect()
    }

    fn change(&mut self, arrow: Arrow) {
        let (tabs, list) = (self.tabs(), self.chosen_setup().list().ok());
        let settings = &mut self.setup.settings;
        match self.row {
            // A new player starts on the name, and may pass it by.
            Row::Tabs | Row::Name => {
                (self.tab, self.row) = (cycle(&tabs, &self.tab, arrow), Row::Tabs);
            }
            Row::Language => {
                let code = self.setup.language.as_ref().map_or("en", Alphabet::code);
                let next = cycle(&built_in::LANGUAGES, &code, arrow);
                self.setup.language = Alphabet::for_language(next);
                settings.category = None;
            }
            Row::Date => {
                let step = if arrow == Arrow::Left { -1 } else { 1 };
                let date = settings
                    .date
                    .unwrap_or_else(today)
                    .saturating_add(step.days());
                settings.date = Some(date).filter(|&date| date < today());
            }
            Row::Difficulty => {
                settings.difficulty = cycle(&Difficulty::ALL, &settings.difficulty, arrow)
            }
            Row::Category => {
                let names = list
                    .iter()
                    .flat_map(|list| list.categories())
                    .map(str::to_owned);
                settings.category = cycle(&or_any(names), &settings.category, arrow);
            }
            Row::Length => {
                let pool = list.iter().flat_map(|list| Pool::new(list, None));
                let lengths = pool.flat_map(|pool| pool.lengths());
                settings.length = cycle(&or_any(lengths), &settings.length, arrow);
            }
            Row::Picture => {
                let picture = &mut self.preferences.picture;
                *picture = cycle(&[Picture::Gallows, Picture::Neutral], picture, arrow);
            }
        }
    }
}

/// The option beside `current`, going round.
fn cycle<T: Clone + PartialEq>(options: &[T], current: &T, arrow: Arrow) -> T {
    let at = options.iter().position(|option| option == current);
    options[at.map_or(0, |at| arrow.step(at, options.len()))].clone()
}

fn or_any<T>(options: impl Iterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(options.map(Some)).collect()
}
