//! How the menu looks.

use game::deal::{ListId, Mode};
use game::screen::Calendar;
use game::wording;
use messages::say;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};
use rules::Alphabet;

use super::{Menu, Row, Tab};
use crate::system;
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::{Page, tiles};

const ROW_WIDTH: u16 = 44;
const CALENDAR_WIDTH: u16 = 28;
/// The end of a typed path that shows.
const PATH_SHOWN: usize = 22;

impl Menu {
    pub fn draw(&self, page: &mut Page) {
        use Constraint::{Fill, Length, Max};
        let verb = if self.tab == Tab::Scores || matches!(self.row, Row::File | Row::OtherPlayer) {
            say!("key-open")
        } else {
            say!("key-play")
        };
        let mut keys = vec![
            ("Enter", verb, Some(Input::Enter)),
            ("←→", say!("key-change"), None),
            ("↑↓", say!("key-row"), None),
            ("Esc", say!("key-quit"), Some(Input::Escape)),
        ];
        keys.extend(
            self.can_remove()
                .then(|| ("Del", say!("key-remove"), Some(Input::Delete))),
        );
        let body = page.frame("", &keys).centered_vertically(Max(20));
        let gap = u16::from(page.is_roomy());
        let rows = [
            Length(5 * gap),
            Length(1 + gap),
            Length(2),
            Length(7 + gap),
            Fill(1),
        ];
        let [logo, tabs, pitch, options, remark] = body.layout(&Layout::vertical(rows));
        tiles::draw(page, &tiles::spelling(&wording::title(page.picture)), logo);
        let all = self.tabs();
        let chosen = all
            .iter()
            .position(|&tab| tab == self.tab)
            .unwrap_or_default();
        page.tabs(
            &all.iter().map(|tab| tab.name()).collect::<Vec<_>>(),
            chosen,
            tabs,
        );
        page.say(&self.pitch(), theme::FAINT, pitch);

        let calendar = (self.survey.as_ref())
            .and_then(|survey| survey.calendar.as_ref())
            .filter(|_| self.tab == Tab::Game(Mode::Daily) && page.is_roomy());
        let beside = calendar.map_or(0, |_| CALENDAR_WIDTH);
        let block = options.centered_horizontally(Max(ROW_WIDTH + beside));
        let [options, month] = block.layout(&Layout::horizontal([Fill(1), Length(beside)]));
        let rows = self.rows().into_iter().enumerate().skip(1);
        for ((index, row), place) in rows.zip(options.rows()) {
            page.put(self.option(row), place);
            page.on_click(place, Input::Choose(all.len() + index));
        }
        if let Some(calendar) = calendar {
            let chosen = self.settings.date.unwrap_or(system::now().today());
            page.put(Paragraph::new(weeks(calendar, &chosen.to_string())), month);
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
        let home = self.survey.as_ref().map(|survey| &survey.home);
        let news = match self.tab {
            _ if self.row == Row::Difficulty => {
                Some(wording::difficulty_pitch(self.settings.difficulty))
            }
            _ if self.row == Row::File => Some(say!("screen-file")),
            _ if self.row == Row::OtherPlayer => Some(say!("screen-other-player-help")),
            Tab::Resume => {
                (self.interrupted()).map(|game| format!("{}: {}", game.heading, game.outline))
            }
            Tab::Game(Mode::Daily) if self.settings.date.is_some() => Some(say!("page-only-today")),
            Tab::Game(Mode::Daily) => home.and_then(|home| {
                let result = home.today_result.as_ref()?;
                Some(format!("{result} · {}", home.daily_lines.join(" · ")))
            }),
            Tab::Game(Mode::Learn) => self.options().map(|options| options.progress.join(". ")),
            _ => None,
        };
        news.unwrap_or_else(|| match self.tab {
            Tab::Game(mode) => wording::pitch(mode),
            _ => say!("scores-pitch"),
        })
    }

    fn option(&self, row: Row) -> Line<'static> {
        let (settings, focused) = (self.offer().admit(&self.settings()), row == self.row);
        let any = || say!("page-any");
        let (label, value) = match row {
            Row::Name if focused => (say!("name"), format!("{}▏", self.name)),
            Row::Tabs | Row::Name => (say!("name"), wording::name(self.name().as_str())),
            Row::OtherPlayer if focused => (
                say!("screen-other-player"),
                format!("{}▏", self.other_player),
            ),
            Row::OtherPlayer => (say!("screen-other-player"), "…".to_owned()),
            Row::Words => (say!("page-words"), self.list_name(&settings.list)),
            Row::Date => (
                say!("date-column"),
                settings.date.map_or_else(|| say!("today"), wording::date),
            ),
            Row::Difficulty => (
                say!("page-difficulty"),
                wording::difficulty(settings.difficulty),
            ),
            Row::Scope => (say!("page-scope"), wording::scope(settings.scope)),
            Row::Turned => (
                say!("page-direction"),
                if settings.turned {
                    say!("page-find-meaning")
                } else {
                    say!("page-find-word")
                },
            ),
            Row::Category => (say!("page-category"), settings.category.unwrap_or_else(any)),
            Row::Length => (
                say!("page-length"),
                settings
                    .length
                    .map_or_else(any, |length| length.to_string()),
            ),
            Row::File => {
                let hidden = self.path.chars().count().saturating_sub(PATH_SHOWN);
                (
                    say!("screen-add-list"),
                    self.path
                        .chars()
                        .skip(hidden)
                        .chain([if focused { '▏' } else { '…' }])
                        .collect(),
                )
            }
            Row::Picture => (
                say!("screen-picture"),
                wording::picture(self.preferences.picture),
            ),
        };
        let value = match focused {
            true if matches!(row, Row::Name | Row::OtherPlayer | Row::File) => {
                Span::styled(format!("  {value}"), theme::ACCENT.bold())
            }
            true => Span::styled(format!("‹ {value} ›"), theme::SELECTED),
            false => Span::styled(format!("  {value}"), theme::STRONG),
        };
        let mut line = Line::from(vec![Span::raw(format!("{label:>15} ")), value]);
        if focused && row == Row::Name && self.name.is_empty() {
            line.push_span(Span::styled(say!("screen-type-name"), theme::FAINT));
        }
        line
    }

    fn list_name(&self, list: &ListId) -> String {
        let mut own = self.survey.iter().flat_map(|survey| &survey.home.lists);
        let built_in = list.language().and_then(Alphabet::for_language);
        (built_in.as_ref().map(wording::language))
            .or_else(|| Some(own.find(|own| own.id == list.to_string())?.name.clone()))
            .unwrap_or_default()
    }
}

/// A month, with a mark at each day that was played.
fn weeks(calendar: &Calendar, chosen: &str) -> Vec<Line<'static>> {
    let days = (1..).zip(&calendar.days).map(|(number, day): (u8, _)| {
        let (mark, style) = match day.won {
            Some(true) => (theme::HIT_MARK, theme::HIT),
            Some(false) => (theme::MISS_MARK, theme::MISS),
            None if day.is_future => (" ", theme::FAINT),
            None => (" ", theme::PLAIN),
        };
        let style = if day.date == chosen {
            theme::SELECTED
        } else {
            style
        };
        Span::styled(format!("{number:>3}{mark}"), style)
    });
    let names = say!("weekdays");
    let names = names
        .split(' ')
        .map(|name| Span::styled(format!("{name:>3} "), theme::FAINT));
    let cells: Vec<_> = names
        .chain((0..calendar.offset).map(|_| Span::raw("    ")))
        .chain(days)
        .collect();
    cells
        .chunks(7)
        .map(|week| Line::from(week.to_vec()))
        .collect()
}

impl Tab {
    fn name(self) -> String {
        match self {
            Self::Resume => say!("resume"),
            Self::Game(mode) => wording::mode(mode),
            Self::Scores => say!("page-scores"),
        }
    }
}
