//! Lists as they are typed in a word processor: numbered or bulleted, under headings.

use anyhow::Result;

use crate::play::lists::draft::Draft;
use crate::play::lists::log::Reason;
use crate::play::lists::text::{has_letter, share};

const BULLETS: [char; 9] = ['•', '◦', '▪', '‣', '●', '○', '·', '☐', '\u{f0b7}'];

/// Takes the numbers and bullets off entries, and makes each heading the category of those
/// under it.
pub struct Outline<'a> {
    /// Whether entries have numbers or bullets, so that a line without one is a heading.
    is_marked: bool,
    heading: &'a str,
    /// The line of a heading that has no entry yet.
    waiting: Option<u32>,
}

impl<'a> Outline<'a> {
    /// `category` is that of the entries before any heading.
    pub fn new(sample: &[&str], category: &'a str) -> Self {
        let marked = sample.iter().filter(|line| unmarked(line).is_some());
        let has_several = marked.count() >= sample.len().min(2);
        let is_marked = has_several && share(sample, |line| unmarked(line).is_some()) > 0.5
            || is_counted(sample);
        Self {
            is_marked,
            heading: category,
            waiting: None,
        }
    }

    pub fn push(
        &mut self,
        draft: &mut Draft,
        line: u32,
        text: &'a str,
        category: &str,
        hint: &str,
    ) -> Result<()> {
        let item = self.is_marked.then(|| without_mark(text)).flatten();
        let stands_alone = item.is_none() && category.is_empty() && hint.is_empty();
        let heading = heading(text).or(self.is_marked.then_some(text));
        if let Some(heading) = heading.filter(|_| stands_alone) {
            self.finish(draft)?;
            draft.log.tally("headings read as categories", line);
            (self.heading, self.waiting) = (heading, Some(line));
            return Ok(());
        }
        if item.is_some() {
            draft.log.tally("numbers or bullets removed", line);
        }
        self.waiting = None;
        let category = if category.is_empty() {
            self.heading
        } else {
            category
        };
        draft.push(line, item.unwrap_or(text), category, hint)
    }

    /// Adds a text that is known to be an entry.
    pub fn push_entry(&mut self, draft: &mut Draft, line: u32, text: &str) -> Result<()> {
        self.waiting = None;
        draft.push(line, text, self.heading, "")
    }

    /// Ends the list, or a part of it.
    pub fn finish(&mut self, draft: &mut Draft) -> Result<()> {
        match self.waiting.take() {
            Some(line) => draft.skip(line, self.heading, Reason::EmptyHeading),
            None => Ok(()),
        }
    }
}

/// The name in `Animals:` or `[Animals]`.
pub fn heading(line: &str) -> Option<&str> {
    let bracketed = || line.strip_prefix('[')?.strip_suffix(']');
    let name = line.strip_suffix(':').or_else(bracketed)?;
    has_letter(name).then_some(name)
}

/// What follows `1.`, `1)`, `(1)`, `a)` or a bullet.
fn unmarked(line: &str) -> Option<&str> {
    let bulleted = line.strip_prefix(BULLETS);
    let dashed = || line.strip_prefix(['-', '–', '*', '+']);
    let lettered = || line.strip_prefix(char::is_alphabetic)?.strip_prefix(')');
    let numbered = || {
        let (_, rest) = leading_number(line.strip_prefix('(').unwrap_or(line))?;
        let rest = rest.strip_prefix(['.', ')', ':'])?;
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
    };
    let spaced = (dashed().or_else(lettered)).filter(|rest| rest.starts_with(char::is_whitespace));
    bulleted.or(spaced).or_else(numbered)
}

/// A bare number is a mark only in `1 cat`, `2 dog`, and not in `101 Dalmatians`.
fn is_counted(sample: &[&str]) -> bool {
    let number = |line| counted(line)?.0.parse::<u64>().ok();
    let next = |line| number(line)?.checked_add(1);
    share(sample.windows(2), |pair| {
        next(pair[0]).is_some_and(|next| Some(next) == number(pair[1]))
    }) > 0.5
}

fn counted(line: &str) -> Option<(&str, &str)> {
    leading_number(line).filter(|(_, rest)| rest.starts_with(char::is_whitespace))
}

fn without_mark(line: &str) -> Option<&str> {
    unmarked(line).or_else(|| Some(counted(line)?.1))
}

/// The digits that a line starts with, and the rest.
pub fn leading_number(line: &str) -> Option<(&str, &str)> {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| line.split_at(digits))
}
