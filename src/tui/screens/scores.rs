//! The top tens, and one player's statistics.

use game::player::Name;
use game::screen::{ScoresScreen, TopTen, Wins};
use game::wording;
use messages::say;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{Action, Tabs};
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::chart::{self, Column};
use crate::tui::widgets::{Page, table, wrap};

const LONGEST_NAME: usize = 14;

pub struct Scoreboard {
    name: Name,
    scores: ScoresScreen,
    tabs: Tabs,
}

impl Scoreboard {
    pub fn new(name: Name, scores: ScoresScreen) -> Self {
        let tabs = Tabs::default();
        Self { name, scores, tabs }
    }

    pub fn press(&mut self, input: &Input) -> Option<Action> {
        match input {
            Input::Escape | Input::Enter => return Some(Action::Menu),
            Input::Arrow(arrow) => self.tabs.press(*arrow, 1 + self.scores.boards.len()),
            Input::Choose(tab) => self.tabs.choose(*tab),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, page: &mut Page) {
        use Constraint::{Fill, Length};
        let keys = [
            ("←→", say!("key-top-tens"), None),
            ("Esc", say!("key-menu"), Some(Input::Escape)),
        ];
        let body = page.frame(&say!("page-scores"), &keys);
        let gap = u16::from(page.is_roomy());
        let rows = [Length(gap), Length(1 + gap), Fill(1)];
        let [_, tabs, rest] = body.layout(&Layout::vertical(rows));

        let boards = &self.scores.boards;
        let mut names = vec![say!("page-you")];
        names.extend(boards.iter().map(|board| board.name.clone()));
        page.tabs(&names, self.tabs.chosen, tabs);
        let lines = match self.tabs.chosen {
            0 => self.statistics(rest),
            tab => top_ten(&boards[tab - 1], rest.width),
        };
        page.scrolled(lines, &mut self.tabs.scroll, rest);
    }

    fn statistics(&self, area: Rect) -> Vec<Line<'static>> {
        let mut lines = vec![Line::styled(
            wording::name(self.name.as_str()),
            theme::STRONG,
        )];
        lines.extend(self.scores.summary.clone().map(Line::raw));
        let histogram = &self.scores.histogram;
        let Some(most) = histogram.iter().map(|bar| bar.wins).max() else {
            return lines;
        };
        let heading = format!("\n{}", say!("page-histogram"));
        lines.extend(wrap(&heading, area.width, theme::STRONG));
        let column = |bar: &Wins| Column {
            share: bar.wins as f64 / most as f64,
            style: if bar.over_par <= 0 {
                theme::HIT
            } else {
                theme::ACCENT
            },
            labels: [bar.wins.to_string(), bar.label.clone()],
        };
        let columns: Vec<_> = histogram.iter().map(column).collect();
        let captions = [say!("wins"), say!("to-par")];
        let height = usize::from(area.height).saturating_sub(lines.len() + 3);
        for stretch in columns.chunks(chart::columns_in(area.width)) {
            lines.extend(chart::lines(stretch, &captions, height.clamp(2, 10)));
        }
        lines
    }
}

/// The list's name is the first thing to give way.
pub fn top_ten(top_ten: &TopTen, width: u16) -> Vec<Line<'static>> {
    let heading = Line::styled(top_ten.heading.clone(), theme::STRONG);
    if top_ten.rows.is_empty() {
        return vec![heading, Line::styled(say!("no-ranked-win"), theme::FAINT)];
    }
    let mut rows = top_ten.rows.clone();
    for [_, name, ..] in &mut rows {
        if name.chars().count() > LONGEST_NAME {
            *name = name.chars().take(LONGEST_NAME - 1).chain(['…']).collect();
        }
    }
    let style = |row| {
        if top_ten.place == Some(row + 1) {
            theme::SELECTED
        } else {
            theme::PLAIN
        }
    };
    let mut lines = table(top_ten.columns.clone(), &rows, style);
    if lines.iter().any(|line| line.width() > width.into()) {
        let without_list = |[rest @ .., _]: [String; 5]| rest;
        let rows: Vec<_> = rows.into_iter().map(without_list).collect();
        lines = table(without_list(top_ten.columns.clone()), &rows, style);
    }
    lines.insert(0, heading);
    lines
}
