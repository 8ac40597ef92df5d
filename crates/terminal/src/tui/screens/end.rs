//! The end screen: the answer and the score, over the review, the top ten and the lines to share.

use game::games::SoloScreen;
use game::players::Name;
use game::scores::TopTen;
use game::text;
use messages::say;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::review;
use crate::games::Reviewed;
use crate::launch::Opening;
use crate::tui::action::Action;
use crate::tui::input::{Arrow, Input};
use crate::tui::theme;
use crate::tui::widgets::{Legend, Page, figure, table, tiles, wrap};

const PICTURE_WIDTH: u16 = 24;
/// A narrower window leaves out what the host says, and the streak.
const WIDE: u16 = 61;
const LONGEST_NAME: usize = 14;
const COPY: char = '=';
/// Not Enter, which many press after each letter, and which would then skip the ending.
const ONWARD: char = '+';
const RETRY: char = '<';
const SHOW: char = '>';

#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Review,
    Moves,
    TopTen,
    Share,
}

/// An evil game has all of these, and an honest one only the top ten.
const PANES: [Pane; 4] = [Pane::Review, Pane::Moves, Pane::TopTen, Pane::Share];

pub struct End {
    pub shown: SoloScreen,
    /// Absent until the search is done.
    reviewed: Option<Reviewed>,
    pane: Pane,
    scroll: u16,
    /// The move to try again from, counted from 0.
    chosen: usize,
    /// As typed so far, while a game in a top ten is being given a name.
    name: Option<String>,
    has_copied: bool,
}

impl End {
    pub fn new(shown: SoloScreen) -> Self {
        let view = &shown.screen.view;
        let pane = if view.shown {
            // Perfect play is there to be read, move by move.
            Pane::Moves
        } else if view.mode.is_evil() {
            Pane::Review
        } else {
            Pane::TopTen
        };
        let name = match &shown.aftermath {
            Some(aftermath) if aftermath.wants_name => Some(String::new()),
            _ => None,
        };
        Self {
            shown,
            reviewed: None,
            pane,
            scroll: 0,
            chosen: 0,
            name,
            has_copied: false,
        }
    }

    /// The game's id.
    pub fn game(&self) -> &str {
        &self.shown.screen.state.game
    }

    pub fn show_review(&mut self, reviewed: Reviewed) {
        if let Some(key_move) = &reviewed.review.key_move {
            self.chosen = key_move.number - 1;
        }
        self.reviewed = Some(reviewed);
    }

    /// Acts on an input. No letter is a command here, since the player may still be typing guesses.
    pub fn press(&mut self, input: &Input) -> Option<Action> {
        let moves = self
            .reviewed
            .as_ref()
            .map_or(0, |reviewed| reviewed.review.steps.len());
        // Elsewhere the player would not see which move it is, nor that it is already lost.
        let is_choosing_move = self.pane == Pane::Moves && moves > 0;
        match *input {
            Input::Enter => return self.sign(),
            Input::Char(ONWARD) => return Some(self.onward().into()),
            Input::Escape => return Some(Action::Menu),
            Input::Char(key @ (RETRY | SHOW)) if is_choosing_move => {
                let retry = Opening::Retry {
                    game: self.game().to_owned(),
                    turn: self.chosen + 1,
                    perfectly: key == SHOW,
                };
                return Some(retry.into());
            }
            Input::Char(COPY) if moves > 0 => {
                self.has_copied = true;
                self.pane = Pane::Share;
                return Some(Action::Copy(self.reviewed.as_ref()?.share.join("\n")));
            }
            Input::Arrow(arrow @ (Arrow::Left | Arrow::Right)) if self.is_evil() => {
                self.pane = arrow.cycle(&PANES, &self.pane);
                self.scroll = 0;
            }
            Input::Arrow(arrow) if is_choosing_move => self.chosen = arrow.step(self.chosen, moves),
            Input::Arrow(Arrow::Up) => self.scroll = self.scroll.saturating_sub(1),
            Input::Arrow(Arrow::Down) => self.scroll += 1,
            _ => input.edit(self.name.as_mut()?, Name::LIMIT),
        }
        None
    }

    /// Saves the typed name, if one is being asked for.
    fn sign(&mut self) -> Option<Action> {
        let name = self.name.take()?.parse().ok()?;
        let game = self.game().to_owned();
        Some(Action::Sign { game, name })
    }

    /// The review that led here, or else another game.
    fn onward(&self) -> Opening {
        match self.review_of() {
            Some(reviewed) => Opening::Show(reviewed.to_owned()),
            None => Opening::Next(self.game().to_owned()),
        }
    }

    fn review_of(&self) -> Option<&str> {
        self.shown.aftermath.as_ref()?.review_of.as_deref()
    }

    fn is_evil(&self) -> bool {
        self.shown.screen.view.mode.is_evil()
    }

    pub fn draw(&mut self, page: &mut Page) {
        let body = page.frame(&self.shown.screen.text.heading, &self.keys());
        let faces = tiles::of(&self.shown.screen.view);
        let summary = self.summary(body.width);
        let gap = u16::from(page.is_roomy());
        let answer_height = tiles::height(&faces, body.width, if page.is_roomy() { 6 } else { 2 });
        let tabs_height = if self.is_evil() { 1 + gap } else { 0 };
        let rows = [
            Length(answer_height),
            Length(summary.len() as u16 + gap),
            Length(tabs_height),
            Fill(1),
        ];
        let [answer, outcome, tabs, rest] = body.layout(&Layout::vertical(rows));
        tiles::draw(page, &faces, answer);
        page.put(Paragraph::new(summary).centered(), outcome);
        if !tabs.is_empty() {
            page.tabs(&PANES, self.pane, Pane::name, tabs);
        }
        self.draw_pane(page, rest);
    }

    fn keys(&self) -> Vec<Legend> {
        let first = if self.name.is_some() {
            Legend::key(Input::Enter, say!("key-sign"))
        } else if self.review_of().is_some() {
            Legend::key(Input::Char(ONWARD), say!("key-back-to-review"))
        } else {
            let mode = text::id(self.shown.screen.view.mode);
            Legend::key(Input::Char(ONWARD), say!("key-onward", mode = mode))
        };
        let mut keys = vec![first, Legend::key(Input::Escape, say!("key-menu"))];
        if !self.is_evil() {
            return keys;
        }
        keys.push(Legend::arrows("←→", say!("key-more")));
        if self.pane == Pane::Moves {
            keys.push(Legend::key(Input::Char(RETRY), say!("key-retry")));
            keys.push(Legend::key(Input::Char(SHOW), say!("key-show")));
            keys.push(Legend::arrows("↑↓", say!("key-move")));
        } else {
            keys.push(Legend::key(Input::Char(COPY), say!("key-copy")));
        }
        keys
    }

    /// Makes the lines between the answer's tiles and the panes.
    fn summary(&self, width: u16) -> Vec<Line<'static>> {
        let screen = &self.shown.screen;
        let (Some(ending), Some(aftermath)) = (&screen.view.ending, &self.shown.aftermath) else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        let mut add =
            |text: &str, style| lines.extend(wrap(text, width, style).into_iter().take(2));
        match &ending.clue {
            Some(clue) => add(&format!("{} – {clue}", ending.answer), theme::PLAIN),
            None => add(&ending.answer, theme::PLAIN),
        }
        if let Some(result) = &screen.text.result {
            let tone = if ending.won { theme::HIT } else { theme::MISS };
            add(result, tone.bold());
        }
        if let Some(remark) = &screen.text.remark {
            add(remark, theme::NOTICE);
        }
        if let Some(farewell) = &screen.host.line
            && width >= WIDE
            && !screen.view.shown
        {
            add(
                &say!("host-quoted", word = farewell),
                theme::ACCENT.italic(),
            );
        }
        if let Some(standing) = &aftermath.standing {
            add(standing, theme::FAINT);
        }
        if let Some(name) = &self.name {
            add(
                &format!("{} {name}▏", say!("line-ask-name")),
                theme::ACCENT.bold(),
            );
        }
        if let Some(daily) = &aftermath.daily
            && width >= WIDE
        {
            add(&daily.lines.join(" · "), theme::FAINT);
        }
        lines
    }

    fn draw_pane(&mut self, page: &mut Page, area: Rect) {
        let has_picture = page.is_roomy() && matches!(self.pane, Pane::TopTen | Pane::Share);
        let picture_width = if has_picture { PICTURE_WIDTH } else { 0 };
        let [picture, area] = area.layout(&Layout::horizontal([Length(picture_width), Fill(1)]));
        figure::draw(page, &self.shown.screen.picture, picture);
        let text = |text: &str, style| wrap(text, area.width - 2, style);
        let lines = match (self.pane, &self.reviewed) {
            (Pane::TopTen, _) => match &self.shown.aftermath {
                Some(aftermath) => top_ten(&aftermath.top_ten, area.width),
                None => Vec::new(),
            },
            (_, None) => text(&say!("page-owning-up"), theme::FAINT),
            (Pane::Review, Some(reviewed)) => review::overview(&reviewed.review, area.width),
            (Pane::Moves, Some(reviewed)) => {
                review::moves(&reviewed.review, self.chosen, area.as_size())
            }
            (Pane::Share, Some(reviewed)) => {
                let advice = if self.has_copied {
                    say!("screen-copied")
                } else {
                    say!("screen-copy")
                };
                [
                    text(&advice, theme::FAINT),
                    text(&reviewed.share.join("\n"), theme::PLAIN),
                ]
                .concat()
            }
        };
        page.scrolled(lines, &mut self.scroll, area);
    }
}

/// Lays out a top ten with the game's own row marked. The list's name is the first to give way.
fn top_ten(top_ten: &TopTen, width: u16) -> Vec<Line<'static>> {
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
    let mut lines = table(&output::table(top_ten.columns.clone(), &rows), style);
    if lines.iter().any(|line| line.width() > width.into()) {
        let without_list = |[rest @ .., _]: [String; 5]| rest;
        let rows: Vec<_> = rows.into_iter().map(without_list).collect();
        lines = table(
            &output::table(without_list(top_ten.columns.clone()), &rows),
            style,
        );
    }
    lines.insert(0, heading);
    lines
}

impl Pane {
    fn name(self) -> String {
        match self {
            Self::Review => say!("pane-review"),
            Self::Moves => say!("page-moves"),
            Self::TopTen => say!("pane-top-ten"),
            Self::Share => say!("page-share"),
        }
    }
}
