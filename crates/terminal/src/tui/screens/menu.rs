//! The menu: what there is to start, and below that the player's choices.

use std::mem;

use game::players::Name;
use game::settings::{Difficulty, ListId, Mode, Settings};
use game::shelf::{Label, has_meanings, modes_for};
use game::{Result, Solo};
use lists::built_in;
use messages::{Locale, say};
use ratatui::text::Span;
use rules::Alphabet;

use crate::launch::{Opening, Start};
use crate::menu::{self, Choice, Item};
use crate::preferences::Preferences;
use crate::profile::Profile;
use crate::tui::action::Action;
use crate::tui::input::Input;
use crate::tui::page::Page;
use crate::tui::theme;

const LONGEST_ANSWER: usize = 1000;
const ROW_WIDTH: usize = 36;
/// The lines above the rows, which explain the chosen one.
const TOP_HEIGHT: usize = 4;
/// Learning follows the games.
const LEARN: usize = Mode::ALL.len();

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Item(usize),
    Words,
    Difficulty,
    Name,
    OtherPlayer,
}

pub struct Menu {
    /// What came of the latest key.
    pub notice: Option<String>,
    settings: Settings,
    row: Row,
    /// The path or the name that the chosen row has asked for, as typed so far.
    typed: Option<String>,
    /// Whether the question before removing a list shows, so that the next Del is meant.
    has_warned: bool,
    items: Vec<Item>,
    /// Those that are not built in.
    lists: Vec<Label>,
    player: String,
}

impl Menu {
    /// Makes a menu, which has no items until it is [refreshed](Self::refresh).
    pub fn new(start: &Start, preferences: &Preferences) -> Self {
        let (mut settings, has_list) = match start {
            Start::Menu { settings, has_list } => (settings.clone(), *has_list),
            Start::Game(Opening::Begin(game)) => {
                (Settings::new(game.mode, game.list.clone()), true)
            }
            _ => (Settings::default(), false),
        };
        settings.difficulty = preferences.difficulty;
        if !has_list {
            // A first menu offers words in the language of the interface.
            let first = || Locale::current().code().into();
            settings.list = preferences.list.clone().unwrap_or_else(first);
        }
        Self {
            notice: None,
            settings,
            row: Row::of(preferences.mode),
            typed: None,
            has_warned: false,
            items: Vec::new(),
            lists: Vec::new(),
            player: String::new(),
        }
    }

    /// Reads what the menu shows from the store, and leaves a list or a row that has gone.
    pub fn refresh(&mut self, profile: &mut Profile) -> Result<()> {
        profile.transact(|solo| {
            self.player = solo.player.label();
            self.lists = solo.lists()?;
            if !self.list_ids().contains(&self.settings.list) {
                self.settings.list = ListId::default();
            }
            self.items = menu::items(solo, &self.settings)?;
            Ok(())
        })?;
        if self.has_own_list() {
            self.items.insert(LEARN, Item::learn(&self.settings.list));
        }
        if !self.rows().contains(&self.row) {
            self.row = Row::Item(0);
        }
        Ok(())
    }

    pub fn press(&mut self, input: &Input, profile: &mut Profile) -> Result<Option<Action>> {
        self.notice = None;
        let has_warned = mem::take(&mut self.has_warned);
        let can_remove = self.can_remove();
        match (&mut self.typed, input) {
            (Some(_), Input::Escape) => self.typed = None,
            (Some(typed), Input::Enter) => {
                // An answer that is refused stays, to be corrected.
                let answer = typed.clone();
                self.take_answer(&answer, profile)?;
                self.typed = None;
            }
            (Some(typed), _) => input.edit(typed, LONGEST_ANSWER),
            (_, Input::Escape) => return Ok(Some(Action::Quit)),
            (_, Input::Up | Input::Down) => self.row = input.cycle(&self.rows(), &self.row),
            (_, Input::Left | Input::Right) => self.change(input, profile)?,
            (_, Input::Enter) => return self.enter(profile),
            (_, Input::Delete) if can_remove && has_warned => {
                profile.transact(|solo| solo.remove_list(&self.settings.list))?;
                self.refresh(profile)?;
            }
            (_, Input::Delete) if can_remove => {
                self.has_warned = true;
                self.notice = Some(say!("screen-remove-list", name = self.list_name()));
            }
            _ => {}
        }
        Ok(None)
    }

    fn enter(&mut self, profile: &mut Profile) -> Result<Option<Action>> {
        match self.row {
            Row::Item(index) => match &self.items[index].choice {
                Choice::Start(start) => {
                    if let Some(&mode) = Mode::ALL.get(index) {
                        profile.remember(|preferences| preferences.mode = mode)?;
                    }
                    return Ok(Some(Action::Start(start.clone())));
                }
                Choice::Scores => return Ok(Some(Action::Scores)),
                Choice::OwnList => self.typed = Some(String::new()),
            },
            Row::Name | Row::OtherPlayer => self.typed = Some(String::new()),
            _ => self.change(&Input::Right, profile)?,
        }
        Ok(None)
    }

    fn take_answer(&mut self, answer: &str, profile: &mut Profile) -> Result<()> {
        match self.row {
            _ if answer.is_empty() => {}
            Row::Name => profile.transact(|solo| solo.rename(answer.parse()?))?,
            Row::OtherPlayer => profile.transact(|solo| change_player(solo, answer.parse()?))?,
            _ => {
                let (id, file) = profile.add_list(answer)?;
                self.choose_list(id, profile)?;
                self.notice = Some(file.list.notes().join("\n")).filter(|notes| !notes.is_empty());
                self.row = if has_meanings(&file.list) {
                    Row::Item(LEARN)
                } else {
                    Row::of(modes_for(&file.list)[0])
                };
            }
        }
        self.refresh(profile)
    }

    /// Steps the value in the chosen row, and remembers it.
    fn change(&mut self, arrow: &Input, profile: &mut Profile) -> Result<()> {
        match self.row {
            Row::Words => {
                let list = arrow.cycle(&self.list_ids(), &self.settings.list);
                self.choose_list(list, profile)?;
            }
            Row::Difficulty => {
                self.settings.difficulty = arrow.cycle(&Difficulty::ALL, &self.settings.difficulty);
                profile
                    .remember(|preferences| preferences.difficulty = self.settings.difficulty)?;
            }
            _ => {}
        }
        self.refresh(profile)
    }

    fn choose_list(&mut self, list: ListId, profile: &mut Profile) -> Result<()> {
        self.settings.list = list;
        profile.remember(|preferences| preferences.list = Some(self.settings.list.clone()))
    }

    fn list_ids(&self) -> Vec<ListId> {
        let mut ids = Vec::from(built_in::LANGUAGES.map(ListId::from));
        ids.extend(self.lists.iter().map(|label| label.id.clone()));
        ids
    }

    fn list_name(&self) -> String {
        if let Some(alphabet) = Alphabet::for_language(&self.settings.list.0) {
            return lists::language_name(&alphabet);
        }
        let label = self
            .lists
            .iter()
            .find(|label| label.id == self.settings.list);
        output::cell(label.map(|label| &label.name))
    }

    fn has_own_list(&self) -> bool {
        self.settings.list.language().is_none()
    }

    fn can_remove(&self) -> bool {
        self.row == Row::Words && self.has_own_list()
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> = (0..self.items.len()).map(Row::Item).collect();
        rows.extend([Row::Words, Row::Difficulty, Row::Name, Row::OtherPlayer]);
        rows
    }

    pub fn write(&self, page: &mut Page) {
        page.top.pad(1);
        match (&self.typed, self.row) {
            (Some(typed), row) => {
                let question = match row {
                    Row::Item(_) => say!("screen-file"),
                    _ => say!("line-ask-name"),
                };
                page.top
                    .say(&format!("{question}\n{typed}▏"), theme::ACCENT.bold());
            }
            (_, Row::Item(index)) => page.top.say(&self.items[index].pitch, theme::FAINT),
            (_, Row::Difficulty) => page
                .top
                .say(&self.settings.difficulty.pitch(), theme::FAINT),
            _ => {}
        }
        page.top.say_any(&self.notice, theme::NOTICE);
        page.top.pad(TOP_HEIGHT);

        for row in self.rows() {
            if row == Row::Words {
                page.block.say("", theme::PLAIN);
            }
            let text = self.text(row);
            let line = if row == self.row {
                page.focus = Some(page.block.lines.len() + 1);
                Span::styled(format!("› {text:ROW_WIDTH$}"), theme::SELECTED)
            } else {
                Span::raw(format!("  {text:ROW_WIDTH$}"))
            };
            page.block.lines.push(line.into_centered_line());
        }

        page.key("Enter", say!("key-choose"));
        if self.typed.is_some() {
            return page.key("Esc", say!("key-back"));
        }
        page.key("↑↓", say!("key-row"));
        page.key("←→", say!("key-change"));
        if self.can_remove() {
            page.key("Del", say!("key-remove"));
        }
        page.key("Esc", say!("key-quit"));
    }

    fn text(&self, row: Row) -> String {
        let (label, value) = match row {
            Row::Item(index) => return self.items[index].name.clone(),
            Row::OtherPlayer => return say!("screen-other-player"),
            Row::Words => (say!("page-words"), self.list_name()),
            Row::Difficulty => (say!("page-difficulty"), self.settings.difficulty.name()),
            Row::Name => (say!("name"), self.player.clone()),
        };
        format!("{label:14} {value}")
    }
}

impl Row {
    fn of(game: Mode) -> Self {
        Self::Item(
            Mode::ALL
                .iter()
                .position(|&mode| mode == game)
                .unwrap_or_default(),
        )
    }
}

/// Goes on as somebody else. A new name starts afresh, even if the present player has none.
fn change_player(solo: &mut Solo, name: Name) -> Result<()> {
    if solo.players()?.iter().any(|player| player.is_called(&name)) {
        solo.choose_player(name)
    } else {
        solo.add_player(name)
    }
}
