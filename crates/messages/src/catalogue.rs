//! The messages of one language. Each is parsed when it is first said, since a short run says few.

use std::sync::OnceLock;

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::parse_runtime;
use foldhash::HashMap;

#[derive(Default)]
pub struct Catalogue(HashMap<&'static str, Message>);

struct Message {
    source: &'static str,
    pattern: OnceLock<Option<Pattern<&'static str>>>,
}

impl Catalogue {
    pub fn add(&mut self, file: &'static str) {
        let sources = sources(file);
        self.0.reserve(sources.len());
        for (id, source) in sources {
            let pattern = OnceLock::new();
            self.0.insert(id, Message { source, pattern });
        }
    }

    pub fn pattern(&self, id: &str) -> Option<&Pattern<&'static str>> {
        let message = self.0.get(id)?;
        let parse = || match parse_runtime(message.source).ok()?.body.pop()? {
            Entry::Message(parsed) => parsed.value,
            _ => None,
        };
        message.pattern.get_or_init(parse).as_ref()
    }
}

/// Cuts a Fluent file into messages, each with its id. Only an id starts a line with a letter.
pub fn sources(file: &str) -> Vec<(&str, &str)> {
    let mut sources = Vec::new();
    let mut end = file.len();
    let line_starts = memchr::memrchr_iter(b'\n', file.as_bytes()).map(|at| at + 1);
    for start in line_starts.chain([0]) {
        let source = &file[start..end];
        if source.starts_with(char::is_alphabetic) {
            let id_end = memchr::memchr2(b' ', b'=', source.as_bytes());
            sources.push((&source[..id_end.unwrap_or(0)], source));
            end = start;
        }
    }
    sources
}
