//! How the menu looks.

use game::settings::{ListId, Mode};
use messages::say;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use rules::Alphabet;

use super::state::{Menu, Row, Tab};
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::{Legend, Page, tiles};

const ROW_WIDTH: u16 = 44;
/// The end of a typed path that shows.
const PATH_SHOWN: usize = 22;

impl Menu {
    pub fn draw(&self, page: &mut Page) {
        let body = page.frame("", &self.keys()).centered_vertically(Max(20));
        let gap = u16::from(page.is_roomy());
        let rows = [
            Length(5 * gap),
            Length(1 + gap),
            Length(2),
            Length(7 + gap),
            Fill(1),
        ];
        let [logo, tabs, pitch, options, below] = body.layout(&Layout::vertical(rows));
        tiles::draw(page, &tiles::spelling(&page.picture.title()), logo);
        page.tabs(&self.tabs(), self.tab, Tab::name, tabs);
        page.say(&self.pitch(), theme::FAINT, pitch);

        // The first row is that of the tabs.
        let rows = self.rows().into_iter().enumerate().skip(1);
        let places = options.centered_horizontally(Max(ROW_WIDTH)).rows();
        for ((index, row), place) in rows.zip(places) {
            page.put(self.line(row), place);
            page.on_click(place, Input::Row(index));
        }

        if page.is_roomy() {
            if let Some(remark) = self.objection.as_deref().or(page.warning) {
                page.say(remark, theme::NOTICE, below);
            }
        } else if let Some(objection) = &self.objection {
            page.put(Clear, pitch);
            page.say(objection, theme::NOTICE, pitch);
        }
    }

    fn keys(&self) -> Vec<Legend> {
        let verb = if matches!(self.tab, Tab::Scores | Tab::Browser(_))
            || matches!(self.row, Row::File | Row::OtherPlayer)
        {
            say!("key-open")
        } else {
            say!("key-play")
        };
        let mut keys = vec![
            Legend::key(Input::Enter, verb),
            Legend::arrows("←→", say!("key-change")),
            Legend::arrows("↑↓", say!("key-row")),
            Legend::key(Input::Escape, say!("key-quit")),
        ];
        if self.can_remove() {
            keys.push(Legend::key(Input::Delete, say!("key-remove")));
        }
        keys
    }

    /// Explains the focused row, or else the chosen tab.
    fn pitch(&self) -> String {
        let survey = &self.survey;
        match (self.row, self.tab) {
            (Row::Difficulty, _) => self.settings().difficulty.pitch(),
            (Row::File, _) => say!("screen-file"),
            (Row::OtherPlayer, _) => say!("screen-other-player-help"),
            (_, Tab::Resume) => {
                output::cell(survey.interrupted.as_ref().map(|found| &found.description))
            }
            (_, Tab::Learn) => say!("pitch", mode = "learn"),
            (_, Tab::Game(Mode::Daily)) => survey.today.clone().unwrap_or(Mode::Daily.pitch()),
            (_, Tab::Game(mode)) => mode.pitch(),
            (_, Tab::Scores) => say!("scores-pitch"),
            (_, Tab::Browser(page)) => page.pitch(),
        }
    }

    fn line(&self, row: Row) -> Line<'static> {
        let is_focused = row == self.row;
        let value = if !is_focused {
            Span::styled(format!("  {}", self.value(row)), theme::STRONG)
        } else if let Some(typed) = self.typed(row) {
            Span::styled(format!("  {typed}▏"), theme::ACCENT.bold())
        } else {
            Span::styled(format!("‹ {} ›", self.value(row)), theme::SELECTED)
        };
        let mut line = Line::from(vec![Span::raw(format!("{:>15} ", row.label())), value]);
        if is_focused && row == Row::Name && self.typed_name.is_empty() {
            line.push_span(Span::styled(say!("screen-type-name"), theme::FAINT));
        }
        line
    }

    /// The text in a row that can be typed in.
    fn typed(&self, row: Row) -> Option<String> {
        match row {
            Row::Name => Some(self.typed_name.clone()),
            Row::OtherPlayer => Some(self.typed_player.clone()),
            Row::File => {
                let hidden = self.typed_path.chars().count().saturating_sub(PATH_SHOWN);
                Some(self.typed_path.chars().skip(hidden).collect())
            }
            _ => None,
        }
    }

    fn value(&self, row: Row) -> String {
        let settings = self.settings();
        let offer = &self.survey.offer;
        match row {
            Row::Tabs | Row::Name => match &self.name {
                Some(name) => name.to_string(),
                None => say!("no-name"),
            },
            Row::OtherPlayer | Row::File => "…".to_owned(),
            Row::Words => self.list_name(&settings.list),
            Row::Difficulty => settings.difficulty.name(),
            Row::Category => match settings.category {
                Some(category) if offer.categories.contains(&category) => category,
                _ => say!("page-any"),
            },
            Row::Length => match settings.length {
                Some(length) if offer.lengths.contains(&length) => length.to_string(),
                _ => say!("page-any"),
            },
            Row::Picture => self.preferences.picture.name(),
        }
    }

    fn list_name(&self, list: &ListId) -> String {
        if let Some(alphabet) = Alphabet::for_language(&list.0) {
            return lists::language_name(&alphabet);
        }
        let label = self.survey.lists.iter().find(|label| label.id == *list);
        output::cell(label.map(|label| &label.name))
    }
}

impl Row {
    fn label(self) -> String {
        match self {
            Self::Tabs | Self::Name => say!("name"),
            Self::OtherPlayer => say!("screen-other-player"),
            Self::Words => say!("page-words"),
            Self::Difficulty => say!("page-difficulty"),
            Self::Category => say!("page-category"),
            Self::Length => say!("page-length"),
            Self::File => say!("screen-add-list"),
            Self::Picture => say!("screen-picture"),
        }
    }
}

impl Tab {
    fn name(self) -> String {
        match self {
            Self::Resume => say!("resume"),
            Self::Learn => say!("mode", mode = "learn"),
            Self::Game(mode) => mode.name(),
            Self::Scores => say!("page-scores"),
            Self::Browser(page) => page.name(),
        }
    }
}
