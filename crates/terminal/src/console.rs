//! Questions and answers on standard input and output.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::Result;

/// More than any answer needs. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 1 << 16;

#[derive(Debug, thiserror::Error)]
#[error("{}", messages::say!("input-ended"))]
pub struct InputEnded;

pub struct Console {
    /// Whether to end a prompt's line, which a terminal's echo would do and a pipe does not.
    ends_lines: bool,
}

impl Console {
    pub fn new() -> Self {
        let ends_lines = !(Self::is_interactive() && io::stdout().is_terminal());
        Self { ends_lines }
    }

    /// Makes a console that adds no line end, since the course dialogue is fixed to the byte.
    pub fn exact() -> Self {
        Self { ends_lines: false }
    }

    pub fn is_interactive() -> bool {
        io::stdin().is_terminal()
    }

    pub fn say(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        let mut out = io::stdout().lock();
        for line in lines {
            writeln!(out, "{}", line.as_ref())?;
        }
        Ok(())
    }

    /// Prints a prompt, and returns the answer trimmed.
    pub fn ask(&self, prompt: &str) -> Result<String> {
        let mut out = io::stdout().lock();
        write!(out, "{prompt} ")?;
        out.flush()?;
        let answer = read_line()?;
        if self.ends_lines || (answer.is_none() && Self::is_interactive()) {
            writeln!(out)?;
        }
        Ok(answer.ok_or(InputEnded)?)
    }

    /// Asks until `understand` accepts the answer, saying its objection each time.
    pub fn ask_for<T, E: ToString>(
        &self,
        prompt: &str,
        mut understand: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<T> {
        loop {
            match understand(&self.ask(prompt)?) {
                Ok(value) => return Ok(value),
                Err(objection) => self.say([objection.to_string()])?,
            }
        }
    }
}

fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let length = input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)?;
    if length == 0 {
        return Ok(None);
    }
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&line);
    // Windows shells put a byte order mark in front of piped text.
    let text = line.trim_start_matches('\u{feff}').trim();
    Ok(Some(text.to_owned()))
}
