//! What the flags say that every program must do.

use std::path::Path;

use clap::ValueEnum;
use dice::Dice;

use super::script::Script;
use crate::flags::{Check, Flags, Game, Preset};

const FIELDS: [&str; 3] = ["{list}", "{length}", "{lives}"];

pub struct Assignment {
    pub flags: Flags,
    /// What a preset adds to the command that starts a program.
    pub arguments: Vec<String>,
    pub answers: Vec<String>,
    has_length_line: bool,
}

impl Assignment {
    /// A preset gives the arguments and the answers, each unless some are stated.
    pub fn new(flags: Flags) -> Self {
        let (arguments, answers): (&[&str], &[&str]) = match (flags.preset, flags.game) {
            (None, _) => (&[], &[]),
            (Some(Preset::Course), Game::Evil) => (&["{list}"], &["{lives}"]),
            (Some(Preset::Course), _) => (&["{list}"], &["Ada"]),
            (Some(Preset::Nifty), _) => (&[], &["{length}", "{lives}", "n"]),
            (Some(Preset::Washington), _) => (&[], &["{length}", "{lives}"]),
            (Some(Preset::Byu), _) => (&FIELDS, &[]),
        };
        let owned = |texts: &[&str]| {
            texts
                .iter()
                .map(|&text| text.to_owned())
                .collect::<Vec<_>>()
        };
        Self {
            arguments: if flags.command.iter().any(|word| has_field(word)) {
                Vec::new()
            } else {
                owned(arguments)
            },
            answers: if flags.answers.is_empty() {
                owned(answers)
            } else {
                flags.answers.clone()
            },
            has_length_line: flags.length_line
                || (flags.preset, flags.game) == (Some(Preset::Course), Game::Evil),
            flags,
        }
    }

    pub fn is_evil(&self) -> bool {
        self.flags.game == Game::Evil
    }

    pub fn lives(&self) -> usize {
        self.flags.lives.unwrap_or(6).into()
    }

    /// Hangman 2006 states its lives.
    pub fn knows_lives(&self) -> bool {
        self.flags.lives.is_some() || self.tells("{lives}") || self.flags.game == Game::Puzzle
    }

    /// The checks of this game, of which some may be skipped.
    pub fn checks(&self) -> impl Iterator<Item = Check> {
        let all = Check::value_variants().iter().copied();
        all.filter(|check| check.belongs_to(self.flags.game))
    }

    pub fn applies(&self, check: Check) -> bool {
        check.belongs_to(self.flags.game)
            && !self.flags.skip.contains(&check)
            && (self.knows_lives() || !check.needs_lives())
            && (self.flags.ties.is_some() || check != Check::Ties)
    }

    /// Nothing, for a check that does not apply.
    pub fn weight(&self, check: Check) -> u32 {
        let stated = self
            .flags
            .weights
            .iter()
            .rfind(|(named, _)| *named == check);
        let weight = stated.map_or(check.weight(), |&(_, weight)| weight.into());
        if self.applies(check) { weight } else { 0 }
    }

    pub fn total_weight(&self) -> u32 {
        self.checks().map(|check| self.weight(check)).sum()
    }

    /// Each check has draws of its own, so that skipping one changes no other.
    pub fn dice(&self, check: Check) -> Dice {
        Dice::from_phrase(&format!("{} {}", super::id(check), self.flags.seed))
    }

    pub fn list(&self) -> &Path {
        let stated = self.flags.list.as_deref();
        stated.unwrap_or(Path::new("dictionary.txt"))
    }

    pub fn filled(&self, texts: &[String], script: &Script) -> Vec<String> {
        let fill = |text: &String| {
            text.replace("{length}", &script.length().to_string())
                .replace("{lives}", &self.lives().to_string())
                .replace("{list}", &self.list().to_string_lossy())
        };
        texts.iter().map(fill).collect()
    }

    /// The lines of the list's file. A program that is told the length also gets words to leave
    /// out. They come last, where reading the last line twice does no harm.
    pub fn list_lines(&self, script: &Script) -> Vec<String> {
        let mut lines = Vec::from_iter(self.has_length_line.then(|| script.length().to_string()));
        lines.extend(script.entries().map(|entry| match self.flags.game {
            Game::Puzzle => format!("\"Things\" \"{entry}\""),
            Game::Evil | Game::Classic => entry,
        }));
        if !self.has_length_line && self.tells("{length}") {
            lines.extend(script.longer_words());
        }
        lines
    }

    fn tells(&self, field: &str) -> bool {
        let texts = [&self.flags.command, &self.arguments, &self.answers];
        texts.into_iter().flatten().any(|text| text.contains(field))
    }
}

pub fn has_field(text: &str) -> bool {
    FIELDS.iter().any(|field| text.contains(field))
}
