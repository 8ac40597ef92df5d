//! The solver and the perfect host, from outside, against the definition of par.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use evil_hangman::{
    Alphabet, Budget, Family, Game, Guess, Host, Lexicon, Par, Position, Shape, Solver, Status,
    Ties,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const BUILT_IN: &str = include_str!("../crates/lists/data/words/en-large.txt");

/// The blank position of the words that have the first one's shape, in their own letters.
fn opening(words: &[impl AsRef<str>]) -> Position {
    let alphabet = Alphabet::derive(words.iter().map(AsRef::as_ref)).unwrap();
    let shape = Shape::of(&alphabet, words[0].as_ref()).unwrap();
    Position::new(&Lexicon::new(&alphabet, &shape, words).unwrap())
}

fn of_length(list: &str, length: usize) -> Option<Position> {
    let is_plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words = list.lines().filter(is_plain);
    let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(length), words);
    Some(Position::new(&lexicon.ok()?))
}

fn solved(position: &Position) -> Par {
    Solver::new(position).par(position, Budget::UNLIMITED)
}

fn letter_guesses(position: &Position) -> Vec<Guess> {
    let letters = position.lexicon().alphabet().letters().iter().copied();
    let unguessed = letters.filter(|&letter| !position.is_guessed(letter));
    unguessed.map(Guess::Letter).collect()
}

/// Plain minimax over the public rules.
#[derive(Default)]
struct Minimax(HashMap<Vec<String>, u64>);

impl Minimax {
    fn par(&mut self, position: &Position) -> u64 {
        let words: Vec<_> = position.words().map(str::to_owned).collect();
        if let Some(&par) = self.0.get(&words) {
            return par;
        }
        let guesses = letter_guesses(position).into_iter();
        let splits = guesses.map(|guess| position.families(&guess).unwrap());
        let useful = splits.filter(|families| families.len() > 1);
        let par = useful.map(|it| self.worst(&it)).min().unwrap_or(0);
        self.0.insert(words, par);
        par
    }

    fn cost(&mut self, family: &Family) -> u64 {
        u64::from(family.is_miss()) + self.par(family.position())
    }

    fn worst(&mut self, families: &[Family]) -> u64 {
        families.iter().map(|it| self.cost(it)).max().unwrap()
    }
}

/// The most misses that any host gets from a player who follows the solver to the last letter.
fn worst_case(solver: &mut Solver, position: &Position, budget: Budget) -> u64 {
    let Some(best) = solver.par(position, budget).best() else {
        assert_eq!(position.hidden(), 0);
        return 0;
    };
    let families = position.families(&Guess::Letter(best)).unwrap();
    let cost = |it: &Family| u64::from(it.is_miss()) + worst_case(solver, it.position(), budget);
    families.iter().map(cost).max().unwrap()
}

/// Words, phrases, other scripts, and entries of more than 64 letters.
fn lists() -> impl Strategy<Value = Vec<String>> {
    let words = |pattern| prop::collection::vec(pattern, 1..30);
    prop_oneof![
        words("[a-h]{2}"),
        words("[a-g]{3}"),
        words("[b-g][ae][a-g][gh]"),
        words("[a-e]{5}"),
        words("[α-η]{3}"),
        words("[а-е] [а-е]-[д-з]!"),
        words("[a-f]z{66}[a-f]{2}"),
    ]
}

/// Some turns, each a choice of guess and a choice of answer.
fn turns() -> impl Strategy<Value = Vec<(Index, Index)>> {
    prop::collection::vec(any::<(Index, Index)>(), 0..5)
}

/// The letters that are left, and up to three of the words.
fn guesses(position: &Position) -> Vec<Guess> {
    let words = position.words().skip(1).take(3);
    let mut guesses = letter_guesses(position);
    guesses.extend(words.map(|word| Guess::Word(word.into())));
    guesses
}

/// The opening, and the position after each turn.
fn line(words: &[String], turns: &[(Index, Index)]) -> Vec<Position> {
    let mut line = vec![opening(words)];
    for (guess, answer) in turns {
        let position = &line[line.len() - 1];
        if position.hidden() > 0 {
            let families = position.families(guess.get(&guesses(position))).unwrap();
            let largest = families.iter().max_by_key(|it| it.position().words().len());
            let choices = [largest.unwrap(), answer.get(&families)];
            line.push(answer.get(&choices).position().clone());
        }
    }
    line
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn par_and_the_best_guess_match_minimax(words in lists(), turns in turns()) {
        let (line, mut minimax) = (line(&words, &turns), Minimax::default());
        let mut solver = Solver::new(&line[0]);
        for position in line.iter().chain(line.iter().rev()) {
            let (par, expected) = (solver.par(position, Budget::UNLIMITED), minimax.par(position));
            prop_assert_eq!((par.lower(), par.upper()), (expected, expected));
            prop_assert_eq!(par.best().is_none(), position.hidden() == 0);
            if let Some(best) = par.best() {
                let families = position.families(&Guess::Letter(best)).unwrap();
                prop_assert_eq!(minimax.worst(&families), expected);
            }
        }
    }

    #[test]
    fn a_solver_answers_for_positions_that_it_was_not_made_for(
        words in lists(), others in lists(), turns in turns(),
    ) {
        let line = line(&words, &turns);
        let mut solver = Solver::new(&line[line.len() - 1]);
        for position in [&opening(&others), &line[0], &opening(&words)] {
            let par = solver.par(position, Budget::UNLIMITED);
            prop_assert!(par.is_proved());
            prop_assert_eq!(par.upper(), Minimax::default().par(position));
        }
    }

    #[test]
    fn an_upper_bound_is_kept_on_any_budget(
        words in lists(), turns in turns(), first in 0..4_000_u64, later in 0..500_u64,
    ) {
        let line = line(&words, &turns);
        let mut solver = Solver::new(&line[0]);
        for position in &line {
            let par = solver.par(position, Budget::work(first));
            prop_assert!((par.lower()..=par.upper()).contains(&Minimax::default().par(position)));
            prop_assert!(worst_case(&mut solver, position, Budget::work(later)) <= par.upper());
        }
    }

    #[test]
    fn the_perfect_host_keeps_the_first_of_the_hardest_families(
        words in lists(),
        turns in turns(),
        ties in prop::sample::select(vec![Ties::Rightmost, Ties::FewestFirst, Ties::First]),
    ) {
        let mut minimax = Minimax::default();
        for position in line(&words, &turns) {
            for guess in guesses(&position) {
                let mut families = position.families(&guess).unwrap();
                ties.rank(&mut families);
                let most = minimax.worst(&families);
                let expected = families.iter().find(|it| minimax.cost(it) == most).unwrap();
                let kept = Host::Perfect(ties).reply(&position, &guess).unwrap();
                prop_assert_eq!(kept.places(), expected.places());
            }
        }
    }
}

#[test]
fn the_perfect_host_sees_through_a_large_but_easy_family() {
    let (position, guess) = (opening(&["act", "cat", "sun"]), Guess::Letter('t'));
    let reply = |budget| {
        let (family, is_proved) =
            Solver::reply(&position, &guess, Ties::Rightmost, budget).unwrap();
        (family.position().to_string(), is_proved)
    };
    assert_eq!(reply(Budget::REPLY), ("___".into(), true));
    assert_eq!(reply(Budget::work(0)), ("__t".into(), false));
}

#[test]
fn the_best_guess_is_the_commonest_letter_that_will_do() {
    let best = |words: &[&str]| solved(&opening(words)).best();
    assert_eq!(best(&["ab", "cz", "dz", "zz"]), Some('z'));
    assert_eq!(best(&["ox"]), Some('o'));
}

#[test]
fn all_64_letters_can_matter() {
    let letters = ('a'..='z').chain('а'..='я').chain('α'..='ζ');
    let position = opening(&letters.map(String::from).collect::<Vec<_>>());
    assert_eq!(
        (solved(&position).lower(), solved(&position).upper()),
        (63, 63)
    );
}

#[test]
fn a_search_that_is_stopped_gives_bounds_and_can_go_on() {
    let position = of_length(BUILT_IN, 7).unwrap();
    let mut solver = Solver::new(&position);
    let early = solver.par_until(&position, || true);
    let proved = solver.par_until(&position, || false);
    assert!(!early.is_proved() && proved.is_proved());
    assert!((early.lower()..=early.upper()).contains(&proved.upper()));
    assert_eq!(proved.upper(), solved(&position).upper());
}

#[test]
fn the_hints_make_par_exactly_on_every_length_of_the_built_in_list() {
    for opening in (1..30).filter_map(|length| of_length(BUILT_IN, length)) {
        let mut solver = Solver::new(&opening);
        let par = solver.par(&opening, Budget::REPLY);
        assert!(par.is_proved(), "{opening:?}");
        let host = Host::Perfect(Ties::Rightmost);
        let mut game = Game::new(opening, host, par.upper() + 1).unwrap();
        while game.status() == Status::Open {
            let best = solver.par(game.position(), Budget::REPLY).best();
            game.play(&Guess::Letter(best.unwrap())).unwrap();
        }
        assert_eq!((game.status(), game.misses()), (Status::Won, par.upper()));
    }
}

fn published(name: &str) -> PathBuf {
    let folder = std::env::var_os("HANGMAN_TEST_DATA").expect("HANGMAN_TEST_DATA names a folder");
    Path::new(&folder).join(name)
}

fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[test]
#[ignore = "needs HANGMAN_TEST_DATA, and Debian's wamerican and wamerican-insane"]
fn another_solvers_values_are_reproduced() {
    let lists = HashMap::from([
        ("wamerican", read("/usr/share/dict/american-english")),
        (
            "wamerican-insane",
            read("/usr/share/dict/american-english-insane"),
        ),
        (
            "nifty-dictionary.txt",
            read(published("wordlists/nifty-dictionary.txt")),
        ),
        ("hard-3", read(published("solver/hard-3.txt"))),
        ("hard-5", read(published("solver/hard-5.txt"))),
    ]);
    let table = read(published("solver/par.tsv"));
    let hard = ["hard-3\t3\t1170\t17", "hard-5\t5\t13075\t14"];
    for row in table.lines().skip(1).chain(hard) {
        let (list, numbers) = row.split_once('\t').unwrap();
        let numbers: Vec<_> = numbers
            .split('\t')
            .map(|it| it.parse::<u64>().unwrap())
            .collect();
        let position = of_length(&lists[list], numbers[0] as usize).unwrap();
        let par = solved(&position);
        let found = [position.words().len() as u64, par.lower(), par.upper()];
        assert_eq!(found, [numbers[1], numbers[2], numbers[2]], "{row}");
    }
}
