//! The end screen: the answer and the score, over the review, the top ten and the lines to share.

use game::api::Request;
use game::id;
use game::player::Name;
use game::screen::{Bar, DailyEnding, ReviewScreen, Screen};
use messages::say;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Action, Tabs, review, scores};
use crate::tui::input::{Arrow, Input};
use crate::tui::theme;
use crate::tui::widgets::chart::{self, Column};
use crate::tui::widgets::{Legend, Page, figure, tiles, wrap};

const PICTURE_WIDTH: u16 = 24;
const COPY: char = '=';
const RETRY: char = '<';
const SHOW: char = '>';

#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Review,
    Moves,
    Streak,
    TopTen,
    Share,
}

pub struct End {
    pub screen: Screen,
    review: Option<ReviewScreen>,
    share: String,
    /// The move to try again from, counted from 0.
    chosen: usize,
    /// While a game in a top ten is being given a name.
    name: Option<String>,
    has_copied: bool,
    tabs: Tabs,
}

impl End {
    pub fn new(screen: Screen) -> Self {
        let mut tabs = Tabs::default();
        // Perfect play is there to be read, move by move.
        tabs.choose(usize::from(screen.view.shown));
        Self {
            name: screen.wants_name.then(String::new),
            screen,
            review: None,
            share: String::new(),
            chosen: 0,
            has_copied: false,
            tabs,
        }
    }

    pub fn show_review(&mut self, review: ReviewScreen, share: Vec<String>) {
        self.chosen = review.key_move.map_or(0, |number| number - 1);
        (self.review, self.share) = (Some(review), share.join("\n"));
    }

    /// No letter is a command here, since the player may still be typing guesses.
    pub fn press(&mut self, input: &Input) -> Option<Action> {
        let moves = self.review.as_ref().map_or(0, |review| review.steps.len());
        let is_choosing = self.pane() == Pane::Moves && moves > 0;
        let game = self.screen.game.clone();
        match (input, &mut self.name) {
            (Input::Enter, Some(_)) => {
                let name = self.name.take()?.parse().ok()?;
                return Some(Action::Sign { game, name });
            }
            (Input::Enter, _) => {
                return Some(Action::Open(match self.screen.review_of.clone() {
                    Some(game) => Request::Show { game },
                    None => Request::Next { game },
                }));
            }
            (Input::Escape, _) => return Some(Action::Menu),
            // Elsewhere the player would not see which move it is, nor that it is already lost.
            (Input::Char(key @ (RETRY | SHOW)), _) if is_choosing => {
                let (turn, perfectly) = (self.chosen + 1, *key == SHOW);
                return Some(Action::Open(Request::Retry {
                    game,
                    turn,
                    perfectly,
                }));
            }
            (Input::Char(COPY), _) if moves > 0 => {
                self.has_copied = true;
                self.tabs.choose(self.panes().len() - 1);
                return Some(Action::Copy(self.share.clone()));
            }
            (Input::Char(_) | Input::Paste(_) | Input::Backspace, Some(name)) => {
                input.edit(name, Name::LIMIT);
            }
            (Input::Arrow(arrow @ (Arrow::Up | Arrow::Down)), _) if is_choosing => {
                self.chosen = arrow.step(self.chosen, moves);
            }
            (Input::Arrow(arrow), _) => self.tabs.press(*arrow, self.panes().len()),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, page: &mut Page) {
        use Constraint::{Fill, Length};
        let body = page.frame(&self.screen.text.heading, &self.keys());
        let (panes, faces) = (self.panes(), tiles::of(&self.screen.view));
        let summary = self.summary(body.width);
        let gap = u16::from(page.is_roomy());
        let answer = tiles::height(&faces, body.width, if page.is_roomy() { 6 } else { 2 });
        let rows = [
            Length(answer),
            Length(summary.len() as u16 + gap),
            Length(u16::from(panes.len() > 1) * (1 + gap)),
            Fill(1),
        ];
        let [answer, outcome, tabs, rest] = body.layout(&Layout::vertical(rows));
        tiles::draw(page, &faces, answer);
        page.put(Paragraph::new(summary).centered(), outcome);
        if !tabs.is_empty() {
            let names: Vec<_> = panes.into_iter().map(Pane::name).collect();
            page.tabs(&names, self.tabs.chosen, tabs);
        }
        self.draw_pane(page, rest);
    }

    fn keys(&self) -> Vec<Legend> {
        let onward = match (&self.name, &self.screen.review_of) {
            (Some(_), _) => say!("key-sign"),
            (_, Some(_)) => say!("key-back-to-review"),
            _ => say!("key-onward", mode = id(self.screen.view.mode)),
        };
        let mut keys = vec![("Enter", onward), ("Esc", say!("key-menu"))];
        if self.screen.view.mode.is_evil() {
            keys.push(("←→", say!("key-more")));
            keys.extend(match self.pane() {
                Pane::Moves => vec![
                    ("<", say!("key-retry")),
                    (">", say!("key-show")),
                    ("↑↓", say!("key-move")),
                ],
                _ => vec![("=", say!("key-copy"))],
            });
        }
        keys.into_iter()
            .map(|(key, effect)| (key, effect, None))
            .collect::<Vec<_>>()
    }

    fn panes(&self) -> Vec<Pane> {
        let is_evil = self.screen.view.mode.is_evil();
        let panes = [
            is_evil.then_some(Pane::Review),
            is_evil.then_some(Pane::Moves),
            self.screen.daily.as_ref().map(|_| Pane::Streak),
            Some(Pane::TopTen),
            is_evil.then_some(Pane::Share),
        ];
        panes.into_iter().flatten().collect()
    }

    fn pane(&self) -> Pane {
        self.panes()[self.tabs.chosen]
    }

    fn summary(&self, width: u16) -> Vec<Line<'static>> {
        let Screen {
            view, text, daily, ..
        } = &self.screen;
        let Some(ending) = &view.ending else {
            return Vec::new();
        };
        let answer = match &ending.clue {
            Some(clue) => format!("{} – {clue}", ending.answer),
            None => ending.answer.clone(),
        };
        let tone = if ending.won { theme::HIT } else { theme::MISS };
        let name = (self.name.as_ref()).map(|name| format!("{} {name}▏", say!("line-ask-name")));
        let daily = daily.as_ref().filter(|_| width > 60);
        let confession = self
            .screen
            .host
            .line
            .as_ref()
            .filter(|_| width > 60 && !view.shown);
        let parts = [
            (Some(answer), theme::PLAIN),
            (text.result.clone(), tone.bold()),
            (text.remark.clone(), theme::NOTICE),
            (
                confession.map(|line| say!("host-quoted", word = line)),
                theme::ACCENT.italic(),
            ),
            (text.standing.clone(), theme::FAINT),
            (name, theme::ACCENT.bold()),
            (daily.map(|daily| daily.lines.join(" · ")), theme::FAINT),
        ];
        let parts = parts.into_iter();
        let said = parts.filter_map(|(text, style)| Some(wrap(&text?, width, style)));
        said.flat_map(|lines| lines.into_iter().take(2)).collect()
    }

    fn draw_pane(&mut self, page: &mut Page, area: Rect) {
        let (pane, screen) = (self.pane(), &self.screen);
        let has_picture = page.is_roomy() && !matches!(pane, Pane::Review | Pane::Moves);
        let beside = Constraint::Length(u16::from(has_picture) * PICTURE_WIDTH);
        let [picture, area] = area.layout(&Layout::horizontal([beside, Constraint::Fill(1)]));
        figure::draw(page, &screen.picture, picture);
        let text = |text: &str, style| wrap(text, area.width - 2, style);
        let lines = match (pane, &self.review) {
            (Pane::Review, Some(review)) => review::overview(review, area.width),
            (Pane::Moves, Some(review)) => review::moves(review, self.chosen, area.as_size()),
            (Pane::Review | Pane::Moves | Pane::Share, None) => {
                text(&say!("page-owning-up"), theme::FAINT)
            }
            (Pane::Streak, _) => screen
                .daily
                .iter()
                .flat_map(|daily| streak(daily, area))
                .collect(),
            (Pane::TopTen, _) => match &screen.top_ten {
                Some(top_ten) => scores::top_ten(top_ten, area.width),
                None => text(page.warning().unwrap_or_default(), theme::NOTICE),
            },
            (Pane::Share, _) => {
                let advice = if self.has_copied {
                    say!("screen-copied")
                } else {
                    say!("screen-copy")
                };
                [text(&advice, theme::FAINT), text(&self.share, theme::PLAIN)].concat()
            }
        };
        page.scrolled(lines, &mut self.tabs.scroll, area);
    }
}

/// The streak, and the latest results against par.
fn streak(daily: &DailyEnding, area: Rect) -> Vec<Line<'static>> {
    let hidden = daily
        .chart
        .len()
        .saturating_sub(chart::columns_in(area.width));
    let bars = &daily.chart[hidden..];
    let size = |bar: &Bar| bar.over_par.max(0) + 1;
    let most = bars.iter().map(size).max().unwrap_or(1);
    let column = |bar: &Bar| {
        let (style, label) = if bar.won {
            (theme::HIT, bar.label.as_str())
        } else {
            (theme::MISS, theme::MISS_MARK)
        };
        let share = size(bar) as f64 / most as f64;
        let labels = [label.to_owned(), bar.day.to_string()];
        Column {
            share,
            style,
            labels,
        }
    };
    let columns: Vec<_> = bars.iter().map(column).collect();
    let captions = [say!("to-par"), say!("date-column")];
    let height = usize::from(area.height).saturating_sub(4).clamp(1, 6);
    let lines = wrap(&daily.lines.join("\n"), area.width, theme::STRONG);
    [lines, chart::lines(&columns, &captions, height)].concat()
}

impl Pane {
    fn name(self) -> String {
        match self {
            Self::Review => say!("pane-review"),
            Self::Moves => say!("page-moves"),
            Self::Streak => say!("pane-streak"),
            Self::TopTen => say!("pane-top-ten"),
            Self::Share => say!("page-share"),
        }
    }
}
