//! The host as a character: its mood, what it says, and the word that it has just ducked.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use crate::daily;
use crate::session::{Session, Turn, View};

/// With no more words than this, the host is uneasy.
const FEW_WORDS: usize = 5;
/// How many lines further on each day's game starts. It shares no factor with any message's number
/// of lines, so that all of them come up.
const LINES_PER_GAME: usize = 11;

#[derive(Clone, Debug, Serialize, TS)]
pub struct HostScreen {
    pub mood: Mood,
    /// An honest host says nothing. Until the game is over, the line names no possible word.
    pub line: Option<String>,
    /// A word that the latest miss ducked, with a cell for each tile.
    pub dodge: Vec<DodgedCell>,
    /// How full the meter of words is, from 0 to 1.
    pub meter: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mood {
    /// In an honest game.
    Friendly,
    Sly,
    Smug,
    Uneasy,
    Cornered,
    /// One of its words has just been called.
    Flinching,
    Caught,
    Gloating,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DodgedCell {
    pub text: String,
    /// Whether the guess would have revealed it.
    pub is_guessed: bool,
}

impl HostScreen {
    pub fn new(session: &Session, view: &View) -> Self {
        let Some(words) = view.words_left else {
            return Self {
                mood: Mood::Friendly,
                line: None,
                dodge: Vec::new(),
                meter: 0.0,
            };
        };
        let at_first = session.deal().opening().words().len();
        let game = match view.date {
            Some(date) => daily::number::of(date).unsigned_abs() as usize,
            None => session.id.bytes().map(usize::from).sum(),
        };
        let script = Script {
            start: game * LINES_PER_GAME,
        };
        let flinches = view.ending.is_none() && session.latest_call().is_some();
        let line = match &view.ending {
            Some(ending) => script.farewell(ending.won),
            None if flinches => say!(
                "host-called",
                line = (script.start + session.calls.len()) % 8
            ),
            None => script.remark(view, words),
        };
        Self {
            mood: if flinches {
                Mood::Flinching
            } else {
                mood(view, words)
            },
            line: Some(line),
            dodge: dodge(session, view).unwrap_or_default(),
            // Most words go in the first few moves, so a plain share would soon show nothing.
            meter: (words as f64).ln_1p() / (at_first as f64).ln_1p(),
        }
    }
}

fn mood(view: &View, words: usize) -> Mood {
    if view.is_won() {
        Mood::Caught
    } else if view.ending.is_some() {
        Mood::Gloating
    } else if words == 1 {
        Mood::Cornered
    } else if view.turns.last().and_then(ducked).is_some() {
        Mood::Smug
    } else if words <= FEW_WORDS {
        Mood::Uneasy
    } else {
        Mood::Sly
    }
}

/// The commonest word that a turn ducked. Only a miss ducks any.
fn ducked(turn: &Turn) -> Option<&String> {
    turn.ducked.first()
}

/// Spells out the word that the latest turn of an open game ducked.
fn dodge(session: &Session, view: &View) -> Option<Vec<DodgedCell>> {
    if view.ending.is_some() {
        return None;
    }
    let turn = view.turns.last()?;
    let alphabet = session.deal().alphabet();
    let cell = |text: String| DodgedCell {
        is_guessed: turn.whole_word || alphabet.letter(&text) == alphabet.letter(&turn.guess),
        text,
    };
    let cells = session.spell_out(ducked(turn)?)?;
    Some(cells.into_iter().map(cell).collect())
}

/// Chooses among the lines of each of the host's messages.
struct Script {
    /// Where the game starts in them. It goes on from there, so no line comes twice before all
    /// have been said.
    start: usize,
}

impl Script {
    /// What the host says in an open game, with `count` words left.
    fn remark(&self, view: &View, count: usize) -> String {
        let next_line = |is_alike: fn(&Turn) -> bool, lines: usize| {
            let alike = view.turns.iter().filter(|turn| is_alike(turn));
            (self.start + alike.count()) % lines
        };
        if let Some(turn) = view.turns.last()
            && turn.is_miss()
        {
            let is_dodge = |turn: &Turn| ducked(turn).is_some();
            let is_plain_miss = |turn: &Turn| turn.is_miss() && turn.ducked.is_empty();
            let Some(word) = ducked(turn) else {
                return say!("host-plain-miss", line = next_line(is_plain_miss, 6));
            };
            return if count == 1 {
                say!("host-dodge-last", line = self.start % 3, word = word)
            } else if turn.whole_word {
                say!(
                    "host-dodge-word",
                    line = next_line(is_dodge, 3),
                    word = word
                )
            } else {
                say!("host-dodge", line = next_line(is_dodge, 30), word = word)
            };
        }

        let is_hit = |turn: &Turn| !turn.is_miss();
        if count == 1 {
            say!("host-cornered", line = next_line(is_hit, 5))
        } else if view.turns.is_empty() {
            say!("host-opening", line = self.start % 7, count = count)
        } else if count <= FEW_WORDS {
            say!("host-uneasy", line = next_line(is_hit, 6), count = count)
        } else {
            say!("host-hit", line = next_line(is_hit, 10), count = count)
        }
    }

    fn farewell(&self, is_caught: bool) -> String {
        if is_caught {
            say!("host-caught", line = self.start % 5)
        } else {
            say!("host-gloating", line = self.start % 5)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;
    use jiff::civil::date;
    use lists::built_in;
    use messages::Locale;

    use super::*;
    use crate::session::Command;

    /// What the host showed before and after each guess, in the games of one week.
    fn week(language: &str, guesses: &str) -> Vec<(HostScreen, View)> {
        let list = built_in::daily_words(language).unwrap().unwrap();
        let mut seen = Vec::new();
        for day in date(2026, 3, 2).series(1.day()).take(7) {
            let mut game =
                Session::new(String::new(), daily::deal(day, &list).unwrap(), Vec::new()).unwrap();
            let mut look =
                |game: &Session| seen.push((HostScreen::new(game, &game.view()), game.view()));
            look(&game);
            for letter in guesses.chars() {
                if game.apply(&Command::Letter(letter.into())).is_ok() {
                    look(&game);
                }
            }
        }
        seen
    }

    #[test]
    fn the_host_shows_a_word_only_when_it_has_ducked_one_and_varies_its_lines() {
        for locale in Locale::all() {
            let mut boasts = HashSet::new();
            for (host, view) in locale.during(|| week("en", "aoiesrtnlcdupmghbyfvkwzxqj")) {
                let ducked = match view.ending {
                    None => view.turns.last().and_then(ducked),
                    Some(_) => None,
                };
                let shown: String = host.dodge.iter().map(|cell| cell.text.as_str()).collect();
                assert_eq!(shown, ducked.cloned().unwrap_or_default());
                let (Some(word), Some(line)) = (ducked, host.line) else {
                    assert_ne!(host.mood, Mood::Smug);
                    continue;
                };
                let guess = &view.turns.last().unwrap().guess;
                assert!(line.contains(word) && word.contains(guess), "{line}");
                assert!(
                    host.dodge
                        .iter()
                        .all(|cell| cell.is_guessed == (cell.text == *guess))
                );
                if view.words_left == Some(1) {
                    assert_eq!(host.mood, Mood::Cornered);
                } else {
                    assert!(boasts.insert((view.date, line.replace(word, ""))), "{line}");
                }
            }
            let different: HashSet<String> = boasts.into_iter().map(|(_, line)| line).collect();
            assert!(different.len() >= 12, "{different:?}");
        }
    }

    #[test]
    fn an_accented_letter_is_marked_as_the_letter_that_was_guessed() {
        let dodges = week("fr", "eaiou")
            .into_iter()
            .flat_map(|(host, _)| host.dodge);
        assert!(
            dodges
                .filter(|cell| cell.text == "é")
                .any(|cell| cell.is_guessed)
        );
    }
}
