//! The messages of one language. Each is parsed when it is first said, since a short run says few.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::parse_runtime;

#[derive(Default)]
pub struct Catalogue(HashMap<&'static str, Message>);

struct Message {
    source: &'static str,
    pattern: OnceLock<Option<Pattern<&'static str>>>,
}

impl Catalogue {
    pub fn add(&mut self, file: &'static str) {
        for (id, source) in sources(file) {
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
    let mut start = file.len();
    let mut end = file.len();
    for line in file.split_inclusive('\n').rev() {
        start -= line.len();
        if line.starts_with(char::is_alphabetic) {
            let id = line.split([' ', '=']).next().unwrap_or_default();
            sources.push((id, &file[start..end]));
            end = start;
        }
    }
    sources
}
