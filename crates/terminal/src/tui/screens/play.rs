//! The game screen.

use std::mem;

use game::Result;
use game::games::SoloScreen;
use game::screen::{Screen, sentences};
use game::session::{Command, KeyState, LONGEST_GUESS, Turn};
use messages::say;
use ratatui::text::Span;

use crate::figure;
use crate::profile::Profile;
use crate::tui::action::Action;
use crate::tui::input::Input;
use crate::tui::page::{Column, Page};
use crate::tui::theme;
use crate::tui::widgets::{hand, keyboard, tiles};

const HINT: char = '!';
const WORD: char = '/';
const COUNT: char = '#';
/// More lives than this are shown as a number alone.
const MOST_HEARTS: u64 = 24;
/// The sentences keep this many lines even when they need fewer.
const MESSAGE_HEIGHT: usize = 4;

pub struct Play {
    pub shown: SoloScreen,
    hide_count: bool,
    /// It appears with the first arrow, so that a stray Enter guesses nothing.
    cursor: Option<char>,
    /// A call or a whole answer, while it is being typed.
    word: Option<String>,
    /// Whether the warning before a hint shows, so that the next `!` is meant.
    has_warned: bool,
}

impl Play {
    pub fn new(shown: SoloScreen, hide_count: bool) -> Self {
        Self {
            shown,
            hide_count,
            cursor: None,
            word: None,
            has_warned: false,
        }
    }

    pub fn press(&mut self, input: &Input, profile: &mut Profile) -> Result<Option<Action>> {
        let must_warn = !mem::take(&mut self.has_warned) && self.shown.hint_warning.is_some();
        match (&mut self.word, input) {
            (Some(_), Input::Escape) => self.word = None,
            (Some(word), Input::Enter) if word.is_empty() => self.word = None,
            // One call leads to another, so the line stays open.
            (Some(word), Input::Enter) if self.shown.hand.is_some() => {
                self.shown = profile.play(&Command::Call(mem::take(word)))?;
            }
            (Some(word), Input::Enter) => {
                self.shown = profile.play(&Command::Word(word.clone()))?;
                if self.shown.refusal.is_none() {
                    self.word = None;
                }
            }
            (Some(word), _) => input.edit(word, LONGEST_GUESS),
            (_, Input::Escape) => return Ok(Some(Action::Menu)),
            (_, Input::Char(HINT)) if must_warn => self.has_warned = true,
            (_, Input::Char(HINT)) => self.shown = profile.play(&Command::Hint)?,
            (_, Input::Char(WORD)) => self.word = Some(String::new()),
            (_, Input::Char(COUNT)) => {
                self.hide_count = !self.hide_count;
                profile.remember(|preferences| preferences.hide_count = self.hide_count)?;
            }
            (_, Input::Char(typed)) if typed.is_alphabetic() => {
                self.shown = profile.play(&Command::Letter(typed.to_string()))?;
            }
            (_, Input::Left | Input::Right) => self.move_cursor(input),
            (_, Input::Enter) => {
                if let Some(letter) = self.cursor {
                    self.move_cursor(&Input::Right);
                    self.shown = profile.play(&Command::Letter(letter.to_string()))?;
                }
            }
            _ => {}
        }
        Ok(None)
    }

    fn move_cursor(&mut self, arrow: &Input) {
        let keys = self.shown.screen.view.keys.iter();
        let unused = keys.filter(|key| key.state == KeyState::Unused);
        // An open game has a hidden letter, so there is at least one.
        let letters: Vec<_> = unused.map(|key| Some(key.letter)).collect();
        self.cursor = arrow.cycle(&letters, &self.cursor);
    }

    pub fn write(&self, page: &mut Page) {
        let screen = &self.shown.screen;
        page.heading.clone_from(&screen.text.heading);
        page.top
            .say_any(&screen.view.category, theme::ACCENT.bold());
        page.top.pad(1);
        tiles::write(&mut page.top, &screen.view);
        if let Some(cards) = &self.shown.hand {
            hand::write(&mut page.top, cards, screen.host.mood, self.hide_count);
        }
        let message_end = page.top.lines.len() + MESSAGE_HEIGHT;
        self.write_message(&mut page.top);
        page.top.pad(message_end);

        page.block
            .beside(&figure::draw(page.picture, &screen.view), |column| {
                write_status(column, screen);
                keyboard::write(column, &screen.view, self.cursor);
            });
        self.write_keys(page);
    }

    /// Says what is being typed or has just happened, and what the coach and the host make of it.
    fn write_message(&self, column: &mut Column) {
        let screen = &self.shown.screen;
        let hand = self.shown.hand.as_ref();
        if let Some(word) = &self.word {
            let typed = format!("{word}▏");
            let prompt = match hand {
                Some(_) => say!("screen-call", typed = typed),
                None => say!("screen-answer", typed = typed),
            };
            column.say(&prompt, theme::STRONG);
        }
        if self.has_warned {
            column.say_any(&self.shown.hint_warning, theme::NOTICE);
        } else if let Some(objection) = &screen.objection {
            column.say(objection, theme::NOTICE);
        } else if let Some(news) = hand.and_then(|hand| hand.news.as_ref()) {
            column.say(&format!("{} {news}", theme::HIT_MARK), theme::HIT);
        } else if self.word.is_none() {
            match screen.view.turns.last() {
                Some(turn) => write_turn(column, turn),
                None => column.say(&screen.text.premise, theme::FAINT),
            }
            column.say_any(&screen.text.remark, theme::NOTICE);
            // Many of the host's lines tell how many words it has.
            if let Some(line) = &screen.host.line
                && !self.hide_count
            {
                column.say(&say!("host-quoted", word = line), theme::ACCENT.italic());
            }
        }
        column.say_any(&screen.text.hint, theme::NOTICE.bold());
    }

    fn write_keys(&self, page: &mut Page) {
        let is_evil = self.shown.hand.is_some();
        let word = if is_evil {
            say!("key-call")
        } else {
            say!("key-word")
        };
        if self.word.is_some() {
            page.key("Enter", word);
            return page.key("Esc", say!("key-back"));
        }
        page.key(HINT, say!("key-hint"));
        page.key(WORD, word);
        page.key("←→ Enter", say!("key-letter"));
        if is_evil {
            page.key(COUNT, say!("key-count"));
        }
        page.key("Esc", say!("key-menu"));
    }
}

/// Tells of a turn: "× e is not in the answer. Ducked: beer, here".
fn write_turn(column: &mut Column, turn: &Turn) {
    let mut text = sentences::turn(turn);
    if !turn.ducked.is_empty() {
        text += ". ";
        text += &say!("line-ducked", words = turn.ducked.join(", "));
    }
    if turn.is_miss() {
        column.say(&format!("{} {text}", theme::MISS_MARK), theme::MISS);
    } else {
        column.say(&format!("{} {text}", theme::HIT_MARK), theme::HIT);
    }
}

/// Shows the lives, the points or par, and the guesses that missed.
fn write_status(column: &mut Column, screen: &Screen) {
    let figure =
        |label: String, value: &str| Span::styled(format!("{label} {value}  "), theme::STRONG);
    let mut figures = vec![figure(say!("page-lives"), &screen.lives_left.to_string())];
    if screen.view.lives <= MOST_HEARTS {
        let hearts =
            "♥".repeat(screen.lives_left as usize) + &"·".repeat(screen.view.misses as usize);
        figures.push(Span::styled(hearts + "  ", theme::MISS));
    }
    if let Some(points) = &screen.text.points {
        figures.push(figure(say!("points"), points));
    }
    if let Some(par) = &screen.text.par {
        figures.push(figure(say!("page-par"), par));
    }
    column.flow([figures.into()]);

    let misses = screen.view.turns.iter().filter(|turn| turn.is_miss());
    let missed: Vec<_> = misses.map(|turn| turn.guess.as_str()).collect();
    if !missed.is_empty() {
        let label = say!("screen-missed");
        column.say(&format!("{label} {}", missed.join(" ")), theme::MISS);
    }
    column.pad(3);
}
