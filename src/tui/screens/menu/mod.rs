//! The menu: a row of games, over the options of the chosen one. Enter starts it.

mod draw;
mod survey;

use game::api::Request;
use game::deal::{Difficulty, ListId, Mode, Picture, Scope, Settings};
use game::player::Name;
use game::screen::{Options, Unfinished};
use game::solo::Offer;
use jiff::ToSpan;
use lists::built_in;

use super::Action;
use crate::launch::{Launch, Preferences, Start};
use crate::system;
use crate::tui::input::{Arrow, Input};
pub use survey::{Survey, begin};

const LONGEST_PATH: usize = 1000;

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
    OtherPlayer,
    Words,
    Date,
    Difficulty,
    Scope,
    Turned,
    Category,
    Length,
    File,
    Picture,
}

pub struct Menu {
    pub preferences: Preferences,
    /// Every choice, also those that the chosen game has no use for.
    settings: Settings,
    /// The daily game's language, for while the other games are on a list of the player's own.
    language: ListId,
    /// These three are as typed so far.
    name: String,
    other_player: String,
    path: String,
    tab: Tab,
    row: Row,
    survey: Option<Survey>,
    pub objection: Option<String>,
    /// Whether a list was just added, so that the game that suits it is still to be chosen.
    is_new_list: bool,
}

impl Menu {
    /// The command line comes before what was remembered.
    pub fn new(launch: &Launch, mut preferences: Preferences) -> Self {
        let mut settings = launch.settings.clone();
        if matches!(launch.start, Start::Menu) {
            preferences.fill(&mut settings);
        }
        if settings.list == ListId::Unchosen {
            settings.list = built_in::LANGUAGES[0].into();
        }
        preferences.name = launch.name.clone().or(preferences.name);
        preferences.hide_count |= launch.hide_count;
        Self {
            name: preferences
                .name
                .as_ref()
                .map(Name::to_string)
                .unwrap_or_default(),
            other_player: String::new(),
            path: String::new(),
            tab: Tab::Game(settings.mode),
            row: if preferences.name.is_some() {
                Row::Tabs
            } else {
                Row::Name
            },
            language: built_in::LANGUAGES[0].into(),
            preferences,
            settings,
            survey: None,
            objection: None,
            is_new_list: false,
        }
    }

    pub fn name(&self) -> Name {
        self.preferences.name.clone().unwrap_or_default()
    }

    pub fn set_name(&mut self, name: Option<Name>) {
        self.name = name.as_ref().map(Name::to_string).unwrap_or_default();
        self.preferences.name = name;
        self.other_player.clear();
        if self.row == Row::OtherPlayer {
            self.row = Row::Tabs;
        }
    }

    /// The choices for the chosen game.
    pub fn settings(&self) -> Settings {
        let mut settings = self.settings.clone();
        if settings.mode == Mode::Daily && !settings.list.is_built_in() {
            settings.list.clone_from(&self.language);
        }
        settings
    }

    /// Returns whether the choices had to change, so that they need another survey.
    pub fn show(&mut self, survey: Survey) -> bool {
        let before = self.settings();
        let list = &mut self.settings.list;
        if !list.is_built_in() && !own_lists(&survey).any(|own| own == *list) {
            list.clone_from(&self.language);
        }
        if let Some(options) = survey
            .options
            .as_ref()
            .filter(|options| options.settings.list == *list)
            && std::mem::take(&mut self.is_new_list)
        {
            self.tab = Tab::Game(options.modes[0]);
        }
        self.survey = Some(survey);
        if !self.tabs().contains(&self.tab) {
            self.tab = Tab::Game(Mode::Daily);
        }
        if !self.rows().contains(&self.row) {
            self.row = Row::Tabs;
        }
        self.settle();
        self.settings() != before
    }

    pub fn take_list(&mut self, list: ListId, notes: &[String]) {
        (self.settings.list, self.settings.mode, self.is_new_list) = (list, Mode::Classic, true);
        (self.row, self.objection) = (Row::Tabs, notes.first().cloned());
        self.path.clear();
    }

    pub fn press(&mut self, input: &Input) -> Option<Action> {
        self.objection = None;
        if let Some(rename) = self.leave_name(input) {
            return Some(rename);
        }
        let (tabs, rows) = (self.tabs(), self.rows());
        match *input {
            Input::Escape => return Some(Action::Quit),
            Input::Enter => return self.choice(),
            Input::Delete if self.can_remove() => {
                return Some(Action::RemoveList(self.settings.list.clone()));
            }
            Input::Choose(index) => match tabs.get(index) {
                Some(&tab) if tab == self.tab => return self.choice(),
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
            _ if self.row == Row::OtherPlayer => input.edit(&mut self.other_player, Name::LIMIT),
            _ if self.row == Row::File => input.edit(&mut self.path, LONGEST_PATH),
            _ => return None,
        }
        self.settle();
        self.preferences.note(&self.settings);
        Some(Action::Menu)
    }

    /// A changed name counts once the player leaves its row. An empty one is put back.
    fn leave_name(&mut self, input: &Input) -> Option<Action> {
        let is_leaving = matches!(input, Input::Enter | Input::Arrow(_) | Input::Choose(_));
        let typed = self.name.parse::<Name>().ok();
        if !is_leaving || typed == self.preferences.name {
            return None;
        }
        let Some(name) = typed.map(|name| name.to_string()) else {
            self.set_name(self.preferences.name.clone());
            return None;
        };
        Some(Action::Player(
            Request::Rename { name },
            Some(input.clone()),
        ))
    }

    fn settle(&mut self) {
        if let Tab::Game(mode) = self.tab {
            // A category of the built-in puzzles is too small for an evil host.
            self.settings
                .category
                .take_if(|_| mode == Mode::Evil && self.settings.mode != mode);
            self.settings.mode = mode;
        }
    }

    fn can_remove(&self) -> bool {
        self.row == Row::Words && self.settings().list.is_own()
    }

    fn choice(&mut self) -> Option<Action> {
        if self.row == Row::File {
            return (!self.path.is_empty()).then(|| Action::AddList(self.path.clone()));
        }
        if self.row == Row::OtherPlayer {
            let name = self.other_player.parse::<Name>().ok()?.to_string();
            return Some(Action::Player(Request::Switch { name }, None));
        }
        self.row = Row::Tabs;
        Some(match self.tab {
            Tab::Resume => Action::Open(Request::Show {
                game: self.interrupted()?.game.clone(),
            }),
            Tab::Game(_) => Action::Begin(self.settings()),
            Tab::Scores => Action::Scores,
        })
    }

    fn interrupted(&self) -> Option<&Unfinished> {
        self.survey.as_ref()?.home.interrupted.as_ref()
    }

    fn tabs(&self) -> Vec<Tab> {
        let mut tabs = Vec::from_iter(self.interrupted().map(|_| Tab::Resume));
        tabs.extend((!self.settings.list.is_built_in()).then_some(Tab::Game(Mode::Learn)));
        tabs.extend(Mode::GAMES.map(Tab::Game));
        tabs.push(Tab::Scores);
        tabs
    }

    fn options(&self) -> Option<&Options> {
        self.survey.as_ref()?.options.as_ref()
    }

    fn offer(&self) -> Offer {
        (self.options().map(|options| options.offer.clone())).unwrap_or_default()
    }

    fn rows(&self) -> Vec<Row> {
        match self.tab {
            Tab::Game(_) => {}
            Tab::Resume => return vec![Row::Tabs, Row::Picture],
            Tab::Scores => return vec![Row::Tabs, Row::Name, Row::OtherPlayer],
        }
        let offer = self.offer();
        let rows = [
            (Row::Tabs, true),
            (Row::Name, true),
            // Only the daily game has a row to spare in a small window.
            (Row::OtherPlayer, offer.date),
            (Row::Words, true),
            (Row::Date, offer.date),
            (Row::Difficulty, offer.difficulty),
            (Row::Scope, offer.scope),
            (Row::Turned, offer.turned),
            (Row::Category, !offer.categories.is_empty()),
            (Row::Length, !offer.lengths.is_empty()),
            (Row::File, true),
            (Row::Picture, true),
        ];
        rows.into_iter()
            .filter_map(|(row, shown)| shown.then_some(row))
            .collect()
    }

    fn change(&mut self, arrow: Arrow) {
        let (tabs, offer, shown) = (self.tabs(), self.offer(), self.settings().list);
        let settings = &mut self.settings;
        match (self.row, &self.survey) {
            // A new player starts on the name, and may pass it by.
            (Row::Tabs | Row::Name, _) => {
                (self.tab, self.row) = (cycle(&tabs, &self.tab, arrow), Row::Tabs);
            }
            (Row::Words, Some(survey)) => {
                let own = own_lists(survey).filter(|_| !offer.date);
                let lists: Vec<_> = built_in::LANGUAGES
                    .map(ListId::from)
                    .into_iter()
                    .chain(own)
                    .collect();
                (settings.list, settings.category) = (cycle(&lists, &shown, arrow), None);
                if settings.list.is_built_in() {
                    self.language.clone_from(&settings.list);
                }
            }
            (Row::OtherPlayer, Some(survey)) => {
                let known = survey.players.others.iter().map(|other| other.id.clone());
                let names: Vec<_> = known.chain([String::new()]).collect();
                self.other_player = cycle(&names, &self.other_player, arrow);
            }
            (Row::Date, _) => {
                let (today, step) = (
                    system::now().today(),
                    if arrow == Arrow::Left { -1 } else { 1 },
                );
                let date = settings.date.unwrap_or(today).saturating_add(step.days());
                settings.date = Some(date).filter(|&date| date < today);
            }
            (Row::Difficulty, _) => {
                settings.difficulty = cycle(&Difficulty::ALL, &settings.difficulty, arrow);
            }
            (Row::Scope, _) => settings.scope = cycle(&Scope::ALL, &settings.scope, arrow),
            (Row::Turned, _) => settings.turned ^= true,
            (Row::Category, _) => {
                settings.category = cycle(&or_any(offer.categories), &settings.category, arrow);
            }
            (Row::Length, _) => {
                settings.length = cycle(&or_any(offer.lengths), &settings.length, arrow);
            }
            (Row::Picture, _) => {
                let picture = &mut self.preferences.picture;
                *picture = cycle(&[Picture::Gallows, Picture::Neutral], picture, arrow);
            }
            (Row::File | Row::OtherPlayer | Row::Words, _) => {}
        }
    }
}

fn own_lists(survey: &Survey) -> impl Iterator<Item = ListId> {
    survey.home.lists.iter().map(|list| list.id.as_str().into())
}

/// The option beside `current`, going round.
fn cycle<T: Clone + PartialEq>(options: &[T], current: &T, arrow: Arrow) -> T {
    let at = options.iter().position(|option| option == current);
    options[at.map_or(0, |at| arrow.step(at, options.len()))].clone()
}

fn or_any<T>(options: Vec<T>) -> Vec<Option<T>> {
    [None]
        .into_iter()
        .chain(options.into_iter().map(Some))
        .collect()
}
