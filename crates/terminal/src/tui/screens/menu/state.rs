//! The menu's choices, and what each key does to them.

use game::players::Name;
use game::settings::{Difficulty, ListId, Mode, Picture, Settings};
use game::shelf::{has_meanings, modes_for};
use lists::{WordList, built_in};
use messages::Locale;

use super::survey::Survey;
use crate::launch::{InBrowser, Learning, Opening, Start};
use crate::preferences::Preferences;
use crate::tui::action::Action;
use crate::tui::input::{Arrow, Input};

const LONGEST_PATH: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Resume,
    Learn,
    Game(Mode),
    Scores,
    Browser(InBrowser),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Tabs,
    Name,
    OtherPlayer,
    Words,
    Difficulty,
    Category,
    Length,
    File,
    Picture,
}

pub struct Menu {
    pub preferences: Preferences,
    pub objection: Option<String>,
    pub(super) tab: Tab,
    pub(super) row: Row,
    pub(super) survey: Survey,
    /// The player's name as it is stored.
    pub(super) name: Option<Name>,
    pub(super) typed_name: String,
    pub(super) typed_player: String,
    pub(super) typed_path: String,
    /// Every choice, also those that the chosen game has no use for.
    choices: Settings,
    /// The daily game's language, for while the other games are on a list of the player's own.
    language: ListId,
    /// The list in the file that the command line names, which is not kept.
    file: Option<ListId>,
}

impl Menu {
    pub fn new(start: &Start, preferences: Preferences, name: Option<Name>) -> Self {
        let asked = match start {
            Start::Menu { settings, .. } | Start::Game(Opening::Begin(settings)) => {
                settings.clone()
            }
            _ => Settings::default(),
        };
        let file = Some(asked.list.clone()).filter(|list| list.language().is_none());
        let choices = match start {
            Start::Menu { has_list, .. } => fill_in(asked, *has_list, &preferences),
            _ => asked,
        };
        Self {
            preferences,
            objection: None,
            tab: Tab::Game(choices.mode),
            row: if name.is_some() { Row::Tabs } else { Row::Name },
            survey: Survey::default(),
            typed_name: output::cell(name.as_ref()),
            name,
            typed_player: String::new(),
            typed_path: String::new(),
            choices,
            language: ListId::default(),
            file,
        }
    }

    pub fn set_name(&mut self, name: Option<Name>) {
        self.typed_name = output::cell(name.as_ref());
        self.name = name;
        self.typed_player.clear();
        if self.row == Row::OtherPlayer {
            self.row = Row::Tabs;
        }
    }

    /// The choices for the chosen game.
    pub fn settings(&self) -> Settings {
        let mut settings = self.choices.clone();
        if settings.mode == Mode::Daily && self.has_own_list() {
            settings.list = self.language.clone();
        }
        settings
    }

    /// Takes in a survey, and leaves a list, a tab or a row that has gone.
    pub fn show(&mut self, survey: Survey) {
        self.survey = survey;
        let is_listed = self
            .survey
            .lists
            .iter()
            .any(|label| label.id == self.choices.list);
        if self.has_own_list() && !is_listed {
            self.choices.list = self.language.clone();
        }
        if !self.tabs().contains(&self.tab) {
            self.tab = Tab::Game(self.choices.mode);
        }
        if !self.rows().contains(&self.row) {
            self.row = Row::Tabs;
        }
    }

    /// Chooses a list that has just been added, and the tab that suits it best.
    pub fn take_list(&mut self, id: ListId, list: &WordList) {
        self.choices.list = id;
        if has_meanings(list) {
            self.choose_tab(Tab::Learn);
        } else {
            self.choose_tab(Tab::Game(modes_for(list)[0]));
        }
        self.objection = list.notes().into_iter().next();
        self.typed_path.clear();
        self.note_choices();
    }

    pub fn press(&mut self, input: &Input) -> Option<Action> {
        self.objection = None;
        if let Some(rename) = self.leave_name(input) {
            return Some(rename);
        }
        match *input {
            Input::Escape => return Some(Action::Quit),
            Input::Enter => return self.enter(),
            Input::Delete if self.can_remove() => {
                return Some(Action::RemoveList(self.choices.list.clone()));
            }
            Input::Tab(index) => {
                let tab = *self.tabs().get(index)?;
                if tab == self.tab {
                    return self.enter();
                }
                self.choose_tab(tab);
            }
            Input::Row(index) => {
                self.row = *self.rows().get(index)?;
                if self.row != Row::Name {
                    self.change(Arrow::Right);
                }
            }
            Input::Arrow(arrow) if arrow.is_sideways() => self.change(arrow),
            Input::Arrow(arrow) => self.row = arrow.cycle(&self.rows(), &self.row),
            _ => match self.row {
                Row::Name => input.edit(&mut self.typed_name, Name::LIMIT),
                Row::OtherPlayer => input.edit(&mut self.typed_player, Name::LIMIT),
                Row::File => input.edit(&mut self.typed_path, LONGEST_PATH),
                _ => return None,
            },
        }
        self.note_choices();
        Some(Action::Menu)
    }

    /// Makes a changed name count once the player leaves its row. An empty one is put back.
    fn leave_name(&mut self, input: &Input) -> Option<Action> {
        let is_leaving = matches!(
            input,
            Input::Enter | Input::Arrow(_) | Input::Tab(_) | Input::Row(_)
        );
        let typed = self.typed_name.parse::<Name>().ok();
        if !is_leaving || typed == self.name {
            return None;
        }
        if typed.is_none() {
            self.set_name(self.name.clone());
        }
        Some(Action::Rename(typed?, input.clone()))
    }

    fn enter(&mut self) -> Option<Action> {
        match self.row {
            Row::File if self.typed_path.is_empty() => return None,
            Row::File => return Some(Action::AddList(self.typed_path.clone())),
            Row::OtherPlayer => return Some(Action::ChangePlayer(self.typed_player.parse().ok()?)),
            _ => self.row = Row::Tabs,
        }
        Some(match self.tab {
            Tab::Resume => Action::Start(self.survey.interrupted.as_ref()?.start.clone()),
            Tab::Learn => Action::Start(Start::Learning(Learning::List(self.choices.list.clone()))),
            Tab::Game(_) => Opening::Chosen(self.settings()).into(),
            Tab::Scores => Action::Scores,
            Tab::Browser(page) => Action::Start(Start::Browser(page)),
        })
    }

    fn choose_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.row = Row::Tabs;
        let mode = match tab {
            Tab::Game(mode) => mode,
            // The daily game would put its own list in place of the one to learn.
            Tab::Learn => Mode::Classic,
            Tab::Resume | Tab::Scores | Tab::Browser(_) => return,
        };
        // A category of the built-in puzzles is too small for an evil host.
        if mode == Mode::Evil && self.choices.mode != mode {
            self.choices.category = None;
        }
        self.choices.mode = mode;
    }

    /// Steps the value in the focused row.
    fn change(&mut self, arrow: Arrow) {
        let offer = &self.survey.offer;
        let choices = &mut self.choices;
        match self.row {
            // A new player starts on the name, and may pass it by.
            Row::Tabs | Row::Name => self.choose_tab(arrow.cycle(&self.tabs(), &self.tab)),
            Row::Words => self.change_list(arrow),
            Row::OtherPlayer => {
                let mut names = self.survey.others.clone();
                names.push(String::new());
                self.typed_player = arrow.cycle(&names, &self.typed_player);
            }
            Row::Difficulty => {
                choices.difficulty = arrow.cycle(&Difficulty::ALL, &choices.difficulty);
            }
            Row::Category => {
                choices.category = arrow.cycle(&or_any(&offer.categories), &choices.category);
            }
            Row::Length => choices.length = arrow.cycle(&or_any(&offer.lengths), &choices.length),
            Row::Picture => {
                self.preferences.picture = arrow.cycle(&Picture::ALL, &self.preferences.picture);
            }
            Row::File => {}
        }
    }

    fn change_list(&mut self, arrow: Arrow) {
        let mut lists = Vec::from(built_in::LANGUAGES.map(ListId::from));
        if self.choices.mode != Mode::Daily {
            lists.extend(self.survey.lists.iter().map(|label| label.id.clone()));
        }
        self.choices.list = arrow.cycle(&lists, &self.settings().list);
        self.choices.category = None;
        if !self.has_own_list() {
            self.language = self.choices.list.clone();
        }
    }

    /// Copies the choices to the preferences. Those about a file would not suit the next run.
    fn note_choices(&mut self) {
        self.preferences.mode = self.choices.mode;
        self.preferences.difficulty = self.choices.difficulty;
        if !self.is_on_file() {
            self.preferences.list = Some(self.choices.list.clone());
            self.preferences.category = self.choices.category.clone();
            self.preferences.length = self.choices.length;
        }
    }

    fn has_own_list(&self) -> bool {
        self.choices.list.language().is_none()
    }

    fn is_on_file(&self) -> bool {
        self.file.as_ref() == Some(&self.choices.list)
    }

    pub(super) fn can_remove(&self) -> bool {
        self.row == Row::Words && self.settings().list.language().is_none() && !self.is_on_file()
    }

    pub(super) fn tabs(&self) -> Vec<Tab> {
        let mut tabs = Vec::new();
        if self.survey.interrupted.is_some() {
            tabs.push(Tab::Resume);
        }
        if self.has_own_list() {
            tabs.push(Tab::Learn);
        }
        tabs.extend(Mode::ALL.map(Tab::Game));
        tabs.push(Tab::Scores);
        tabs.extend(InBrowser::ALL.map(Tab::Browser));
        tabs
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let mut rows = match self.tab {
            Tab::Resume => return vec![Row::Tabs, Row::Picture],
            Tab::Browser(_) => return vec![Row::Tabs],
            Tab::Learn => return vec![Row::Tabs, Row::Name, Row::Words, Row::File],
            Tab::Scores => return vec![Row::Tabs, Row::Name, Row::OtherPlayer],
            // Only the daily game has a row to spare in a small window.
            Tab::Game(Mode::Daily) => vec![Row::Tabs, Row::Name, Row::OtherPlayer, Row::Words],
            Tab::Game(_) => vec![Row::Tabs, Row::Name, Row::Words],
        };
        let offer = &self.survey.offer;
        if offer.difficulty {
            rows.push(Row::Difficulty);
        }
        if !offer.categories.is_empty() {
            rows.push(Row::Category);
        }
        if !offer.lengths.is_empty() {
            rows.push(Row::Length);
        }
        rows.extend([Row::File, Row::Picture]);
        rows
    }
}

/// Supplies the choices that the command line has left open.
fn fill_in(mut settings: Settings, has_list: bool, preferences: &Preferences) -> Settings {
    settings.mode = preferences.mode;
    settings.difficulty = preferences.difficulty;
    settings.length = settings.length.or(preferences.length);
    if has_list {
        return settings;
    }
    let locale = Locale::current().code();
    if let Some(list) = &preferences.list {
        settings.list = list.clone();
        // A category belongs to its list.
        settings.category = settings.category.or(preferences.category.clone());
    } else if built_in::LANGUAGES.contains(&locale) {
        // A first menu offers words in the language of the interface.
        settings.list = locale.into();
    }
    settings
}

/// Puts "any" in front of some options.
fn or_any<T: Clone>(options: &[T]) -> Vec<Option<T>> {
    let mut all = vec![None];
    all.extend(options.iter().cloned().map(Some));
    all
}
