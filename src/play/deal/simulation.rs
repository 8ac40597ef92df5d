//! An ordinary player, simulated, to calibrate the difficulties. See `docs/difficulty.md`.

use std::collections::HashSet;

use crate::{Game, Guess, Position, Status};

use super::{Deal, Difficulty, EvilHost, Mode, Settings};
use crate::play::dice::Dice;
use crate::play::lists::{WordList, built_in};

/// How many of the commonest words a player knows.
const VOCABULARY: std::ops::Range<usize> = 10_000..25_000;
/// The most words that a player weighs at once.
const WORDS_IN_MIND: usize = 5;
/// The order in which people believe that letters are common.
const LORE: &str = "eaoitnsrlhdcumpgbfywkvxzjq";

struct Person<'a> {
    vocabulary: HashSet<&'a str>,
    dice: Dice,
}

impl Person<'_> {
    /// A known word that fits comes to mind the more readily the more of it shows.
    fn recall<'p>(&mut self, position: &'p Position) -> Vec<&'p str> {
        let letters = position.lexicon().shape().letters();
        let shown = letters - position.hidden();
        let known = position
            .words()
            .filter(|word| self.vocabulary.contains(word));
        let recalled = known.filter(|_| self.dice.below(letters.pow(2)) < shown.pow(2));
        recalled.take(WORDS_IN_MIND).collect()
    }

    /// Letters are ranked by the words in mind that hold them, then by lore. The first is played
    /// half of the time, the second a quarter, and so on; but never against all the words in mind.
    fn guess(&mut self, position: &Position) -> char {
        let in_mind = self.recall(position);
        let support = |letter: char| in_mind.iter().filter(|word| word.contains(letter)).count();
        let mut letters: Vec<char> = LORE.chars().filter(|&c| !position.is_guessed(c)).collect();
        letters.retain(|&letter| in_mind.is_empty() || support(letter) > 0);
        letters.sort_by_key(|&letter| std::cmp::Reverse(support(letter)));
        let chosen = letters.iter().find(|_| self.dice.below(2) == 0);
        *chosen.unwrap_or(&letters[0])
    }

    fn finish(&mut self, mut game: Game) -> u64 {
        while game.status() == Status::Open {
            game.play(&Guess::Letter(self.guess(game.position())))
                .unwrap();
        }
        game.misses()
    }
}

/// The misses over par in each of some games. A host does not know the lives, so one game without
/// a limit shows every slack at which it would have been won.
fn overs(list: &WordList, host: EvilHost, length: Option<usize>, games: u64) -> Vec<i64> {
    let english = built_in::evil_words("en").unwrap().unwrap();
    let play = |seed| {
        let settings = Settings {
            host: Some(host),
            length,
            lives: Some(u64::MAX),
            seed: Some(seed),
            ..Settings::new(Mode::Evil)
        };
        let mut dice = Dice::from_phrase(&format!("player {seed}"));
        let deal = Deal::draw(&settings, list, &mut Default::default(), &mut dice).unwrap();
        let known = VOCABULARY.start + dice.below(VOCABULARY.len());
        let vocabulary = english.texts().take(known).collect();
        let misses = Person { vocabulary, dice }.finish(deal.game());
        deal.terms.par.unwrap().exceeded_by(misses)
    };
    (0..games).map(play).collect()
}

fn win_rate(overs: &[i64], slack: u64) -> f64 {
    let wins = overs.iter().filter(|&&over| over <= slack as i64);
    wins.count() as f64 / overs.len() as f64
}

#[test]
fn the_difficulties_meet_their_aims() {
    let list = built_in::evil_words("en").unwrap().unwrap();
    for (difficulty, aim) in [
        (Difficulty::Easy, 2.0 / 3.0),
        (Difficulty::Normal, 1.0 / 3.0),
        (Difficulty::Hard, 1.0 / 8.0),
    ] {
        let rate = win_rate(
            &overs(&list, difficulty.host(), None, 300),
            difficulty.slack(),
        );
        assert!((rate - aim).abs() < 0.08, "{difficulty:?}: {rate:.2}");
    }
}

/// Prints the table of `docs/difficulty.md`, for the built-in list or for the file that
/// `HANGMAN_SIMULATE` names.
#[test]
#[ignore = "a minute's measurement"]
fn win_rates_by_host_length_and_slack() {
    let list = match std::env::var_os("HANGMAN_SIMULATE") {
        Some(file) => WordList::parse("list", std::fs::read(file).unwrap(), &Default::default())
            .unwrap()
            .into(),
        None => built_in::evil_words("en").unwrap().unwrap(),
    };
    println!("| Host | Length | Per cent won with a slack of 0 to 10");
    for length in [None].into_iter().chain((4..=9).map(Some)) {
        let games = if length.is_some() { 500 } else { 2000 };
        let hosts = [EvilHost::Greedy, EvilHost::Perfect];
        let [greedy, perfect] = hosts.map(|host| overs(&list, host, length, games));
        assert!(perfect.iter().sum::<i64>() > greedy.iter().sum());
        for (host, overs) in [("greedy", greedy), ("perfect", perfect)] {
            let rates = (0..=10).map(|slack| format!(" {:.0} |", 100.0 * win_rate(&overs, slack)));
            let length = length.map_or("drawn".to_owned(), |length| length.to_string());
            println!("| {host} | {length} |{}", String::from_iter(rates));
        }
    }
}
