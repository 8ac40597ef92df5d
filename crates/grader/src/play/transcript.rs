//! Finds the outlines in what a program printed, whatever its prompts.

use itertools::Itertools;
use regex_lite::Regex;

use super::Script;

/// A program's output in one game.
#[derive(Clone)]
pub struct Transcript {
    /// The lines that are not empty, without colours.
    pub lines: Vec<String>,
    /// Every outline in order, including those in debugging output.
    pub outlines: Vec<Outline>,
}

/// A partly revealed word.
#[derive(Clone)]
pub struct Outline {
    /// In lower case, with `_` for each blank, of which there is at least one.
    pub text: String,
    /// The index of its line.
    line: usize,
}

impl Transcript {
    /// Parses a program's output. Outlines are taken only from lines that match `line_filter`. With
    /// `has_keypad`, a digit stands for a hidden letter.
    pub fn new(
        output: &[u8],
        script: &Script,
        line_filter: Option<&Regex>,
        has_keypad: bool,
    ) -> Self {
        let lines: Vec<_> = console::strip_ansi_codes(&String::from_utf8_lossy(output))
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty())
            .map(str::to_owned)
            .collect();
        let mut outlines = Vec::new();
        for (line, text) in lines.iter().enumerate() {
            if line_filter.is_none_or(|filter| filter.is_match(text)) {
                let text = text.replace(|cell: char| has_keypad && cell.is_ascii_digit(), "#");
                for text in outlines_in_line(&text, script) {
                    outlines.push(Outline { text, line });
                }
            }
        }
        Self { lines, outlines }
    }

    /// Returns the index of an outline, searching from index `from`. One that shows no letter need
    /// not be printed, and is always found at `from`.
    pub fn find(&self, outline: &str, from: usize) -> Option<usize> {
        if !is_hit(outline) {
            return Some(from);
        }
        (from..self.outlines.len()).find(|&at| self.outlines[at].text == outline)
    }

    /// Returns the index of the last outline that shows a letter and fits one of these words.
    pub fn last_hit(&self, words: &[String]) -> Option<usize> {
        self.outlines
            .iter()
            .rposition(|outline| is_hit(&outline.text) && outline.fits_any(words))
    }

    /// Counts the lines that hold one of these words, from the outline at index `from` on.
    pub fn count_mentions(&self, words: &[impl AsRef<str>], from: usize) -> usize {
        self.lines_from(from)
            .iter()
            .map(|line| normalize(line))
            .filter(|line| words.iter().any(|word| line.contains(word.as_ref())))
            .count()
    }

    /// Returns the line of the outline at index `from`, and all later lines.
    pub fn lines_from(&self, from: usize) -> &[String] {
        &self.lines[self.outlines.get(from).map_or(0, |outline| outline.line)..]
    }

    /// Returns the lines from the last hit up to the blank outline with which another game starts.
    pub fn ending(&self, words: &[String]) -> &[String] {
        let Some(start) = self.last_hit(words) else {
            return &[];
        };
        let later = &self.outlines[start..];
        let next_game = later.iter().find(|outline| !is_hit(&outline.text));
        let end = next_game.map_or(self.lines.len(), |outline| outline.line);
        &self.lines[later[0].line..end]
    }

    /// Returns the outlines that show a letter, each once.
    pub fn hits(&self) -> Vec<String> {
        distinct_hits(self.outlines.iter().map(|outline| &outline.text))
    }
}

impl Outline {
    pub fn fits_any(&self, words: &[impl AsRef<str>]) -> bool {
        words.iter().any(|word| fits(&self.text, word.as_ref()))
    }
}

/// Keeps the outlines that show a letter, each once.
pub fn distinct_hits<'a>(outlines: impl Iterator<Item = &'a String>) -> Vec<String> {
    outlines
        .filter(|text| is_hit(text))
        .unique()
        .cloned()
        .collect()
}

/// Converts a line to lower case, and removes what may stand between cells.
pub fn normalize(line: &str) -> String {
    line.to_ascii_lowercase().replace(is_separator, "")
}

/// Returns whether each letter of an outline stands at the same place in a word or another outline.
pub fn fits(outline: &str, text: &str) -> bool {
    outline
        .chars()
        .zip(text.chars())
        .all(|(cell, other)| cell == '_' || cell == other)
}

fn is_hit(outline: &str) -> bool {
    outline.contains(|cell| cell != '_')
}

/// Returns whether a character may stand for a hidden letter.
fn is_blank(character: char) -> bool {
    matches!(character, '_' | '-' | '*' | '?' | '.' | '#')
}

/// Returns whether a character may stand between cells: `- o o -`, `['_', 'o']`, `|_|o|`.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '\'' | '"' | '[' | ']' | '(' | ')' | '|')
}

/// Finds the outlines in a line, in which a blank may be two or three underscores wide.
fn outlines_in_line(line: &str, script: &Script) -> Vec<String> {
    if !line.contains(is_blank) {
        return Vec::new();
    }
    // A wide blank usually stands apart, as in `__ o o __`.
    let narrowed = line
        .split(' ')
        .map(|token| {
            if matches!(token, "__" | "___") {
                "_"
            } else {
                token
            }
        })
        .join(" ");
    let found = find_outlines(&narrowed, script);
    if !found.is_empty() || !line.contains("__") {
        return found;
    }
    // If it does not, it is taken for wide only when nothing else gives the word's length.
    find_outlines(&line.replace("___", "_").replace("__", "_"), script)
}

/// Finds every run of guessed letters and one kind of blank that is as long as a word.
///
/// A run may touch a prompt's letters, but then it counts only if the line has none that stands free.
fn find_outlines(line: &str, script: &Script) -> Vec<String> {
    let mut cells = Vec::new();
    let mut starts_token = Vec::new();
    for token in line.split(is_separator) {
        for (at, cell) in token.char_indices() {
            cells.push(cell.to_ascii_lowercase());
            starts_token.push(at == 0);
        }
    }
    starts_token.push(true);

    let mut free = Vec::new();
    let mut touching = Vec::new();
    for (start, run) in cells.windows(script.length()).enumerate() {
        let Some(blank) = run.iter().find(|&&cell| is_blank(cell)) else {
            continue;
        };
        if !run
            .iter()
            .all(|cell| cell == blank || script.guesses.contains(cell))
        {
            continue;
        }
        let end = start + run.len();
        let before = cells[..start].last();
        let after = cells.get(end);
        let is_token = starts_token[start]
            && starts_token[end]
            && !starts_token[start + 1..end].contains(&true);
        // It is only a part of something longer, such as a rule of dashes.
        if !is_token && [before, after].contains(&Some(blank)) {
            continue;
        }
        let text = String::from_iter(run).replace(*blank, "_");
        let is_letter = |cell: Option<&char>| cell.is_some_and(|cell| cell.is_alphabetic());
        if is_letter(before) && !starts_token[start] || is_letter(after) && !starts_token[end] {
            touching.push(text);
        } else {
            free.push(text);
        }
    }
    if free.is_empty() { touching } else { free }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outlines_are_read_in_every_usual_style() {
        let script = Script {
            words: vec!["cool".into()],
            guesses: vec!['o', 's', 'e'],
            ..Script::default()
        };
        let read = |line: &str| Transcript::new(line.as_bytes(), &script, None, false).hits();
        for line in [
            "_oo_",
            "Guess a letter: Word:-OO-\r\n",
            "Word - -oo- (3 guesses left)",
            "The word is - o o - now",
            "_ oo_ ",
            "__ o o __",
            "Guesses: __ o o __",
            "['_', 'o', 'o', '_']",
            "[*, o, o, *]",
            "|?|o|o|?|",
            "\x1b[1m_\x1b[32moo\x1b[0m_",
            "Your word_oo_Guess:",
        ] {
            assert_eq!(read(line), ["_oo_"], "{line}");
        }
        // A word of guessed letters beside an outline gives a second reading, which does no harm.
        assert_eq!(read("- o o - so far")[0], "_oo_");
        assert_eq!(read("s e __ __"), ["se__"]);
        for line in ["----------", "-oo--", "_ox_", "-oo_", "Used: e, o, s"] {
            assert_eq!(read(line), [""; 0], "{line}");
        }
    }
}
