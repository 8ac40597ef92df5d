//! How the menu looks.

use evil_hangman::Alphabet;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::{Menu, Row, Tab};
use crate::session::wording;
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::{Page, tiles};

const ANY: &str = "any";
const ROW_WIDTH: u16 = 40;

impl Menu {
    pub fn draw(&self, page: &mut Page) {
        use Constraint::{Fill, Length, Max};
        let verb = if self.tab == Tab::Scores {
            "show"
        } else {
            "play"
        };
        let keys = [
            ("Enter", verb, Some(Input::Enter)),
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
        let rows = self.rows().into_iter().enumerate().skip(1);
        for ((index, row), place) in rows.zip(options.rows()) {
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
        let (settings, focused) = (&self.setup.settings, row == self.row);
        let language = self.setup.language.as_ref();
        let (label, value) = match row {
            Row::Name if focused => ("Name", format!("{}▏", self.name)),
            Row::Tabs | Row::Name => ("Name", self.name().to_string()),
            Row::Language => ("Language", shown(language.map(Alphabet::name), "English")),
            Row::Date => ("Date", shown(settings.date, "today")),
            Row::Difficulty => (
                "Difficulty",
                wording::difficulty(settings.difficulty).into(),
            ),
            Row::Category => ("Category", shown(settings.category.as_ref(), ANY)),
            Row::Length => ("Length", shown(settings.length, ANY)),
            Row::Picture => ("Picture", wording::picture(self.preferences.picture).into()),
        };
        let value = match focused {
            true if row == Row::Name => Span::styled(format!("  {value}"), theme::ACCENT.bold()),
            true => Span::styled(format!("‹ {value} ›"), theme::SELECTED),
            false => Span::styled(format!("  {value}"), theme::STRONG),
        };
        let mut line = Line::from(vec![Span::raw(format!("{label:>15} ")), value]);
        if focused && row == Row::Name && self.name.is_empty() {
            line.push_span(Span::styled("type your name", theme::FAINT));
        }
        line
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

fn shown(choice: Option<impl ToString>, default: &str) -> String {
    choice.map_or_else(|| default.to_owned(), |choice| choice.to_string())
}
