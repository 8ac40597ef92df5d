//! A sitting or a test, from its first word to its recap.

use game::api::Request;
use game::screen::{Lesson, Screen, Summary, Tone};
use game::session::{Command, LONGEST_GUESS};
use game::wording::learn;
use messages::say;
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::Paragraph;

use super::Action;
use crate::tui::input::{Arrow, Input};
use crate::tui::theme;
use crate::tui::widgets::{Legend, Page, table, tiles, wrap};

const HINT: char = '!';

pub struct Sitting {
    screen: Screen,
    lesson: Lesson,
    typed: String,
    /// The answer that was sent last, to hand back if it is refused.
    sent: String,
    /// What was said of the word before, which was right and so did not wait for a key.
    praise: Option<String>,
    shows_recap: bool,
    scroll: u16,
}

impl Sitting {
    /// `before` is the same sitting a move or a round earlier.
    pub fn new(screen: Screen, lesson: Lesson, before: Option<Self>) -> Self {
        let praise = before.as_ref().and_then(Self::praise);
        let (ahead, sent) = before
            .map(|before| (before.typed, before.sent))
            .unwrap_or_default();
        let feedback = lesson.question.feedback.as_ref();
        let kept = match screen.objection {
            Some(_) => Some(sent),
            None => feedback.and_then(|feedback| feedback.keeps.clone()),
        };
        let is_right = feedback.is_some_and(|feedback| feedback.tone == Tone::Right);
        Self {
            typed: kept.filter(|_| ahead.is_empty()).unwrap_or(ahead),
            sent: String::new(),
            praise,
            shows_recap: lesson.summary.is_some() && (is_right || lesson.settings.test),
            scroll: 0,
            screen,
            lesson,
        }
    }

    /// The request for the next round, if this one has left nothing to read.
    pub fn goes_on(&self) -> Option<Request> {
        let is_read = self.lesson.settings.test || self.praise().is_some();
        let is_over = self.screen.view.ending.is_some();
        (is_over && is_read && self.lesson.summary.is_none()).then(|| self.next())
    }

    fn praise(&self) -> Option<String> {
        let question = &self.lesson.question;
        let feedback = question
            .feedback
            .as_ref()
            .filter(|feedback| feedback.tone == Tone::Right)?;
        let answer = question
            .answer
            .as_ref()
            .filter(|_| self.lesson.summary.is_none())?;
        Some(format!("{} {answer}", feedback.text))
    }

    fn next(&self) -> Request {
        let game = self.screen.game.clone();
        Request::Next { game }
    }

    pub fn press(&mut self, input: &Input) -> Option<Action> {
        let is_over = self.screen.view.ending.is_some();
        let is_waiting = self.goes_on().is_some();
        match (input, &self.lesson.summary) {
            (Input::Escape, _) => return Some(Action::Menu),
            (Input::Enter, _) if is_waiting => {}
            (Input::Enter, Some(_)) if !self.shows_recap => self.shows_recap = true,
            (Input::Enter, Some(Summary { onward: None, .. })) => return Some(Action::Menu),
            (Input::Enter, _) if is_over => return Some(Action::Open(self.next())),
            (Input::Arrow(Arrow::Up), _) => self.scroll = self.scroll.saturating_sub(1),
            (Input::Arrow(Arrow::Down), _) => self.scroll += 1,
            _ if is_over && !is_waiting => {}
            // After a right answer, a second Enter is a habit and no plea for help.
            (Input::Enter, _) if self.typed.is_empty() && self.praise.take().is_some() => {}
            (Input::Enter, _) if self.typed.trim().is_empty() => {
                return Some(Action::Play(Command::Show));
            }
            (Input::Enter, _) => {
                self.sent = std::mem::take(&mut self.typed);
                return Some(Action::Play(Command::Answer(self.sent.clone())));
            }
            (Input::Char(HINT), _) if self.typed.is_empty() => {
                return Some(Action::Play(Command::Hint));
            }
            _ => input.edit(&mut self.typed, LONGEST_GUESS),
        }
        None
    }

    pub fn draw(&mut self, page: &mut Page) {
        match self.lesson.summary.clone().filter(|_| self.shows_recap) {
            Some(summary) => self.draw_recap(page, &summary),
            None => self.draw_round(page),
        }
    }

    fn draw_round(&self, page: &mut Page) {
        let (view, lesson, question) = (&self.screen.view, &self.lesson, &self.lesson.question);
        let is_open = view.ending.is_none();
        let enter = match (is_open, self.typed.is_empty(), lesson.settings.test) {
            (true, true, false) if question.answer.is_none() => say!("page-show-word"),
            (true, true, _) => say!("page-skip-word"),
            (true, false, false) => say!("page-check-answer"),
            _ if lesson.summary.is_some() => say!("page-see-results"),
            _ => say!("page-next-word"),
        };
        let mut keys = vec![
            ("Enter", enter.to_lowercase(), Some(Input::Enter)),
            menu_key(),
        ];
        if is_open && !lesson.settings.test && self.typed.is_empty() {
            keys.insert(1, ("!", say!("key-hint"), Some(Input::Char(HINT))));
        }
        let body = page.frame(&format!("{}: {}", lesson.count, lesson.list), &keys);
        let body = body.centered_vertically(Constraint::Max(16));
        let rows = [1, 2, 3, 3, 2].map(Constraint::Fill);
        let [top, prompt, cue, said, entry] = body.layout(&Layout::vertical(rows));

        match (page.warning(), &self.praise) {
            (Some(warning), _) => page.say(warning, theme::MISS, top),
            (None, Some(praise)) => {
                page.say(&format!("{} {praise}", theme::HIT_MARK), theme::HIT, top);
            }
            (None, None) => {}
        }
        let asked = view.meaning.as_ref().or(view.category.as_ref());
        page.say(asked.map_or("", String::as_str), theme::STRONG, prompt);
        match &question.answer {
            Some(answer) => page.say(answer, theme::ACCENT.bold(), cue),
            None if question.shows_blanks => tiles::draw(page, &tiles::of(view), cue),
            None => {}
        }
        let feedback = question
            .feedback
            .as_ref()
            .filter(|_| self.screen.objection.is_none());
        let style = match feedback.map(|feedback| feedback.tone) {
            Some(Tone::Right) => theme::HIT,
            Some(Tone::Plain) => theme::PLAIN,
            Some(Tone::Nearly) | None => theme::NOTICE,
        };
        let typed = feedback.and_then(|feedback| feedback.marked());
        let advice = if is_open {
            Some(&question.instruction)
        } else {
            lesson.returns.as_ref()
        };
        let sentences = [
            (
                feedback
                    .map(|feedback| &feedback.text)
                    .or(self.screen.objection.as_ref())
                    .cloned(),
                style,
            ),
            (
                typed.map(|typed| say!("line-you-typed", typed = typed)),
                theme::PLAIN,
            ),
            (advice.cloned(), theme::FAINT),
        ];
        let lines = sentences
            .iter()
            .filter_map(|(text, style)| Some(wrap(text.as_ref()?, said.width, *style)));
        page.put(
            Paragraph::new(lines.flatten().collect::<Vec<_>>()).centered(),
            said,
        );
        if is_open {
            page.say(
                &format!("{} {}▏", say!("line-your-answer"), self.typed),
                theme::STRONG,
                entry,
            );
        }
    }

    fn draw_recap(&mut self, page: &mut Page, summary: &Summary) {
        let onward = summary
            .onward
            .iter()
            .map(|label| ("Enter", label.to_lowercase(), Some(Input::Enter)));
        let body = page.frame(
            &self.lesson.list,
            &onward.chain([menu_key()]).collect::<Vec<_>>(),
        );
        let rows = [
            Constraint::Length(1),
            Constraint::Length(3),
            Constraint::Fill(1),
        ];
        let [heading, outlook, results] = body.layout(&Layout::vertical(rows));
        page.say(&summary.heading, theme::STRONG, heading);
        page.say(&summary.outlook.join(". "), theme::PLAIN, outlook);
        let mut words = Vec::from_iter(&summary.recap.words);
        words.sort_by_key(|word| word.right);
        let rows = words.iter().map(|word| {
            let [prompt, answer, typed] = learn::result_row(word);
            let mark = if word.right || word.is_known && !summary.recap.settings.test {
                theme::HIT_MARK
            } else {
                theme::MISS_MARK
            };
            [format!("{mark} {prompt}"), answer, typed]
        });
        let style = |row: usize| match words.get(row) {
            Some(word) if !word.right => theme::NOTICE,
            _ => theme::PLAIN,
        };
        let lines = table(learn::result_columns(), &rows.collect::<Vec<_>>(), style);
        page.scrolled(lines, &mut self.scroll, results);
    }
}

fn menu_key() -> Legend {
    ("Esc", say!("key-menu"), Some(Input::Escape))
}
