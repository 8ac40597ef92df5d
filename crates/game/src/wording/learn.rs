//! A learner's progress in words.

use jiff::civil::Date;

use crate::solo::{Mastery, Progress, Recap, WordResult, WordState};
use messages::say;

pub fn known(progress: &Progress) -> String {
    say!(
        "learn-known",
        known = progress.known,
        words = progress.words
    )
}

pub fn come_back(progress: &Progress, today: Date) -> String {
    match days_between(today, progress.next) {
        0 => say!("learn-more-today", words = progress.waiting()),
        days => say!(
            "learn-come-back",
            days = days,
            date = super::date(progress.next)
        ),
    }
}

pub fn test_note(progress: &Progress, today: Date) -> Option<String> {
    Some(say!(
        "learn-test-ahead",
        days = days_between(today, progress.test_date?)
    ))
}

/// A test's mark, or how a sitting went.
pub fn heading(recap: &Recap) -> String {
    let (right, words) = (recap.right, recap.words.len());
    if recap.settings.test {
        say!("line-mark", right = right, words = words)
    } else {
        say!("learn-done", words = words)
    }
}

pub fn state(state: WordState) -> String {
    say!("learn-state", state = crate::id(state))
}

/// A word, its meaning, its state and when it is due.
pub fn row(word: &Mastery) -> [String; 4] {
    [
        word.word.clone(),
        word.meaning.clone().unwrap_or_default(),
        state(word.state),
        word.due.map(super::date).unwrap_or_default(),
    ]
}

pub fn result_columns() -> [String; 3] {
    [
        say!("page-asked"),
        say!("page-right-answer"),
        say!("page-you-typed"),
    ]
}

pub fn result_row(word: &WordResult) -> [String; 3] {
    [
        word.prompt.clone(),
        word.answer.clone(),
        word.typed.join(", "),
    ]
}

fn days_between(earlier: Date, later: Date) -> i64 {
    later.duration_since(earlier).as_hours() / 24
}
