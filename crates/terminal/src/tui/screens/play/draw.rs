//! How the game screen looks.

use game::games::SoloScreen;
use game::screen::{Screen, sentences};
use game::session::{Turn, View};
use messages::say;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::state::{COUNT, Focus, HELP, HINT, Play, WORD};
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::keyboard::{self, Keyboard};
use crate::tui::widgets::{Legend, Page, figure, hand, tiles, wrap};

/// More lives than this are shown as a number alone.
const MOST_HEARTS: u64 = 16;

/// Where the parts of a game go. One that there is no room for gets an empty area.
struct Areas {
    category: Rect,
    answer: Rect,
    message: Rect,
    hand: Rect,
    picture: Rect,
    status: Rect,
    missed: Rect,
    letters: Rect,
}

impl Play {
    pub fn draw(&self, page: &mut Page, hide_count: bool) {
        let Some(shown) = &self.shown else {
            let body = page.frame("", &self.keys(false));
            page.say(
                &say!("screen-dealing"),
                theme::FAINT,
                body.centered_vertically(Max(1)),
            );
            return;
        };
        let screen = &shown.screen;
        let view = &screen.view;
        let body = page.frame(&screen.text.heading, &self.keys(view.mode.is_evil()));
        let cursor = match self.focus {
            Focus::Help => return draw_help(page, &screen.text.premise, body),
            Focus::Letters(cursor) => cursor,
            Focus::Word(_) => None,
        };

        let keyboard = Keyboard { view, cursor };
        let mut category = Vec::new();
        if let Some(name) = &view.category {
            category = wrap(name, body.width, theme::ACCENT.bold());
            category.truncate(2);
        }
        let areas = if page.is_roomy() {
            Areas::roomy(body, category.len() as u16, shown.hand.is_some())
        } else {
            Areas::small(body, category.len() as u16, shown.hand.is_some(), &keyboard)
        };
        page.put(Paragraph::new(category).centered(), areas.category);
        tiles::draw(page, &tiles::of(view), areas.answer);
        self.draw_message(page, shown, hide_count, areas.message);
        if let Some(cards) = &shown.hand {
            hand::draw(page, cards, screen.host.mood, hide_count, areas.hand);
            page.on_click(areas.hand, Input::Hand);
        }
        figure::draw(page, &screen.picture, areas.picture);
        page.put(
            status_line(screen, hide_count, areas.status.width),
            areas.status,
        );
        page.put(missed_line(view), areas.missed);
        keyboard.draw(page, areas.letters);
    }

    fn keys(&self, is_evil: bool) -> Vec<Legend> {
        let (open, send, close) = if is_evil {
            (say!("key-call"), say!("key-call"), say!("key-back"))
        } else {
            (say!("key-word"), say!("key-guess"), say!("key-cancel"))
        };
        match self.focus {
            Focus::Help => vec![Legend::key(Input::Escape, say!("key-back"))],
            Focus::Word(_) => vec![
                Legend::key(Input::Enter, send),
                Legend::key(Input::Escape, close),
            ],
            Focus::Letters(_) => {
                let mut keys = vec![
                    Legend::key(Input::Char(HINT), say!("key-hint")),
                    Legend::key(Input::Char(WORD), open),
                    Legend::key(Input::Char(HELP), say!("key-help")),
                    Legend::key(Input::Escape, say!("key-menu")),
                ];
                if is_evil {
                    keys.push(Legend::key(Input::Char(COUNT), say!("key-count")));
                }
                keys
            }
        }
    }

    /// Draws the sentences over the hint. The later sentences give way where there is no room.
    fn draw_message(&self, page: &mut Page, shown: &SoloScreen, hide_count: bool, area: Rect) {
        let width = area.width - 2;
        let hint = match (&self.focus, &shown.screen.text.hint) {
            (Focus::Letters(_), Some(hint)) => wrap(hint, width, theme::NOTICE.bold()),
            _ => Vec::new(),
        };
        let room = usize::from(area.height).saturating_sub(hint.len());
        let mut lines = Vec::new();
        for (text, style) in self.sentences(shown, hide_count, page.is_roomy()) {
            let wrapped = wrap(&text, width, style);
            if lines.is_empty() || lines.len() + wrapped.len() <= room {
                lines.extend(wrapped);
            }
        }
        lines.truncate(room);
        lines.extend(hint);
        page.put(Paragraph::new(lines).centered(), area);
    }

    /// Says what has just happened or is being typed, and what the coach and the host make of it.
    fn sentences(
        &self,
        shown: &SoloScreen,
        hide_count: bool,
        is_roomy: bool,
    ) -> Vec<(String, Style)> {
        let screen = &shown.screen;
        let mut sentences = Vec::new();
        if let Focus::Word(word) = &self.focus {
            let typed = format!("{word}▏");
            let prompt = if shown.hand.is_some() {
                say!("screen-call", typed = typed)
            } else {
                say!("screen-answer", typed = typed)
            };
            sentences.push((prompt, theme::STRONG));
        }
        let objection = if self.has_warned {
            &shown.hint_warning
        } else {
            &screen.objection
        };
        if let Some(objection) = objection {
            sentences.push((objection.clone(), theme::NOTICE));
        } else if let Some(news) = shown.hand.as_ref().and_then(|hand| hand.news.as_ref()) {
            sentences.push((format!("{} {news}", theme::HIT_MARK), theme::HIT));
        }
        if !sentences.is_empty() {
            return sentences;
        }

        if let Some(turn) = screen.view.turns.last() {
            sentences.push(outcome(turn));
            if let Some(remark) = &screen.text.remark {
                sentences.push((remark.clone(), theme::NOTICE));
            }
        } else if screen.text.hint.is_some() {
            return Vec::new();
        } else if is_roomy {
            sentences.push((screen.text.premise.clone(), theme::FAINT));
        } else {
            return vec![(say!("screen-type"), theme::FAINT)];
        }
        // Many of the host's lines tell how many words it has.
        if let Some(line) = &screen.host.line
            && !hide_count
        {
            sentences.push((say!("host-quoted", word = line), theme::ACCENT.italic()));
        }
        sentences
    }
}

impl Areas {
    fn roomy(body: Rect, category_height: u16, has_hand: bool) -> Self {
        let lower_height = (keyboard::HEIGHT + 3).max(body.height / 2);
        let rows = [
            Length(category_height.max(1)),
            Fill(1),
            Length(if has_hand { hand::HEIGHT } else { 0 }),
            Length(3),
            Length(lower_height),
        ];
        let [category, answer, hand, message, lower] = body.layout(&Layout::vertical(rows));
        let [picture, right] = lower.layout(&Layout::horizontal([Fill(1), Length(55)]));
        let right = right.centered_vertically(Length(keyboard::HEIGHT + 2));
        let rows = [Length(1), Length(1), Length(keyboard::HEIGHT)];
        let [status, missed, letters] = right.layout(&Layout::vertical(rows));
        Self {
            category,
            answer,
            message,
            hand,
            picture,
            status,
            missed,
            letters,
        }
    }

    /// Gives the answer and the letters their rows first, and the message and the picture the rest.
    fn small(body: Rect, category_height: u16, has_hand: bool, keyboard: &Keyboard) -> Self {
        let view = keyboard.view;
        let letters_height = keyboard.small_height(body.width);
        // The status takes one row, and the message two at least.
        let spare = body
            .height
            .saturating_sub(letters_height + category_height + u16::from(has_hand) + 3);
        let rows = [
            Length(category_height),
            Length(tiles::height(&tiles::of(view), body.width, spare)),
            Length(has_hand.into()),
            Fill(1),
            Length(1),
            Length(letters_height),
        ];
        let [category, answer, hand, middle, status, letters] =
            body.layout(&Layout::vertical(rows));
        let is_tall = middle.height >= 4;
        let picture_width = if is_tall {
            (2 * middle.height).min(body.width / 3)
        } else {
            0
        };
        let [picture, right] = middle.layout(&Layout::horizontal([Length(picture_width), Fill(1)]));
        let missed_height = u16::from(is_tall && view.hint.is_none());
        let [message, missed] = right.layout(&Layout::vertical([Fill(1), Length(missed_height)]));
        Self {
            category,
            answer,
            message,
            hand,
            picture,
            status,
            missed,
            letters,
        }
    }
}

/// Tells of a turn: "× e is not in the answer. Ducked: beer, here".
fn outcome(turn: &Turn) -> (String, Style) {
    let mut text = sentences::turn(turn);
    if !turn.ducked.is_empty() {
        text += ". ";
        text += &say!("line-ducked", words = turn.ducked.join(", "));
    }
    if turn.is_miss() {
        (format!("{} {text}", theme::MISS_MARK), theme::MISS)
    } else {
        (format!("{} {text}", theme::HIT_MARK), theme::HIT)
    }
}

/// Shows the lives, and then the points, or par and the words. Hearts show if there is room.
fn status_line(screen: &Screen, hide_count: bool, width: u16) -> Line<'static> {
    let view = &screen.view;
    let mut line = Line::default().centered();
    let mut add = |label: String, value: String| {
        line.push_span(Span::styled(format!("  {label} "), theme::FAINT));
        line.push_span(Span::styled(value, theme::STRONG));
    };
    add(say!("page-lives"), screen.lives_left.to_string());
    if let Some(points) = &screen.text.points {
        add(say!("points"), points.clone());
    }
    if let Some(par) = &screen.text.par {
        add(say!("page-par"), par.clone());
    }
    if let Some(words) = view.words_left
        && !hide_count
    {
        add(say!("review-words"), words.to_string());
    }
    if view.lives <= MOST_HEARTS && line.width() + (view.lives as usize) < width.into() {
        let hearts = [
            Span::raw(" "),
            Span::styled("♥".repeat(screen.lives_left as usize), theme::MISS),
            Span::styled("·".repeat(view.misses as usize), theme::FAINT),
        ];
        // They follow the label and the number of the lives.
        line.spans.splice(2..2, hearts);
    }
    line
}

fn missed_line(view: &View) -> Line<'static> {
    let misses = view.turns.iter().filter(|turn| turn.is_miss());
    let guesses: Vec<_> = misses.map(|turn| turn.guess.as_str()).collect();
    if guesses.is_empty() {
        return Line::default();
    }
    let label = Span::styled(say!("screen-missed") + " ", theme::FAINT);
    Line::from(vec![label, Span::styled(guesses.join(" "), theme::MISS)]).centered()
}

fn draw_help(page: &mut Page, premise: &str, body: Rect) {
    let mut lines = wrap(premise, body.width.min(56), theme::PLAIN);
    let mut gutter = 0;
    if page.is_roomy() {
        lines.push(Line::default());
        gutter = 8;
    }
    for line in say!("screen-help").lines() {
        let (key, effect) = line.split_once(": ").unwrap_or(("", line));
        lines.push(Line::from(vec![
            Span::styled(format!("{key:>gutter$} "), theme::ACCENT.bold()),
            Span::raw(effect.to_owned()),
        ]));
    }
    let area = body.centered_vertically(Max(lines.len() as u16));
    page.scrolled(lines, &mut 0, area);
}
