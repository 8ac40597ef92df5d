//! The assignment: what the flags and their preset require of every program.

use std::path::Path;

use clap::ValueEnum;
use dice::Dice;

use crate::flags::{Check, Flags, Game, Preset};
use crate::play::Script;

/// What is filled in, in a command or an answer.
const PLACEHOLDERS: [&str; 3] = ["{list}", "{length}", "{lives}"];

pub struct Assignment {
    /// The flags, with the preset's answers and length line applied.
    pub flags: Flags,
    /// What the preset adds to the command that starts a program.
    pub arguments: Vec<String>,
}

impl Assignment {
    /// Applies the preset. Arguments and answers that the flags state take precedence over its own.
    pub fn new(mut flags: Flags) -> Self {
        let (mut arguments, answers): (&[&str], &[&str]) = match (flags.preset, flags.game) {
            (None, _) => (&[], &[]),
            (Some(Preset::Course), Game::Evil) => {
                flags.length_line = true;
                (&["{list}"], &["{lives}"])
            }
            (Some(Preset::Course), _) => (&["{list}"], &["Ada"]),
            (Some(Preset::Nifty), _) => (&[], &["{length}", "{lives}", "n"]),
            (Some(Preset::Washington), _) => (&[], &["{length}", "{lives}"]),
            (Some(Preset::Byu), _) => (&PLACEHOLDERS, &[]),
        };
        if flags.command.iter().any(|word| has_placeholder(word)) {
            arguments = &[];
        }
        if flags.answers.is_empty() {
            flags.answers = answers.iter().map(ToString::to_string).collect();
        }
        let arguments = arguments.iter().map(ToString::to_string).collect();
        Self { flags, arguments }
    }

    pub fn is_evil(&self) -> bool {
        self.flags.game == Game::Evil
    }

    pub fn is_puzzle(&self) -> bool {
        self.flags.game == Game::Puzzle
    }

    pub fn lives(&self) -> usize {
        self.flags.lives.unwrap_or(6).into()
    }

    /// Returns whether the programs are known to play with [`Self::lives`]. Hangman 2006 has them
    /// in its rules.
    pub fn knows_lives(&self) -> bool {
        self.flags.lives.is_some() || self.uses_placeholder("{lives}") || self.is_puzzle()
    }

    /// Returns the checks of this game, including those that are skipped.
    pub fn checks(&self) -> impl Iterator<Item = Check> {
        let all = Check::value_variants().iter().copied();
        all.filter(|check| check.belongs_to(self.flags.game))
    }

    /// Returns whether a check is run and counts towards the score.
    pub fn applies(&self, check: Check) -> bool {
        check.belongs_to(self.flags.game)
            && !self.flags.skip.contains(&check)
            && (self.knows_lives() || !check.needs_lives())
            && (self.flags.ties.is_some() || check != Check::Ties)
    }

    /// Returns how much a check counts, which is zero if it does not apply.
    pub fn weight(&self, check: Check) -> u32 {
        if !self.applies(check) {
            return 0;
        }
        match self
            .flags
            .weights
            .iter()
            .rfind(|(named, _)| *named == check)
        {
            Some(&(_, weight)) => weight.into(),
            None => check.default_weight(),
        }
    }

    pub fn total_weight(&self) -> u32 {
        self.checks().map(|check| self.weight(check)).sum()
    }

    /// Returns a check's random numbers. Each has its own, so that skipping one changes no other.
    pub fn dice(&self, check: Check) -> Dice {
        Dice::from_phrase(&format!("{} {}", crate::id(check), self.flags.seed))
    }

    /// Returns the file that programs read their words from.
    pub fn list_path(&self) -> &Path {
        self.flags
            .list
            .as_deref()
            .unwrap_or(Path::new("dictionary.txt"))
    }

    /// Replaces the placeholders in `texts` with their values for one game.
    pub fn fill_in(&self, texts: &[String], script: &Script) -> Vec<String> {
        let fill = |text: &String| {
            text.replace("{length}", &script.length().to_string())
                .replace("{lives}", &self.lives().to_string())
                .replace("{list}", &self.list_path().to_string_lossy())
        };
        texts.iter().map(fill).collect()
    }

    /// Returns the lines of the word file for one game.
    pub fn list_lines(&self, script: &Script) -> Vec<String> {
        let mut lines = Vec::new();
        for mut entry in script.words.clone() {
            if let Some(at) = script.space {
                entry.insert(at, ' ');
            }
            if self.is_puzzle() {
                entry = format!("\"Things\" \"{entry}\"");
            }
            lines.push(entry);
        }
        if self.flags.length_line {
            lines.insert(0, script.length().to_string());
        } else if self.uses_placeholder("{length}") {
            // A program that is told the length must leave these out. They come last, where the
            // common mistake of reading the last line twice does no harm.
            lines.extend(script.longer_words());
        }
        lines
    }

    fn uses_placeholder(&self, placeholder: &str) -> bool {
        let mut texts =
            itertools::chain!(&self.flags.command, &self.arguments, &self.flags.answers);
        texts.any(|text| text.contains(placeholder))
    }
}

pub fn has_placeholder(text: &str) -> bool {
    PLACEHOLDERS
        .iter()
        .any(|placeholder| text.contains(placeholder))
}
