//! How a program wants its input.

use crate::assignment::{Assignment, has_placeholder};

/// How a program wants its input, and what it does after a game.
#[derive(Clone, Default, PartialEq)]
pub struct Dialogue {
    /// The answers to its opening questions, in its order.
    pub answers: Vec<String>,
    /// Whether it wants its list and guesses in capitals.
    capitals: bool,
    /// Whether it waits for Enter after some guesses.
    pauses: bool,
    /// Whether it loses what is typed ahead, as one that makes a new reader for each question does.
    pub line_by_line: bool,
    /// Whether it fails on the letters that we type after a game, as a menu of numbers may. That
    /// does not count as a crash.
    pub fails_after_game: bool,
    /// Whether it falls silent after a game, and neither ends nor asks again.
    pub hangs_after_game: bool,
}

/// The changes to try on a program that does not understand its input. The slowest comes last.
pub const VARIATIONS: [fn(&mut Dialogue); 6] = [
    |dialogue| dialogue.capitals = true,
    Dialogue::swap_length_and_lives,
    Dialogue::drop_plain_answer,
    // A name also gets past "Press Enter to start".
    |dialogue| dialogue.answers.insert(0, "Ada".into()),
    |dialogue| dialogue.pauses = true,
    |dialogue| dialogue.line_by_line = true,
];

impl Dialogue {
    pub fn new(assignment: &Assignment) -> Self {
        Self {
            answers: assignment.terms.answers.clone(),
            ..Self::default()
        }
    }

    /// Converts text to the case that the program wants.
    pub fn in_case(&self, text: String) -> String {
        if self.capitals {
            text.to_ascii_uppercase()
        } else {
            text
        }
    }

    /// Returns the lines to type in order to guess these letters.
    pub fn guess_lines(&self, letters: &[char]) -> Vec<String> {
        let lines = |letter: &char| self.lines(letter.to_string());
        letters.iter().flat_map(lines).collect()
    }

    /// Returns the lines to type at one turn.
    pub fn lines(&self, typed: String) -> Vec<String> {
        let mut lines = vec![self.in_case(typed)];
        lines.extend(self.pauses.then(String::new));
        lines
    }

    fn swap_length_and_lives(&mut self) {
        let position = |placeholder| self.answers.iter().position(|answer| answer == placeholder);
        if let Some(length) = position("{length}")
            && let Some(lives) = position("{lives}")
        {
            self.answers.swap(length, lives);
        }
    }

    /// Removes the last answer, if it has no placeholder.
    pub fn drop_plain_answer(&mut self) {
        self.answers.pop_if(|last| !has_placeholder(last));
    }
}
