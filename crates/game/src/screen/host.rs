//! The host as a character: its mood, what it says, and the word that it has just ducked.

use serde::Serialize;
use ts_rs::TS;

use crate::daily_number;
use crate::session::{Session, Turn, View};
use messages::say;

/// With no more words than this, the host is uneasy.
const FEW_WORDS: usize = 5;
/// The ducked words that a confession names.
const WORDS_CONFESSED: usize = 3;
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
            Some(date) => daily_number::of(date).unsigned_abs() as usize,
            None => session.id.bytes().map(usize::from).sum(),
        };
        let script = Script(game * LINES_PER_GAME);
        Self {
            mood: mood(view, words),
            line: Some(match &view.ending {
                Some(ending) => script.farewell(ending.won) + " " + &confession(view, at_first),
                None => script.remark(view, words),
            }),
            dodge: dodge(session, view).unwrap_or_default(),
            // Most words go in the first few moves, so a plain share would soon show nothing.
            meter: (words as f64).ln_1p() / (at_first as f64).ln_1p(),
        }
    }
}

fn mood(view: &View, words: usize) -> Mood {
    let has_dodged = view.turns.last().and_then(dodged).is_some();
    match &view.ending {
        Some(ending) if ending.won => Mood::Caught,
        Some(_) => Mood::Gloating,
        None if words == 1 => Mood::Cornered,
        None if has_dodged => Mood::Smug,
        None if words <= FEW_WORDS => Mood::Uneasy,
        None => Mood::Sly,
    }
}

/// The commonest word that a miss ducked.
fn dodged(turn: &Turn) -> Option<&String> {
    turn.ducked.first().filter(|_| turn.is_miss())
}

fn dodge(session: &Session, view: &View) -> Option<Vec<DodgedCell>> {
    let turn = view.turns.last().filter(|_| view.ending.is_none())?;
    let alphabet = session.deal().alphabet();
    let cell = |text: String| DodgedCell {
        is_guessed: turn.whole_word || alphabet.letter(&text) == alphabet.letter(&turn.guess),
        text,
    };
    let cells = session.spell_out(dodged(turn)?)?;
    Some(cells.into_iter().map(cell).collect())
}

/// Where a game starts in each message's lines. It goes on from there, so no line comes twice
/// before all have been said.
struct Script(usize);

impl Script {
    fn remark(&self, view: &View, count: usize) -> String {
        let nth = |is_alike: fn(&Turn) -> bool, lines: usize| {
            (self.0 + view.turns.iter().filter(|turn| is_alike(turn)).count()) % lines
        };
        let is_dodge = |turn: &Turn| dodged(turn).is_some();
        let is_plain_miss = |turn: &Turn| turn.is_miss() && turn.ducked.is_empty();
        let is_hit = |turn: &Turn| !turn.is_miss();
        let last = view.turns.last();
        match (last, last.and_then(dodged)) {
            (_, Some(word)) if count == 1 => {
                say!("host-dodge-last", line = self.0 % 3, word = word)
            }
            (Some(turn), Some(word)) if turn.whole_word => {
                say!("host-dodge-word", line = nth(is_dodge, 3), word = word)
            }
            (_, Some(word)) => say!("host-dodge", line = nth(is_dodge, 30), word = word),
            (Some(turn), _) if turn.is_miss() => {
                say!("host-plain-miss", line = nth(is_plain_miss, 6))
            }
            _ if count == 1 => say!("host-cornered", line = nth(is_hit, 5)),
            (None, _) => say!("host-opening", line = self.0 % 7, count = count),
            _ if count <= FEW_WORDS => say!("host-uneasy", line = nth(is_hit, 6), count = count),
            _ => say!("host-hit", line = nth(is_hit, 10), count = count),
        }
    }

    fn farewell(&self, is_caught: bool) -> String {
        if is_caught {
            say!("host-caught", line = self.0 % 5)
        } else {
            say!("host-gloating", line = self.0 % 5)
        }
    }
}

fn confession(view: &View, count: usize) -> String {
    let ducked = view.turns.iter().filter_map(dodged).take(WORDS_CONFESSED);
    let quoted: Vec<_> = ducked
        .map(|word| say!("host-quoted", word = word))
        .collect();
    let words = match quoted.as_slice() {
        [] if count == 1 => return say!("host-confession-one-word"),
        [] => return say!("host-confession", count = count),
        [only] => only.clone(),
        [first @ .., last] => say!("host-and", first = first.join(", "), last = last),
    };
    say!("host-confession-ducked", count = count, words = words)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;
    use crate::deal;
    use crate::player::{Name, Player};
    use crate::session::Command;
    use crate::wording::Locale;
    use lists::built_in;

    /// What the host showed before and after each guess, in the games of one week.
    fn week(language: &str, guesses: &str) -> Vec<(HostScreen, View)> {
        let list = built_in::daily_words(language).unwrap().unwrap();
        let mut seen = Vec::new();
        for day in date(2026, 3, 2).series(1.day()).take(7) {
            let player = Player::new("device", Name::default());
            let mut game = Session::new(String::new(), player, deal::daily(day, &list).unwrap());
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
                let ducked = view.turns.last().and_then(dodged);
                let ducked = ducked.filter(|_| view.ending.is_none());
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
