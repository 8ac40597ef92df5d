//! The end screen: the answer and the score, over the review, the top ten and the lines to share.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Action, Tabs, review, scores};
use crate::session::{Mode, Review, Score, View, wording};
use crate::store::Finish;
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::{Page, figure, tiles, wrap};

const PICTURE_WIDTH: u16 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Review,
    Moves,
    TopTen,
    Share,
}

pub struct End {
    view: View,
    rank: Option<(Finish, Vec<Score>)>,
    review: Option<Review>,
    tabs: Tabs,
}

impl End {
    pub fn new(view: View) -> Self {
        Self {
            view,
            rank: None,
            review: None,
            tabs: Tabs::default(),
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn rank(&mut self, finish: Finish, top: Vec<Score>) {
        self.rank = Some((finish, top));
    }

    pub fn review(&mut self, review: Review) {
        self.review = Some(review);
    }

    /// No letter does anything here, since the player may still be typing guesses.
    pub fn press(&mut self, input: &Input) -> Option<Action> {
        match input {
            Input::Enter => return Some(Action::Again),
            Input::Escape => return Some(Action::Menu),
            Input::Arrow(arrow) => self.tabs.press(*arrow, self.panes().len()),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, page: &mut Page) {
        use Constraint::{Fill, Length};
        let panes = self.panes();
        let again = if self.view.mode == Mode::Daily {
            "evil game"
        } else {
            "play again"
        };
        let keys = [
            ("Enter", again, None),
            ("Esc", "menu", None),
            ("←→", "more", None),
        ];
        let body = page.frame(
            &wording::heading(&self.view),
            &keys[..2 + usize::from(panes.len() > 1)],
        );

        let faces = tiles::of(&self.view);
        let summary = self.summary(body.width);
        let gap = u16::from(page.is_roomy());
        let answer = tiles::height(&faces, body.width, if page.is_roomy() { 6 } else { 2 });
        let tabs = u16::from(panes.len() > 1);
        let rows = [
            Length(answer),
            Length(summary.len() as u16 + gap),
            Length(tabs * (1 + gap)),
            Fill(1),
        ];
        let [answer, outcome, tabs, rest] = body.layout(&Layout::vertical(rows));

        tiles::draw(page, &faces, answer);
        page.put(Paragraph::new(summary).centered(), outcome);
        if !tabs.is_empty() {
            page.tabs(
                &Vec::from_iter(panes.iter().map(|pane| pane.name())),
                self.tabs.chosen,
                tabs,
            );
        }
        self.draw_pane(page, panes[self.tabs.chosen], rest);
    }

    fn panes(&self) -> &'static [Pane] {
        match self.view.mode {
            Mode::Daily => &[Pane::Review, Pane::Moves, Pane::TopTen, Pane::Share],
            Mode::Evil => &[Pane::Review, Pane::Moves, Pane::TopTen],
            Mode::Puzzle | Mode::Classic => &[Pane::TopTen],
        }
    }

    fn summary(&self, width: u16) -> Vec<Line<'static>> {
        let Some(ending) = &self.view.ending else {
            return Vec::new();
        };
        let answer = [Some(ending.answer.clone()), ending.clue.clone()];
        let answer = Vec::from_iter(answer.into_iter().flatten()).join(" – ");
        let standing = self
            .rank
            .as_ref()
            .and_then(|(it, _)| wording::standing(&it.record, it.place));
        let tone = if ending.won { theme::HIT } else { theme::MISS };
        let parts = [
            (Some(answer), theme::PLAIN),
            (wording::result(&self.view), tone.bold()),
            (standing, theme::FAINT),
        ];
        let said = parts
            .into_iter()
            .filter_map(|(text, style)| Some(wrap(&text?, width, style)));
        said.flat_map(|lines| lines.into_iter().take(2)).collect()
    }

    fn draw_pane(&mut self, page: &mut Page, pane: Pane, area: Rect) {
        let beside = if page.is_roomy() && pane != Pane::Moves {
            PICTURE_WIDTH
        } else {
            0
        };
        let columns = [Constraint::Length(beside), Constraint::Fill(1)];
        let [picture, area] = area.layout(&Layout::horizontal(columns));
        figure::draw(page, &self.view, picture);

        let lines = match (pane, &self.review, &self.rank) {
            (Pane::Review, Some(review), _) => review::overview(review, area.as_size()),
            (Pane::Moves, Some(review), _) => review::moves(review, area.width),
            (Pane::Review | Pane::Moves, None, _) => {
                wrap("The host is owning up…", area.width, theme::FAINT)
            }
            (Pane::TopTen, _, Some((finish, top))) => {
                scores::board(finish.record.board(), top, finish.place, area.width)
            }
            (Pane::TopTen, _, None) => wrap(
                page.warning().unwrap_or_default(),
                area.width,
                theme::NOTICE,
            ),
            (Pane::Share, ..) => {
                let share = wording::share(&self.view, page.picture)
                    .into_iter()
                    .flatten();
                let advice = wrap(
                    "\nSelect these lines to copy them. They are also printed when you quit.",
                    area.width.min(40),
                    theme::FAINT,
                );
                share.map(Line::raw).chain(advice).collect()
            }
        };
        page.scrolled(lines, &mut self.tabs.scroll, area);
    }
}

impl Pane {
    fn name(self) -> &'static str {
        match self {
            Self::Review => "Review",
            Self::Moves => "Moves",
            Self::TopTen => "Top ten",
            Self::Share => "Share",
        }
    }
}
