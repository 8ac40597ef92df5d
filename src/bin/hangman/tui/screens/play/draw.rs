//! How the game screen looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{COUNT, Focus, HELP, HINT, Play, WORD};
use crate::session::{View, wording};
use crate::tui::input::Input;
use crate::tui::theme;
use crate::tui::widgets::keyboard::{self, Keyboard};
use crate::tui::widgets::{Page, figure, tiles, wrap};

const KEYS_EXPLAINED: [(&str, &str); 7] = [
    ("letter", "guess it"),
    ("arrows", "choose a letter, then Enter"),
    ("click", "guess a letter on screen"),
    ("/", "guess the whole answer"),
    ("!", "hint; the game is not ranked"),
    ("#", "hide or show the words left"),
    ("Esc", "menu; the game is kept"),
];
/// More lives than this are shown as a number alone.
const MOST_HEARTS: u64 = 16;

impl Play {
    pub fn draw(&self, page: &mut Page, hide_count: bool) {
        let heading = self.view.as_ref().map(wording::heading).unwrap_or_default();
        let body = page.frame(&heading, &self.keys());
        match (&self.view, &self.focus) {
            (None, _) => page.say(
                "Dealing…",
                theme::FAINT,
                body.centered_vertically(Constraint::Max(1)),
            ),
            (Some(view), Focus::Help) => draw_help(page, view, body),
            (Some(view), _) if page.is_roomy() => self.draw_roomy(page, view, hide_count, body),
            (Some(view), _) => self.draw_small(page, view, hide_count, body),
        }
    }

    fn keys(&self) -> Vec<(&'static str, &'static str, Option<Input>)> {
        let typed = |key| Some(Input::Char(key));
        let evil = self.view.as_ref().is_some_and(|view| view.mode.is_evil());
        let count = evil.then(|| ("#", "words left", typed(COUNT)));
        match self.focus {
            Focus::Help => vec![("Esc", "back", Some(Input::Escape))],
            Focus::Word(_) => vec![
                ("Enter", "guess", Some(Input::Enter)),
                ("Esc", "cancel", Some(Input::Escape)),
            ],
            Focus::Letters(_) => [
                ("!", "hint", typed(HINT)),
                ("/", "whole word", typed(WORD)),
                ("?", "help", typed(HELP)),
                ("Esc", "menu", Some(Input::Escape)),
            ]
            .into_iter()
            .chain(count)
            .collect(),
        }
    }

    fn draw_roomy(&self, page: &mut Page, view: &View, hide_count: bool, body: Rect) {
        use Constraint::{Fill, Length};
        let lower_height = (keyboard::HEIGHT + 3).max(body.height / 2);
        let rows = [Length(1), Fill(1), Length(2), Length(lower_height)];
        let [category, answer, message, lower] = body.layout(&Layout::vertical(rows));
        let [picture, right] = lower.layout(&Layout::horizontal([Fill(1), Length(55)]));
        let rows = [Length(1), Length(1), Length(keyboard::HEIGHT)];
        let right = right.centered_vertically(Length(keyboard::HEIGHT + 2));
        let [status, missed, letters] = right.layout(&Layout::vertical(rows));

        page.put(category_line(view).centered(), category);
        tiles::draw(page, &tiles::of(view), answer);
        self.draw_message(page, view, message);
        figure::draw(page, view, picture);
        page.put(status_line(view, hide_count, status.width), status);
        page.put(missed_line(view), missed);
        self.keyboard(view).draw(page, letters);
    }

    /// The answer and the letters get their rows first; the message and the picture, what is left.
    fn draw_small(&self, page: &mut Page, view: &View, hide_count: bool, body: Rect) {
        use Constraint::{Fill, Length};
        let (faces, keyboard) = (tiles::of(view), self.keyboard(view));
        let letters = keyboard.small_height(body.width);
        let category = u16::from(view.category.is_some());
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

        page.put(category_line(view).centered(), category);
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
        figure::draw(page, view, picture);
        self.draw_message(page, view, message);
        page.put(missed_line(view), missed);
        page.put(status_line(view, hide_count, status.width), status);
        keyboard.draw(page, letters);
    }

    fn keyboard<'a>(&self, view: &'a View) -> Keyboard<'a> {
        let cursor = match self.focus {
            Focus::Letters(cursor) => cursor,
            _ => None,
        };
        Keyboard { view, cursor }
    }

    /// What just happened, and beneath it the hint.
    fn draw_message(&self, page: &mut Page, view: &View, area: Rect) {
        let marked = |mark: &str, turn| format!("{mark} {}", wording::turn(turn));
        let (text, style) = match (&self.focus, &self.objection, view.turns.last()) {
            (Focus::Word(word), ..) => (format!("The whole answer: {word}▏"), theme::STRONG),
            (_, Some(objection), _) => (objection.clone(), theme::NOTICE),
            (.., Some(turn)) if turn.is_miss() => (marked(theme::MISS_MARK, turn), theme::MISS),
            (.., Some(turn)) => (marked(theme::HIT_MARK, turn), theme::HIT),
            (.., None) if view.hint.is_some() => Default::default(),
            (.., None) if page.is_roomy() => (wording::premise(view.mode).to_owned(), theme::FAINT),
            (.., None) => ("Type a letter".to_owned(), theme::FAINT),
        };
        let mut lines = wrap(&text, area.width - 2, style);
        if let Some(hint) = view
            .hint
            .as_ref()
            .filter(|_| !matches!(self.focus, Focus::Word(_)))
        {
            let hint = wrap(&wording::hint(hint), area.width, theme::NOTICE.bold());
            lines.truncate(usize::from(area.height).saturating_sub(hint.len()));
            lines.extend(hint);
        }
        page.put(Paragraph::new(lines).centered(), area);
    }
}

fn category_line(view: &View) -> Line<'_> {
    Line::styled(
        view.category.as_deref().unwrap_or_default(),
        theme::ACCENT.bold(),
    )
}

/// Lives, then points or par and words. The hearts go first if it is too long.
fn status_line(view: &View, hide_count: bool, width: u16) -> Line<'static> {
    let figure = |label: &str, value: String| {
        [
            Span::styled(format!("  {label} "), theme::FAINT),
            Span::styled(value, theme::STRONG),
        ]
    };
    let mut spans = Vec::from(figure("Lives", view.lives_left().to_string()));
    spans.extend(
        view.points
            .iter()
            .flat_map(|points| figure("Points", format!("{points:.1}"))),
    );
    spans.extend(
        view.par
            .iter()
            .flat_map(|&par| figure("Par", wording::par(par))),
    );
    let words = view.words_left.filter(|_| !hide_count);
    spans.extend(
        words
            .iter()
            .flat_map(|words| figure("Words", words.to_string())),
    );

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
    let missed = Vec::from_iter(missed.map(|turn| turn.guess.as_str())).join(" ");
    let label = Span::styled(if missed.is_empty() { "" } else { "Missed " }, theme::FAINT);
    Line::from(vec![label, Span::styled(missed, theme::MISS)]).centered()
}

fn draw_help(page: &mut Page, view: &View, body: Rect) {
    let key = |(key, effect): (&str, &'static str)| {
        Line::from(vec![
            Span::styled(format!("{key:>6}  "), theme::ACCENT.bold()),
            Span::raw(effect),
        ])
    };
    let mut lines = wrap(
        wording::premise(view.mode),
        body.width.min(56),
        theme::PLAIN,
    );
    lines.extend(page.is_roomy().then(Line::default));
    lines.extend(KEYS_EXPLAINED.map(key));
    let area = body.centered_vertically(Constraint::Max(lines.len() as u16));
    page.scrolled(lines, &mut 0, area);
}
