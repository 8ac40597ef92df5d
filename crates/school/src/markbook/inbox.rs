//! Reading the codes in what a teacher has pasted, and filing each under its homework.

use std::collections::{BTreeSet, HashMap};

use game::{Result, Solo};
use messages::say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::set;
use super::unrecorded::Candidate;
use crate::SchoolFault;
use crate::homework::Try;
use crate::homework::code::{self, Unreadable};

/// For one homework. It is about 10,000 codes of twenty words.
const MOST_BYTES: usize = 2 << 20;
const QUOTED_BEFORE: usize = 40;
const QUOTED_AFTER: usize = 16;

/// A file, or what was pasted.
#[derive(Clone, Deserialize, TS)]
pub struct Source {
    file: Option<String>,
    text: String,
}

#[derive(Serialize, TS)]
pub struct Report {
    added: usize,
    /// How many results were new, and how many were here already.
    summary: Option<String>,
    /// A sentence for each code that was not kept, and for each source that has none.
    problems: Vec<String>,
}

#[derive(Default)]
struct Inbox {
    /// The prefix for each homework's codes, by its id.
    prefixes: HashMap<String, String>,
    /// They are loaded at the first code that names no homework.
    candidates: Vec<Candidate>,
    /// The keys of the codes that were filed.
    filed: BTreeSet<String>,
    /// The prefix of each code that was new.
    added: Vec<String>,
    problems: Vec<String>,
}

/// Files every code in the sources, and names each that cannot be filed.
pub fn read_codes(solo: &mut Solo, sources: &[Source]) -> Result<Report> {
    let mut inbox = Inbox::default();
    for homework in set::all(solo)? {
        let prefix = set::codes_prefix(solo, &homework);
        inbox.prefixes.insert(homework.id, prefix);
    }
    for source in sources {
        inbox.read(solo, source)?;
    }
    for prefix in inbox.added.iter().collect::<BTreeSet<_>>() {
        let bytes: usize = solo.tx.texts(prefix)?.values().map(String::len).sum();
        if bytes > MOST_BYTES {
            return Err(SchoolFault::TooManyHandIns.into());
        }
    }
    let added = inbox.added.len();
    let repeated = inbox.filed.len() - added;
    Ok(Report {
        added,
        summary: (added + repeated > 0)
            .then(|| say!("codes-read", added = added, repeated = repeated)),
        problems: inbox.problems,
    })
}

impl Inbox {
    fn read(&mut self, solo: &mut Solo, Source { file, text }: &Source) -> Result<()> {
        let found = code::find(text);
        if found.is_empty() {
            self.problems.push(match file {
                Some(file) => say!("codes-none-in-file", file = file),
                None => say!("codes-none"),
            });
        }
        let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        for (at, reading) in found {
            let problem = match reading {
                Ok((code, sent)) if self.file(solo, &code, &sent)? => continue,
                Ok((_, sent)) => say!("code-for-other", pupil = sent.name, homework = sent.title),
                Err(Unreadable::Damaged) => say!("code-damaged", code = excerpt(text, at)),
                Err(Unreadable::Newer) => say!("code-newer", code = excerpt(text, at)),
            };
            let line = say!(
                "code-line",
                line = 1 + breaks.partition_point(|&end| end < at)
            );
            self.problems.push(match file {
                Some(file) => format!("{file}, {line}: {problem}"),
                None => format!("{line}: {problem}"),
            });
        }
        Ok(())
    }

    /// Keeps a code, or returns false if its homework is not here.
    fn file(&mut self, solo: &mut Solo, code: &str, sent: &Try) -> Result<bool> {
        let Some(prefix) = self.prefix_for(solo, code, sent)? else {
            return Ok(false);
        };
        let key = set::code_key(&prefix, code);
        if solo.tx.text(&key)?.is_none() {
            solo.tx.put(&key, &code)?;
            self.added.push(prefix);
        }
        self.filed.insert(key);
        Ok(true)
    }

    fn prefix_for(&mut self, solo: &mut Solo, code: &str, sent: &Try) -> Result<Option<String>> {
        if let Some(id) = &sent.homework {
            return Ok(self.prefixes.get(id).cloned());
        }
        // A code that has been read before stays where it is, however the lists have changed.
        for prefix in self.prefixes.values() {
            if solo.tx.text(&set::code_key(prefix, code))?.is_some() {
                return Ok(Some(prefix.clone()));
            }
        }
        if self.candidates.is_empty() {
            self.candidates = Candidate::all(solo)?;
        }
        let list = Candidate::best(&self.candidates, sent);
        list.map(|list| list.record(solo, sent)).transpose()
    }
}

/// The start of a code, with what stands before it on its line.
fn excerpt(text: &str, at: usize) -> String {
    let is_on_line = |sign: &char| *sign != '\n';
    let before = text[..at].chars().rev().take(QUOTED_BEFORE);
    let before: Vec<char> = before.take_while(is_on_line).collect();
    let after = text[at..].chars().take(QUOTED_AFTER).take_while(is_on_line);
    let quoted: String = before.into_iter().rev().chain(after).collect();
    quoted.trim().to_owned()
}
