//! KDE's vocabulary files, versions 1 and 2, as KHangMan, Kanagram and Parley save them.

use anyhow::{Result, bail};
use foldhash::HashMap;

use super::Source;
use super::xml::{Step, Tag, walk};
use crate::play::lists::draft::Draft;
use crate::play::lists::limits;

pub fn recognises(source: &Source) -> bool {
    let start = source.text.trim_start();
    ["<?xml", "<!", "<kvtml", "<html"]
        .iter()
        .any(|mark| start.starts_with(mark))
}

/// Lessons may follow the entries that they hold, so the file is walked twice.
pub fn read(source: &Source, draft: &mut Draft) -> Result<()> {
    draft.log.format = "kvtml";
    let mut contents = Contents::default();
    walk(source.text, |path, step| contents.visit(path, step))?;
    draft.stated_language = contents.locale.take();

    let mut card = Card::default();
    walk(source.text, |path, step| {
        match (path, step) {
            ("/kvtml/entries/entry" | "/kvtml/e", Step::Open(tag)) => card = Card::new(tag),
            ("/kvtml/entries/entry" | "/kvtml/e", Step::Close) => {
                let hints = [&card.translation, &card.comment].map(|hint| hint.trim());
                let hint = hints.into_iter().find(|hint| !hint.is_empty());
                let category = contents.category(&card);
                draft.push(card.line, &card.text, category, hint.unwrap_or_default())?;
            }
            _ => card.visit(path, step),
        }
        Ok(())
    })
}

/// One entry.
#[derive(Default)]
struct Card {
    line: u32,
    id: Option<u32>,
    /// Version 1 names the lesson in the entry.
    lesson: Option<u32>,
    /// Which language is being read: 0 is the word's own.
    side: Option<u32>,
    text: String,
    comment: String,
    translation: String,
}

impl Card {
    fn new(tag: Tag) -> Self {
        Self {
            line: tag.line,
            id: tag.number("id"),
            lesson: tag.number("m"),
            ..Self::default()
        }
    }

    fn visit(&mut self, path: &str, step: Step) {
        let next_side = Some(self.side.map_or(0, |side| side.saturating_add(1)));
        match (
            path.trim_start_matches("/kvtml/entries/entry"),
            step,
            self.side,
        ) {
            ("/translation", Step::Open(tag), _) => self.side = tag.number("id").or(next_side),
            ("/kvtml/e/o" | "/kvtml/e/t", Step::Open(_), _) => self.side = next_side,
            ("/translation/text" | "/kvtml/e/o", Step::Text(text), Some(0)) => self.text += text,
            ("/translation/comment", Step::Text(text), Some(0)) => self.comment += text,
            ("/translation/text" | "/kvtml/e/t", Step::Text(text), Some(1)) => {
                self.translation += text;
            }
            _ => {}
        }
    }
}

/// What the file says about its entries.
#[derive(Default)]
struct Contents {
    title: String,
    locale: Option<String>,
    identifiers: usize,
    lessons: Vec<String>,
    /// The lessons that the walk is within.
    open: Vec<usize>,
    /// An index into `lessons`, by an entry's id in version 2 and a lesson's number in version 1.
    lesson_of: HashMap<u32, usize>,
}

impl Contents {
    fn visit(&mut self, path: &str, step: Step) -> Result<()> {
        match (path, step) {
            ("/kvtml", Step::Open(tag)) => self.title = tag.get("title").unwrap_or_default(),
            ("/kvtml/information/title", Step::Text(text)) => self.title += text,
            ("/kvtml/identifiers/identifier", Step::Open(_)) => self.identifiers += 1,
            ("/kvtml/identifiers/identifier/locale", Step::Text(text)) if self.identifiers == 1 => {
                self.locale = Some(text.trim().into());
            }
            ("/kvtml/e/o", Step::Open(tag)) if self.locale.is_none() => self.locale = tag.get("l"),
            _ if path.starts_with("/kvtml/lesson") => self.visit_lessons(path, step),
            (_, Step::Open(_)) if !path.starts_with("/kvtml/") => {
                bail!("this is XML or HTML, but not KVTML; save the words as text, CSV or xlsx")
            }
            _ => {}
        }
        limits::check_items(self.lessons.len() + self.lesson_of.len())
    }

    fn visit_lessons(&mut self, path: &str, step: Step) {
        let element = path.rsplit('/').next().unwrap_or_default();
        match (element, step, self.open.last().copied()) {
            ("container" | "lesson" | "desc", Step::Open(tag), _) => {
                let lesson = self.lessons.len();
                self.lessons.push(String::new());
                self.open.push(lesson);
                self.place(tag.number("no"), lesson);
            }
            ("container" | "lesson" | "desc", Step::Close, _) => _ = self.open.pop(),
            ("name" | "desc", Step::Text(text), Some(lesson)) => self.lessons[lesson] += text,
            ("entry" | "containerentry", Step::Open(tag), Some(lesson)) => {
                self.place(tag.number("id"), lesson);
            }
            ("entryid", Step::Text(id), Some(lesson)) => self.place(id.trim().parse().ok(), lesson),
            _ => {}
        }
    }

    fn place(&mut self, key: Option<u32>, lesson: usize) {
        self.lesson_of.extend(key.map(|key| (key, lesson)));
    }

    /// The entry's lesson, or else the title. A single lesson is mostly a program's default.
    fn category(&self, card: &Card) -> &str {
        let has_lessons = self.lessons.len() > 1 || self.title.is_empty();
        let key = card.lesson.or(card.id).filter(|_| has_lessons);
        let lesson = key.and_then(|key| self.lesson_of.get(&key));
        lesson.map_or(&self.title, |&lesson| &self.lessons[lesson])
    }
}
