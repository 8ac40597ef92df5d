//! The menu: a row of games, over the options of the chosen one. Enter always starts it.

use evil_hangman::Alphabet;
use jiff::ToSpan;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::Action;
use crate::launch::{Launch, Setup, Start};
use crate::lists::built_in;
use crate::session::{Difficulty, Mode, Name, Picture, Pool, Session, today, wording};
use crate::store::Preferences;
use crate::tui::input::{Arrow, Input};
use crate::tui::theme;
use crate::tui::widgets::{Page, tiles};

const ANY: &str = "any";
const ROW_WIDTH: u16 = 40;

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
            row: if is_menu || preferences.name.is_some() {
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
                    self.change(Arrow::Right);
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
        setup
            .settings
            .category
            .take_if(|_| !rows.contains(&Row::Category));
        setup
            .settings
            .length
            .take_if(|_| !rows.contains(&Row::Length));
        setup.settings.date.take_if(|_| !rows.contains(&Row::Date));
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
            Row::Tabs => self.tab = cycle(&tabs, &self.tab, arrow),
            Row::Name => {}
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

    pub fn draw(&self, page: &mut Page) {
        use Constraint::{Fill, Length, Max};
        let keys = [
            (
                "Enter",
                if self.tab == Tab::Scores {
                    "show"
                } else {
                    "play"
                },
                Some(Input::Enter),
            ),
            ("←→", "change", None),
            ("↑↓", "row", None),
            ("Esc", "quit", Some(Input::Escape)),
        ];
        let list = self.setup.file.as_ref().map(|list| list.name());
        let body = page
            .frame(list.unwrap_or_default(), &keys)
            .centered_vertically(Max(20));
        let gap = u16::from(page.is_roomy());
        let rows = [
            Length(5 * gap),
            Length(1 + gap),
            Length(2),
            Length(6 + gap),
            Fill(1),
        ];
        let [logo, tabs, pitch, options, remark] = body.layout(&Layout::vertical(rows));

        tiles::draw(page, &tiles::spelling(wording::title(page.picture)), logo);
        let all = self.tabs();
        let chosen = all
            .iter()
            .position(|&tab| tab == self.tab)
            .unwrap_or_default();
        page.tabs(
            &Vec::from_iter(all.iter().map(|tab| tab.name())),
            chosen,
            tabs,
        );
        page.say(&self.pitch(), theme::FAINT, pitch);

        let options = options.centered_horizontally(Max(ROW_WIDTH));
        for ((index, row), place) in self
            .rows()
            .into_iter()
            .enumerate()
            .skip(1)
            .zip(options.rows())
        {
            page.put(self.option(row), place);
            page.on_click(place, Input::Choose(all.len() + index));
        }
        self.draw_remark(page, if page.is_roomy() { remark } else { pitch });
    }

    fn draw_remark(&self, page: &mut Page, area: Rect) {
        let warning = page.warning().filter(|_| page.is_roomy());
        if let Some(remark) = self.objection.as_deref().or(warning) {
            page.put(Clear, area);
            page.say(remark, theme::NOTICE, area);
        }
    }

    fn pitch(&self) -> String {
        match (self.tab, &self.interrupted) {
            (Tab::Game(_), _) if self.row == Row::Difficulty => {
                wording::difficulty_pitch(self.setup.settings.difficulty).to_owned()
            }
            (Tab::Game(mode), _) => wording::pitch(mode).to_owned(),
            (Tab::Resume, Some(session)) => {
                let view = session.view();
                format!("{}: {}", wording::heading(&view), view.outline())
            }
            _ => wording::scores::PITCH.to_owned(),
        }
    }

    fn option(&self, row: Row) -> Line<'static> {
        let settings = &self.setup.settings;
        let focused = row == self.row;
        let (label, value) = match row {
            Row::Name if focused => ("Name", format!("{}▏", self.name)),
            Row::Tabs | Row::Name => ("Name", self.name().to_string()),
            Row::Language => (
                "Language",
                self.setup
                    .language
                    .as_ref()
                    .map_or("English", Alphabet::name)
                    .to_owned(),
            ),
            Row::Date => (
                "Date",
                settings
                    .date
                    .map_or("today".to_owned(), |date| date.to_string()),
            ),
            Row::Difficulty => (
                "Difficulty",
                wording::difficulty(settings.difficulty).to_owned(),
            ),
            Row::Category => (
                "Category",
                settings.category.clone().unwrap_or(ANY.to_owned()),
            ),
            Row::Length => (
                "Length",
                settings
                    .length
                    .map_or(ANY.to_owned(), |length| length.to_string()),
            ),
            Row::Picture => (
                "Picture",
                wording::picture(self.preferences.picture).to_owned(),
            ),
        };
        let value = match focused {
            true if row == Row::Name => Span::styled(format!("  {value}"), theme::ACCENT.bold()),
            true => Span::styled(format!("‹ {value} ›"), theme::SELECTED),
            false => Span::styled(format!("  {value}"), theme::STRONG),
        };
        Line::from(vec![Span::raw(format!("{label:>15} ")), value])
    }
}

impl Tab {
    fn name(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Game(mode) => wording::mode(mode),
            Self::Scores => "Scores",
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
