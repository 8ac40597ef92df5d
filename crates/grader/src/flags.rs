//! The flags of `hangman grade`, which describe one form of the assignment.

use std::iter;
use std::ops::RangeInclusive;
use std::path::{Component, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::{Args, Parser, ValueEnum};
use itertools::Itertools;
use messages::say;
use regex_lite::Regex;
use rules::Ties;
use serde::Serialize;

const ASSIGNMENT: &str = "The assignment";
const PROGRAMS: &str = "The programs";
const CHECKS: &str = "The checks";
const REPORT: &str = "The report";

/// The range of `--lives`. With fewer, a short test game could be lost. With more, there would be
/// too few letters to miss with.
const LIVES: RangeInclusive<i64> = 5..=14;

#[derive(Debug, Args)]
pub struct Flags {
    /// A platform's download of all submissions, or a folder or zip for each
    #[arg(long = "in", value_name = "PATH", num_args = 1.., default_value = ".", help_heading = PROGRAMS)]
    pub paths: Vec<PathBuf>,
    /// Let the programs do all that you can, where they cannot be confined
    #[arg(long, help_heading = PROGRAMS)]
    pub no_sandbox: bool,
    /// A file of the flags that describe the assignment, its programs and its checks
    #[arg(long, value_name = "FILE", help_heading = ASSIGNMENT)]
    pub assignment: Option<PathBuf>,
    #[command(flatten)]
    pub terms: Terms,
    /// Also write a file of feedback for each student into this folder
    #[arg(long, value_name = "FOLDER", help_heading = REPORT)]
    pub feedback: Option<PathBuf>,
    /// Print JSON
    #[arg(long, group = "format", help_heading = REPORT)]
    pub json: bool,
    /// Print CSV, with a row for each submission
    #[arg(long, group = "format", help_heading = REPORT)]
    pub csv: bool,
    /// Start the CSV with the byte order mark that Excel needs to show Søren
    #[arg(long, requires = "csv", conflicts_with_all = ["json", "gradescope"], help_heading = REPORT)]
    pub bom: bool,
    /// Print Gradescope's results.json, for one submission
    #[arg(long, group = "format", help_heading = REPORT)]
    pub gradescope: bool,
}

// The flags that an assignment's file may hold. A doc comment here would become the command's help.
#[derive(Clone, Debug, Parser)]
pub struct Terms {
    /// What starts a program, inside its folder; {list}, {length} and {lives} are filled in
    /// [default: found for each submission]
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<String>,
    /// A shell command that compiles a submission, before COMMAND starts it
    #[arg(long, value_name = "COMMAND", requires = "command", help_heading = PROGRAMS)]
    pub build: Option<String>,
    /// A file of the course's own that every submission gets, such as the class with main
    #[arg(long, value_name = "FILE", help_heading = PROGRAMS)]
    pub with: Vec<PathBuf>,
    /// The game that the programs play [default: evil]
    #[arg(long, help_heading = ASSIGNMENT)]
    pub game: Option<Game>,
    /// A common form of the assignment
    #[arg(long, help_heading = ASSIGNMENT)]
    pub preset: Option<Preset>,
    /// The file that a program reads its words from [default: dictionary.txt, and the list that
    /// its source names]
    #[arg(long, value_name = "NAME", value_parser = inner_path, help_heading = ASSIGNMENT)]
    pub list: Option<PathBuf>,
    /// Start that file with the word length
    #[arg(long, help_heading = ASSIGNMENT)]
    pub length_line: bool,
    /// An argument that each program gets, filled in like COMMAND; repeat it for each, in order
    #[arg(long = "argument", value_name = "TEXT", allow_hyphen_values = true, help_heading = ASSIGNMENT)]
    pub arguments: Vec<String>,
    /// The reply to an opening question, filled in like COMMAND; repeat it for each, in order
    #[arg(long = "answer", value_name = "TEXT", allow_negative_numbers = true, help_heading = ASSIGNMENT)]
    pub answers: Vec<String>,
    /// The lives of a program that does not ask, or those to fill in [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(LIVES), help_heading = ASSIGNMENT)]
    pub lives: Option<u8>,
    /// Read outlines only from the lines that match, such as Word:
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, help_heading = CHECKS)]
    pub outlines: Option<Regex>,
    /// Also check which of two equally large families is kept [default: either may be]
    #[arg(long, value_name = "RULE", help_heading = CHECKS)]
    pub ties: Option<Ties>,
    /// Checks that do not apply to your course
    #[arg(long, value_name = "CHECK", value_delimiter = ',', help_heading = CHECKS)]
    pub skip: Vec<Check>,
    /// How much a check counts towards the score, such as crash=20
    #[arg(long = "weight", value_name = "CHECK=N", value_delimiter = ',', value_parser = weight, help_heading = CHECKS)]
    pub weights: Vec<(Check, u16)>,
    /// Any text; the same seed gives the same lists and guesses [default: 0]
    #[arg(long, value_name = "TEXT", help_heading = CHECKS)]
    pub seed: Option<String>,
    /// The longest that a reply may take [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = CHECKS)]
    pub time_limit: Option<Duration>,
}

impl Terms {
    /// Reads flags as a shell would, with `#` before a comment.
    pub fn read(text: &str) -> anyhow::Result<Self> {
        let words = shlex::split(&text.lines().join("\n").replace('\r', "\n"))
            .context(say!("grade-open-quote"))?;
        let parsed = Self::try_parse_from(iter::once(String::new()).chain(words));
        // The lines after the first are about the command line.
        parsed.map_err(|error| {
            let said = error.to_string();
            let first = said.split("\n\n").next().unwrap_or_default();
            anyhow!(
                first
                    .trim_start_matches("error: ")
                    .split_whitespace()
                    .join(" ")
            )
        })
    }

    /// Takes from `base` what these terms leave unsaid. Files, skipped checks and weights add up.
    pub fn or(self, base: Self) -> Self {
        let either = |own: Vec<String>, base| if own.is_empty() { base } else { own };
        Self {
            command: either(self.command, base.command),
            arguments: either(self.arguments, base.arguments),
            answers: either(self.answers, base.answers),
            with: [base.with, self.with].concat(),
            skip: [base.skip, self.skip].concat(),
            weights: [base.weights, self.weights].concat(),
            length_line: self.length_line || base.length_line,
            build: self.build.or(base.build),
            game: self.game.or(base.game),
            preset: self.preset.or(base.preset),
            list: self.list.or(base.list),
            lives: self.lives.or(base.lives),
            outlines: self.outlines.or(base.outlines),
            ties: self.ties.or(base.ties),
            seed: self.seed.or(base.seed),
            time_limit: self.time_limit.or(base.time_limit),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Game {
    /// Evil hangman, which keeps the largest family of words
    #[default]
    Evil,
    /// Plain hangman, on a word from the list
    Classic,
    /// Hangman 2006, on lines of "Category" "Word or phrase", with keypad digits and points
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Preset {
    /// As `hangman FILE`: COMMAND {list}. Evil hangman reads a length line and asks for the lives
    Course,
    /// Asks for the length, the lives, and whether to show a running total
    Nifty,
    /// Asks for the length and the lives
    Washington,
    /// COMMAND {list} {length} {lives}; asks nothing, and keeps the rightmost family of a tie
    Byu,
}

/// The checks, in the order in which they run. A program whose only bug belongs to a later check
/// passes the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Check {
    /// Shows each hit in an outline
    Outlines,
    /// Keeps the largest family, even if that is a hit
    Largest,
    /// Groups by a letter's places, not by its count
    Places,
    /// Uses every occurrence of a letter
    Occurrences,
    /// A hit costs no life
    Hit,
    /// A repeated guess costs no life
    Repeat,
    /// Ends at the miss that takes the last life
    Lives,
    /// A missed vowel costs one life, and not two
    Vowels,
    /// Plays on when one word is left
    Win,
    /// Names a word that fits after a loss
    FinalWord,
    /// Follows the rule of --ties
    Ties,
    /// Never merges two families
    Keys,
    /// Plays whole games on random lists
    Random,
    /// Replies in time on a large list
    Speed,
    /// Never crashes
    Crash,
    /// Tells a win from a loss, counts the lives rightly, and starts another game afresh
    Ending,
    /// Takes no digit, pair of letters or empty line for a guess, and no capital for a miss
    Input,
    /// Leaves out the words of other lengths
    Length,
    /// Draws its word at random, and does not show it
    Secret,
    /// Shows each hidden letter as its phone key
    Keypad,
    /// Shows the spaces in a phrase
    Spaces,
    /// Gives the right points at the end
    Points,
}

/// Parses `--list`. The grader overwrites that file, so it must lie inside the submission's copy.
fn inner_path(typed: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(typed);
    let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if path.file_name().is_some() && path.components().all(stays_inside) {
        Ok(path)
    } else {
        Err(say!("grade-list-outside"))
    }
}

/// Parses one `CHECK=N` of `--weight`.
fn weight(typed: &str) -> Result<(Check, u16), String> {
    if let Some((check, weight)) = typed.split_once('=')
        && let Ok(check) = Check::from_str(check, false)
        && let Ok(weight) = weight.parse()
    {
        return Ok((check, weight));
    }
    Err(say!("grade-bad-weight"))
}

/// Parses the value of a flag that is a time limit.
pub fn seconds(typed: &str) -> Result<Duration, &'static str> {
    match typed.parse() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above zero, such as 10 or 0.5"),
    }
}
