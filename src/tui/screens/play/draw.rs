//! How the game screen looks.

use messages::say;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{COUNT, Focus, HELP, HINT, Play, WORD};
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::keyboard::{self, Keyboard};
use crate::tui::widgets::{Legend, Page, figure, tiles, wrap};
use game::screen::Screen;
use game::session::{Turn, View};
use game::wording;

/// More lives than this are shown as a number alone.
const MOST_HEARTS: u64 = 16;

impl Play {
    pub fn draw(&self, page: &mut Page, hide_count: bool) {
        let heading = self
            .screen
            .as_ref()
            .map_or("", |screen| &screen.text.heading);
        let body = page.frame(heading, &self.keys());
        let middle = body.centered_vertically(Constraint::Max(1));
        match (&self.screen, &self.focus) {
            (None, _) => page.say(&say!("screen-dealing"), theme::FAINT, middle),
            (Some(screen), Focus::Help) => draw_help(page, &screen.text.premise, body),
            (Some(screen), _) if page.is_roomy() => self.draw_roomy(page, screen, hide_count, body),
            (Some(screen), _) => self.draw_small(page, screen, hide_count, body),
        }
    }

    fn keys(&self) -> Vec<Legend> {
        let typed = |key| Some(Input::Char(key));
        let evil = (self.screen.as_ref()).is_some_and(|screen| screen.view.mode.is_evil());
        let count = evil.then(|| ("#", say!("key-count"), typed(COUNT)));
        match self.focus {
            Focus::Help => vec![("Esc", say!("key-back"), Some(Input::Escape))],
            Focus::Word(_) => vec![
                ("Enter", say!("key-guess"), Some(Input::Enter)),
                ("Esc", say!("key-cancel"), Some(Input::Escape)),
            ],
            Focus::Letters(_) => [
                ("!", say!("key-hint"), typed(HINT)),
                ("/", say!("key-word"), typed(WORD)),
                ("?", say!("key-help"), typed(HELP)),
                ("Esc", say!("key-menu"), Some(Input::Escape)),
            ]
            .into_iter()
            .chain(count)
            .collect(),
        }
    }

    fn draw_roomy(&self, page: &mut Page, screen: &Screen, hide_count: bool, body: Rect) {
        use Constraint::{Fill, Length};
        let view = &screen.view;
        let lower_height = (keyboard::HEIGHT + 3).max(body.height / 2);
        let question = question(view, body.width);
        let rows = [
            Length(question.len().max(1) as u16),
            Fill(1),
            Length(3),
            Length(lower_height),
        ];
        let [category, answer, message, lower] = body.layout(&Layout::vertical(rows));
        let [picture, right] = lower.layout(&Layout::horizontal([Fill(1), Length(55)]));
        let rows = [Length(1), Length(1), Length(keyboard::HEIGHT)];
        let right = right.centered_vertically(Length(keyboard::HEIGHT + 2));
        let [status, missed, letters] = right.layout(&Layout::vertical(rows));

        page.put(Paragraph::new(question).centered(), category);
        tiles::draw(page, &tiles::of(view), answer);
        self.draw_message(page, screen, hide_count, message);
        figure::draw(page, &screen.picture, picture);
        page.put(status_line(screen, hide_count, status.width), status);
        page.put(missed_line(view), missed);
        self.keyboard(view).draw(page, letters);
    }

    /// The answer and the letters get their rows first; the message and the picture, what is left.
    fn draw_small(&self, page: &mut Page, screen: &Screen, hide_count: bool, body: Rect) {
        use Constraint::{Fill, Length};
        let view = &screen.view;
        let (faces, keyboard) = (tiles::of(view), self.keyboard(view));
        let letters = keyboard.small_height(body.width);
        let question = question(view, body.width);
        let category = question.len() as u16;
        let spare = body.height.saturating_sub(letters + category + 1);
        let answer = tiles::height(&faces, body.width, spare.saturating_sub(2));
        let rows = [
            Length(category),
            Length(answer),
            Fill(1),
            Length(1),
            Length(letters),
        ];
        let [category, answer, middle, status, letters] = body.layout(&Layout::vertical(rows));

        page.put(Paragraph::new(question).centered(), category);
        tiles::draw(page, &faces, answer);
        let picture_width = if middle.height >= 4 {
            (2 * middle.height).min(body.width / 3)
        } else {
            0
        };
        let [picture, message] =
            middle.layout(&Layout::horizontal([Length(picture_width), Fill(1)]));
        let has_room = middle.height >= 4 && view.hint.is_none();
        let rows = [Fill(1), Length(has_room.into())];
        let [message, missed] = message.layout(&Layout::vertical(rows));
        figure::draw(page, &screen.picture, picture);
        self.draw_message(page, screen, hide_count, message);
        page.put(missed_line(view), missed);
        page.put(status_line(screen, hide_count, status.width), status);
        keyboard.draw(page, letters);
    }

    fn keyboard<'a>(&self, view: &'a View) -> Keyboard<'a> {
        let cursor = match self.focus {
            Focus::Letters(cursor) => cursor,
            _ => None,
        };
        Keyboard { view, cursor }
    }

    /// What just happened or is being typed, what the coach and the host say to it, and the hint.
    /// The later lines give way where there is no room, except the hint.
    fn draw_message(&self, page: &mut Page, screen: &Screen, hide_count: bool, area: Rect) {
        let Screen { view, text, .. } = screen;
        let warning = screen.hint_warning.as_ref().filter(|_| self.has_warned);
        let objection = warning.or(screen.objection.as_ref()).cloned();
        // Many of the host's lines tell how many words it has.
        let host = screen.host.line.as_ref().filter(|_| !hide_count);
        let host = (
            host.map(|line| say!("host-quoted", word = line)),
            theme::ACCENT.italic(),
        );
        let parts = match (&self.focus, view.turns.last()) {
            (Focus::Word(word), _) => {
                let typed = say!("screen-answer", typed = format!("{word}▏"));
                vec![(Some(typed), theme::STRONG), (objection, theme::NOTICE)]
            }
            _ if objection.is_some() => vec![(objection, theme::NOTICE)],
            (_, Some(turn)) => vec![outcome(turn), (text.remark.clone(), theme::NOTICE), host],
            _ if text.hint.is_some() => Vec::new(),
            _ if page.is_roomy() => vec![(Some(text.premise.clone()), theme::FAINT), host],
            _ => vec![(Some(say!("screen-type")), theme::FAINT)],
        };
        let wrapped = |(text, style): (Option<String>, Style)| {
            text.map_or_else(Vec::new, |text| wrap(&text, area.width - 2, style))
        };
        let has_word_box = matches!(self.focus, Focus::Word(_));
        let hint = text.hint.clone().filter(|_| !has_word_box);
        let hint = wrapped((hint, theme::NOTICE.bold()));
        let room = usize::from(area.height).saturating_sub(hint.len());
        let mut lines = Vec::new();
        for part in parts.into_iter().map(wrapped) {
            if lines.is_empty() || lines.len() + part.len() <= room {
                lines.extend(part);
            }
        }
        lines.truncate(room);
        page.put(Paragraph::new([lines, hint].concat()).centered(), area);
    }
}

/// "× e is not in the answer. Ducked: beer, here".
fn outcome(turn: &Turn) -> (Option<String>, Style) {
    let (mark, style) = if turn.is_miss() {
        (theme::MISS_MARK, theme::MISS)
    } else {
        (theme::HIT_MARK, theme::HIT)
    };
    let mut sentences = vec![format!("{mark} {}", wording::turn(turn))];
    if !turn.ducked.is_empty() {
        sentences.push(say!("line-ducked", words = turn.ducked.join(", ")));
    }
    (Some(sentences.join(". ")), style)
}

/// The category and the meaning, in two lines at most.
fn question(view: &View, width: u16) -> Vec<Line<'static>> {
    let parts = view.category.iter().chain(&view.meaning);
    let text = parts.cloned().collect::<Vec<_>>().join(": ");
    let lines = wrap(&text, width, theme::ACCENT.bold()).into_iter();
    lines.take(if text.is_empty() { 0 } else { 2 }).collect()
}

/// Lives, then points or par and words. The hearts go first if it is too long.
fn status_line(screen: &Screen, hide_count: bool, width: u16) -> Line<'static> {
    let Screen { view, text, .. } = screen;
    let words = view.words_left.filter(|_| !hide_count);
    let figures = [
        (say!("page-lives"), Some(screen.lives_left.to_string())),
        (say!("points"), text.points.clone()),
        (say!("page-par"), text.par.clone()),
        (say!("review-words"), words.map(|words| words.to_string())),
    ];
    let figure = |(label, value): (String, Option<String>)| {
        let label = Span::styled(format!("  {label} "), theme::FAINT);
        Some([label, Span::styled(value?, theme::STRONG)])
    };
    let spans: Vec<_> = figures.into_iter().filter_map(figure).flatten().collect();
    let mut line = Line::from(spans).centered();
    if view.lives <= MOST_HEARTS && line.width() + (view.lives as usize) < width.into() {
        let hearts =
            |mark: &str, count, style: Style| Span::styled(mark.repeat(count as usize), style);
        let row = [
            Span::raw(" "),
            hearts("♥", view.lives_left(), theme::MISS),
            hearts("·", view.misses, theme::FAINT),
        ];
        line.spans.splice(2..2, row);
    }
    line
}

fn missed_line(view: &View) -> Line<'static> {
    let missed = view.turns.iter().filter(|turn| turn.is_miss());
    let missed = missed
        .map(|turn| turn.guess.as_str())
        .collect::<Vec<_>>()
        .join(" ");
    if missed.is_empty() {
        return Line::default();
    }
    let label = Span::styled(say!("screen-missed") + " ", theme::FAINT);
    Line::from(vec![label, Span::styled(missed, theme::MISS)]).centered()
}

fn draw_help(page: &mut Page, premise: &str, body: Rect) {
    let gutter = if page.is_roomy() { 8 } else { 0 };
    let key = |line: &str| {
        let (key, effect) = line.split_once(": ").unwrap_or(("", line));
        Line::from(vec![
            Span::styled(format!("{key:>gutter$} "), theme::ACCENT.bold()),
            Span::raw(effect.to_owned()),
        ])
    };
    let mut lines = wrap(premise, body.width.min(56), theme::PLAIN);
    lines.extend(page.is_roomy().then(Line::default));
    lines.extend(say!("screen-help").lines().map(key));
    let area = body.centered_vertically(Constraint::Max(lines.len() as u16));
    page.scrolled(lines, &mut 0, area);
}
