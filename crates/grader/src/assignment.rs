//! The assignment: what the flags and their preset require of every program.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use dice::Dice;
use messages::say;

use crate::flags::{Check, Flags, Game, Preset, Terms};
use crate::play::Script;
use crate::sandbox::Sandbox;

/// What is filled in, in a command or an answer.
const PLACEHOLDERS: [&str; 3] = ["{list}", "{length}", "{lives}"];

pub struct Assignment {
    pub flags: Flags,
    /// Those of the command line, over those of the assignment's file, over those of the preset.
    pub terms: Terms,
    pub sandbox: Option<Sandbox>,
}

impl Assignment {
    pub fn new(flags: Flags) -> Result<Self> {
        let mut terms = flags.terms.clone();
        if let Some(file) = &flags.assignment {
            terms = terms.or(read_file(file).context(file.display().to_string())?);
        }
        if let Some(preset) = terms.preset {
            let mut preset = Terms::read(preset_file(preset, terms.game.unwrap_or_default()))?;
            if terms.command.iter().any(|word| has_placeholder(word)) {
                preset.arguments.clear();
            }
            terms = terms.or(preset);
        }
        for file in &terms.with {
            let path = file.display().to_string();
            ensure!(file.is_file(), say!("grade-no-file", path = path));
        }
        let sandbox = (!flags.no_sandbox).then(|| Sandbox::find(&flags));
        Ok(Self {
            sandbox: sandbox.transpose().context(say!("grade-no-sandbox"))?,
            flags,
            terms,
        })
    }

    pub fn game(&self) -> Game {
        self.terms.game.unwrap_or_default()
    }

    pub fn is_evil(&self) -> bool {
        self.game() == Game::Evil
    }

    pub fn is_puzzle(&self) -> bool {
        self.game() == Game::Puzzle
    }

    pub fn reply_time(&self) -> Duration {
        self.terms.time_limit.unwrap_or(Duration::from_secs(3))
    }

    /// Returns whether the list may hold words of other lengths, which a program must leave out.
    pub fn mixes_lengths(&self) -> bool {
        !self.terms.length_line && self.uses_placeholder("{length}")
    }

    pub fn lives(&self) -> usize {
        self.terms.lives.unwrap_or(6).into()
    }

    /// Returns whether the programs are known to play with [`Self::lives`]. Hangman 2006 has them
    /// in its rules.
    pub fn knows_lives(&self) -> bool {
        self.terms.lives.is_some() || self.uses_placeholder("{lives}") || self.is_puzzle()
    }

    /// Returns the checks of this game, including those that are skipped.
    pub fn checks(&self) -> impl Iterator<Item = Check> {
        let all = Check::value_variants().iter().copied();
        all.filter(|check| check.belongs_to(self.game()))
    }

    /// Returns whether a check is run and counts towards the score.
    pub fn applies(&self, check: Check) -> bool {
        check.belongs_to(self.game())
            && !self.terms.skip.contains(&check)
            && (self.knows_lives() || !check.needs_lives())
            && (self.terms.ties.is_some() || check != Check::Ties)
            && (self.mixes_lengths() || check != Check::Length)
    }

    /// Returns how much a check counts, which is zero if it does not apply.
    pub fn weight(&self, check: Check) -> u32 {
        if !self.applies(check) {
            return 0;
        }
        match self
            .terms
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
        let seed = self.terms.seed.as_deref().unwrap_or("0");
        Dice::from_phrase(&format!("{} {seed}", crate::id(check)))
    }

    /// Returns the file that programs read their words from.
    pub fn list_path(&self) -> &Path {
        self.terms
            .list
            .as_deref()
            .unwrap_or(Path::new("dictionary.txt"))
    }

    /// Replaces the placeholders in `texts` with their values for one game.
    pub fn fill_in(&self, texts: &[String], script: &Script) -> Vec<String> {
        let lives = script.lives.unwrap_or(self.lives());
        let fill = |text: &String| {
            text.replace("{length}", &script.length().to_string())
                .replace("{lives}", &lives.to_string())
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
        lines.extend_from_slice(&script.other_words);
        if self.terms.length_line {
            lines.insert(0, script.length().to_string());
        }
        lines
    }

    pub fn uses_placeholder(&self, placeholder: &str) -> bool {
        let mut texts = itertools::chain!(
            &self.terms.command,
            &self.terms.arguments,
            &self.terms.answers
        );
        texts.any(|text| text.contains(placeholder))
    }
}

/// Reads an assignment's file. The course's files that it names lie beside it.
fn read_file(path: &Path) -> Result<Terms> {
    let mut terms = Terms::read(&encoding_rs::UTF_8.decode(&fs::read(path)?).0)?;
    for file in &mut terms.with {
        *file = path.with_file_name(&file);
    }
    Ok(terms)
}

fn preset_file(preset: Preset, game: Game) -> &'static str {
    match (preset, game) {
        (Preset::Course, Game::Evil) => include_str!("../presets/course.txt"),
        (Preset::Course, _) => include_str!("../presets/course-honest.txt"),
        (Preset::Nifty, _) => include_str!("../presets/nifty.txt"),
        (Preset::Washington, _) => include_str!("../presets/washington.txt"),
        (Preset::Byu, _) => include_str!("../presets/byu.txt"),
    }
}

pub fn has_placeholder(text: &str) -> bool {
    PLACEHOLDERS
        .iter()
        .any(|placeholder| text.contains(placeholder))
}
