//! Finds the outlines in what a program printed, whatever its prompts.

use regex_lite::Regex;

use super::script::Script;

const BLANKS: &str = "_-*?.#";
/// What may stand between cells, beside white space: `- o o -`, `['_', 'o']`, `|_|o|`.
const SEPARATORS: &str = ",'\"[]()|";

/// How an assignment's outlines are told from the rest.
#[derive(Clone, Copy, Default)]
pub struct Style<'a> {
    /// What a line must match.
    pub only: Option<&'a Regex>,
    /// Whether a digit stands for a hidden letter.
    pub has_keypad: bool,
}

pub struct Reading {
    pub lines: Vec<String>,
    /// In order, and with more than the game's own: debugging output is among them.
    pub outlines: Vec<Outline>,
}

pub struct Outline {
    /// In lower case, with `_` for each blank, of which there is at least one.
    pub text: String,
    pub line: usize,
}

impl Reading {
    pub fn new(output: &[u8], script: &Script, style: Style) -> Self {
        let text = String::from_utf8_lossy(output);
        let text = console::strip_ansi_codes(&text);
        let lines = text
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty());
        let lines: Vec<_> = lines.map(str::to_owned).collect();
        let mut outlines = Vec::new();
        for (line, text) in lines.iter().enumerate() {
            let is_wanted = style.only.is_none_or(|only| only.is_match(text));
            let text = text.replace(|cell: char| style.has_keypad && cell.is_ascii_digit(), "#");
            if is_wanted && text.contains(is_blank) {
                // A wide blank stands apart, as in `__ o o __`, or else only it gives the length.
                let narrow = |token| {
                    if matches!(token, "__" | "___") {
                        "_"
                    } else {
                        token
                    }
                };
                let narrowed = text.split(' ').map(narrow).collect::<Vec<_>>().join(" ");
                let mut found = outlines_in(&narrowed, script);
                if found.is_empty() {
                    found = outlines_in(&text.replace("___", "_").replace("__", "_"), script);
                }
                outlines.extend(found.into_iter().map(|text| Outline { text, line }));
            }
        }
        Self { lines, outlines }
    }

    /// Where an outline first stands, from the one at `from` on. A blank one need not be printed.
    pub fn find(&self, outline: &str, from: usize) -> Option<usize> {
        let mut later = from..self.outlines.len();
        if is_hit(outline) {
            later.find(|&at| self.outlines[at].text == outline)
        } else {
            Some(from)
        }
    }

    /// Whether one of these words is printed, from the line of the outline at `from` on.
    pub fn names(&self, words: &[impl AsRef<str>], from: usize) -> bool {
        self.lines_naming(words, from).next().is_some()
    }

    pub fn lines_naming(
        &self,
        words: &[impl AsRef<str>],
        from: usize,
    ) -> impl Iterator<Item = &String> {
        self.lines_from(from).iter().filter(|line| {
            let line = squeezed(line);
            words.iter().any(|word| line.contains(word.as_ref()))
        })
    }

    /// The line of the outline at `from`, and all later ones.
    pub fn lines_from(&self, from: usize) -> &[String] {
        &self.lines[self.outlines.get(from).map_or(0, |outline| outline.line)..]
    }

    /// The outlines that show a letter, each once.
    pub fn hits(&self) -> Vec<String> {
        distinct_hits(self.outlines.iter().map(|outline| &outline.text))
    }
}

pub fn distinct_hits<'a>(outlines: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let hits = outlines.filter(|&text| is_hit(text) && seen.insert(text));
    hits.cloned().collect()
}

/// In lower case, and without what may stand between cells.
pub fn squeezed(line: &str) -> String {
    line.to_ascii_lowercase().replace(is_separator, "")
}

/// Whether each letter of an outline stands at the same place in a word, or in a later outline.
pub fn fits(outline: &str, text: &str) -> bool {
    let mut cells = outline.chars().zip(text.chars());
    cells.all(|(cell, other)| cell == '_' || cell == other)
}

pub fn is_hit(outline: &str) -> bool {
    outline.contains(|cell| cell != '_')
}

fn is_blank(character: char) -> bool {
    BLANKS.contains(character)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(character)
}

/// Every run of guessed letters and one kind of blank that is as long as a word. An outline may
/// touch a prompt's letters, but such a run counts only if the line has none that stands free.
fn outlines_in(line: &str, script: &Script) -> Vec<String> {
    let mut cells = Vec::new();
    let mut starts_token = Vec::new();
    for token in line.split(is_separator) {
        cells.extend(token.chars().map(|cell| cell.to_ascii_lowercase()));
        starts_token.extend((0..token.chars().count()).map(|at| at == 0));
    }
    starts_token.push(true);

    let (mut free, mut touching) = (Vec::new(), Vec::new());
    for (start, run) in cells.windows(script.length()).enumerate() {
        let Some(&blank) = run.iter().find(|&&cell| is_blank(cell)) else {
            continue;
        };
        if !(run.iter()).all(|cell| *cell == blank || script.guesses.contains(cell)) {
            continue;
        }
        let end = start + run.len();
        let sides = [(cells[..start].last(), start), (cells.get(end), end)];
        let is_token = (start..=end).all(|at| starts_token[at] == (at == start || at == end));
        if !is_token && sides.iter().any(|&(beside, _)| beside == Some(&blank)) {
            continue;
        }
        let text = String::from_iter(run).replace(blank, "_");
        let touches = |&(beside, gap): &(Option<&char>, usize)| {
            !starts_token[gap] && beside.is_some_and(|cell| cell.is_alphabetic())
        };
        if sides.iter().any(touches) {
            touching.push(text)
        } else {
            free.push(text)
        }
    }
    if free.is_empty() { touching } else { free }
}

#[test]
fn outlines_are_read_in_every_usual_style() {
    let script = Script {
        words: vec!["cool".into()],
        guesses: vec!['o', 's', 'e'],
        space: None,
    };
    let read = |line: &str| Reading::new(line.as_bytes(), &script, Style::default()).hits();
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
