//! An ordinary player, simulated, to calibrate the difficulties. See `docs/difficulty.md`.

use std::collections::HashSet;

use dice::Dice;
use lists::{WordList, built_in};
use rules::{Game, Guess, Position, Status};

use super::calendar;
use crate::daily::rota;
use crate::deal::{self, Deal};
use crate::settings::{Difficulty, EvilHost, Mode, Settings};

/// How many of the commonest words a player knows.
const VOCABULARY: std::ops::Range<usize> = 10_000..25_000;
/// The most words that a player weighs at once.
const WORDS_IN_MIND: usize = 5;
/// The order in which people believe that letters are common.
const LORE: &str = "eaoitnsrlhdcumpgbfywkvxzjq";

/// The share of games that such a player should win.
const AIMS: [(Difficulty, f64); 3] = [
    (Difficulty::Easy, 2.0 / 3.0),
    (Difficulty::Normal, 1.0 / 3.0),
    (Difficulty::Hard, 1.0 / 8.0),
];

struct Person<'a> {
    vocabulary: HashSet<&'a str>,
    dice: Dice,
    /// Whether they call the words that come to mind, which then stay face up.
    calls: bool,
    face_up: HashSet<String>,
}

impl<'a> Person<'a> {
    fn new(english: &'a WordList, mut dice: Dice) -> Self {
        let known = VOCABULARY.start + dice.below(VOCABULARY.len());
        let vocabulary = english.texts().take(known).collect();
        Self {
            vocabulary,
            dice,
            calls: false,
            face_up: HashSet::new(),
        }
    }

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
        let mut in_mind = self.recall(position);
        if self.calls {
            self.face_up
                .extend(in_mind.iter().map(|&word| word.to_owned()));
            let held = position.words();
            in_mind = held.filter(|&word| self.face_up.contains(word)).collect();
        }
        let support = |letter: char| in_mind.iter().filter(|word| word.contains(letter)).count();
        let mut letters: Vec<char> = LORE.chars().filter(|&c| !position.is_guessed(c)).collect();
        letters.retain(|&letter| in_mind.is_empty() || support(letter) > 0);
        letters.sort_by_key(|&letter| std::cmp::Reverse(support(letter)));
        let chosen = letters.iter().find(|_| self.dice.below(2) == 0);
        *chosen.unwrap_or(&letters[0])
    }

    fn finish(&mut self, mut game: Game) -> Game {
        while game.status() == Status::Open {
            game.play(&Guess::Letter(self.guess(game.position())))
                .unwrap();
        }
        game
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
            ..Settings::new(Mode::Evil, "en".into())
        };
        let mut dice = Dice::from_phrase(&format!("player {seed}"));
        let deal = deal::draw(&settings, list, &mut Default::default(), &mut dice).unwrap();
        let misses = Person::new(&english, dice)
            .finish(deal.after(&[]).unwrap())
            .misses();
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
    for list in [built_in::evil_words("en"), built_in::daily_words("en")] {
        let list = list.unwrap().unwrap();
        let [greedy, perfect] =
            [EvilHost::Greedy, EvilHost::Perfect].map(|host| overs(&list, host, None, 300));
        for (difficulty, aim) in AIMS {
            let overs = match difficulty.host() {
                EvilHost::Greedy => &greedy,
                EvilHost::Perfect => &perfect,
            };
            let rate = win_rate(overs, difficulty.slack());
            println!("{}, {difficulty:?}: {rate:.2}", list.name());
            assert!((rate - aim).abs() < 0.08);
        }
    }
}

/// Whether a word is another with -s, -es, -ed, -ing, -er or -est, spelled by the usual rules.
/// It knows no grammar, so it counts too many, such as "baker" and "corner".
fn is_inflection(word: &str, words: &HashSet<&str>) -> bool {
    let stems = |stem: &str| {
        let (rest, last) = stem.split_at(stem.len() - 1);
        let respelled = if last == "i" {
            format!("{rest}y")
        } else if rest.ends_with(last) {
            rest.to_owned()
        } else {
            format!("{stem}e")
        };
        [stem.to_owned(), respelled]
    };
    let endings = ["s", "es", "ed", "ing", "er", "est"].into_iter();
    let mut stems = endings
        .filter_map(|ending| word.strip_suffix(ending))
        .flat_map(stems);
    stems.any(|stem| words.contains(stem.as_str()))
}

/// The share of some games that are won, and the share that end on an inflection.
fn wins_and_inflections(deals: impl Iterator<Item = Deal>) -> (f64, f64) {
    let english = built_in::evil_words("en").unwrap().unwrap();
    let words: HashSet<_> = english.texts().collect();
    let play = |(seed, deal): (usize, Deal)| {
        let dice = Dice::from_phrase(&format!("player {seed}"));
        Person::new(&english, dice).finish(deal.after(&[]).unwrap())
    };
    let games: Vec<_> = deals.enumerate().map(play).collect();
    let won = games.iter().filter(|game| game.status() == Status::Won);
    let inflected = games
        .iter()
        .filter(|game| is_inflection(game.answer().unwrap(), &words));
    let share = |count| count as f64 / games.len() as f64;
    (share(won.count()), share(inflected.count()))
}

/// Every English daily game once, beside evil games at normal difficulty.
#[test]
fn the_daily_is_as_hard_as_an_evil_game_and_seldom_ends_on_an_inflection() {
    let list = built_in::daily_words("en").unwrap().unwrap();
    let days = calendar(&list).take(1_100);
    let daily = wins_and_inflections(
        days.map(|(day, opening)| rota::on_opening(day, &list, &opening).unwrap()),
    );

    let list = built_in::evil_words("en").unwrap().unwrap();
    let settings = Settings::new(Mode::Evil, "en".into());
    let mut dice = Dice::from_phrase("evil");
    let draw = |_| deal::draw(&settings, &list, &mut Default::default(), &mut dice).unwrap();
    let evil = wins_and_inflections((0..500).map(draw));

    println!("Won and inflected: daily {daily:.3?}, evil {evil:.3?}");
    assert!((daily.0 - evil.0).abs() < 0.05);
    assert!(daily.1 <= 1.0 / 3.0 && evil.1 > 2.0 / 3.0);
}

/// Every English daily game with and without calls. Then evil games at each difficulty.
#[test]
fn calling_words_wins_more_games() {
    let english = built_in::evil_words("en").unwrap().unwrap();
    let list = built_in::daily_words("en").unwrap().unwrap();
    let compare = |name: &str, deals: Vec<Deal>| {
        let [without, with] = [false, true].map(|calls| {
            let mut wins = 0;
            for (seed, deal) in deals.iter().enumerate() {
                let mut person =
                    Person::new(&english, Dice::from_phrase(&format!("player {seed}")));
                person.calls = calls;
                wins +=
                    usize::from(person.finish(deal.after(&[]).unwrap()).status() == Status::Won);
            }
            wins as f64 / deals.len() as f64
        });
        let hands = deals.iter().map(|deal| deal.opening().words().len());
        println!(
            "{name}: {without:.2} without calls, {with:.2} with; up to {:?} cards",
            hands.max()
        );
        with - without
    };
    let days = calendar(&list).take(1_100);
    let gain = compare(
        "Daily",
        days.map(|(day, opening)| rota::on_opening(day, &list, &opening).unwrap())
            .collect(),
    );
    assert!((0.03..0.12).contains(&gain));
    for (difficulty, _) in AIMS {
        let settings = Settings {
            difficulty,
            ..Settings::new(Mode::Evil, "en".into())
        };
        let mut dice = Dice::from_phrase("evil");
        let draw = |_| deal::draw(&settings, &list, &mut Default::default(), &mut dice).unwrap();
        compare(&format!("{difficulty:?}"), (0..300).map(draw).collect());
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
            println!("| {host} | {length} |{}", rates.collect::<String>());
        }
    }
}
