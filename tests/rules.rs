//! The library's rules, from outside: letters, families, ties and hosts.

use std::collections::BTreeMap;

use evil_hangman::{
    Alphabet, Cell, Error, Game, Guess, Host, Lexicon, Position, Shape, Status, Ties,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn alphabet(code: &str) -> Alphabet {
    Alphabet::for_language(code).unwrap()
}

/// The blank position of the words that have the first one's shape.
fn position(code: &str, words: &[impl AsRef<str>]) -> Position {
    let shape = Shape::of(&alphabet(code), words[0].as_ref()).unwrap();
    Position::new(&Lexicon::new(&alphabet(code), &shape, words).unwrap())
}

fn played(mut game: Game, letters: &str) -> Game {
    for letter in letters.chars() {
        game.play(&Guess::Letter(letter)).unwrap();
    }
    game
}

fn honest(code: &str, secret: &str, letters: &str) -> Game {
    let game = Game::new(position(code, &[secret]), Host::Honest(secret.into()), 6);
    played(game.unwrap(), letters)
}

fn greedy(code: &str, words: &[&str], ties: Ties, letters: &str) -> Game {
    played(
        Game::new(position(code, words), Host::Greedy(ties), 9).unwrap(),
        letters,
    )
}

fn outline(game: &Game) -> String {
    game.outline().iter().map(Cell::to_string).collect()
}

#[test]
fn each_language_folds_by_its_own_table() {
    for (code, secret, letters, shown) in [
        ("da", "bål", "a", "___"),
        ("da", "idé", "e", "__é"),
        ("es", "año", "n", "___"),
        ("es", "pingüino", "u", "____ü___"),
        ("en", "café", "e", "___é"),
        ("en", "cafe\u{301}", "e", "___é"),
        ("en", "Anna", "a", "A__a"),
        ("en", "R2-D2, hvor?", "r", "R2-_2, ___r?"),
        ("el", "λόγος", "ο", "_ό_ο_"),
        ("el", "Σεισμός", "σ", "Σ__σ__ς"),
        ("el", "\u{b5}ήλο", "Μ", "\u{b5}___"),
        ("de", "Größe", "ßo", "___ß_"),
        ("de", "GRÖẞE", "ß", "___ẞ_"),
        ("fr", "cœur", "e", "__e__"),
        ("tr", "Işık", "ı", "I_ı_"),
        ("tr", "İzmir", "İ", "İ__i_"),
        ("ru", "ёлей", "еи", "__е_"),
        ("ru", "за\u{301}мок", "а", "_а\u{301}___"),
    ] {
        assert_eq!(outline(&honest(code, secret, letters)), shown, "{secret}");
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = honest("da", "bål", "Ø");
    game.play(&Guess::Word("bil".into())).unwrap();
    let mut refusal = |guess| game.play(&guess).unwrap_err();
    assert_eq!(refusal(Guess::Letter('ø')), Error::Repeated);
    assert_eq!(refusal(Guess::Word("B-I-L".into())), Error::Repeated);
    assert_eq!(refusal(Guess::Letter('7')), Error::NotOneLetter);
    assert_eq!(refusal(Guess::Word("42".into())), Error::NoLetters);
    assert!(
        refusal(Guess::Letter('Α'))
            .to_string()
            .contains("a Greek letter")
    );
    assert_eq!((game.turns().len(), game.lives_left()), (2, 4));

    game.play(&Guess::Word("BÅL".into())).unwrap();
    assert_eq!((game.status(), game.points()), (Status::Won, 70.0));
    assert_eq!(game.play(&Guess::Letter('x')).unwrap_err(), Error::GameOver);
}

#[test]
fn another_languages_letter_is_not_a_guess_at_its_lookalike() {
    assert!(matches!(
        alphabet("en").letter("ø"),
        Err(Error::ForeignLetter { .. })
    ));
}

#[test]
fn an_evil_cell_shows_a_spelling_only_if_all_words_agree() {
    let words = ["côté", "Cote", "bête", "fête"];
    assert_eq!(position("fr", &words).words().len(), 3);
    assert_eq!(outline(&greedy("fr", &words, Ties::Rightmost, "e")), "_ê_e");
    assert_eq!(
        outline(&greedy("fr", &["fête", "mère"], Ties::Rightmost, "e")),
        "_e_e"
    );
}

#[test]
fn the_tie_rules_differ_where_they_should() {
    for (words, kept) in [
        (["axxa", "xaax"], ["a__a", "_aa_", "_aa_"]),
        (["axxx", "xxaa"], ["a___", "a___", "__aa"]),
        (["xxxa", "xxxx"], ["____", "____", "____"]),
    ] {
        let rules = [Ties::Rightmost, Ties::FewestFirst, Ties::First];
        assert_eq!(
            rules.map(|ties| outline(&greedy("en", &words, ties, "a"))),
            kept
        );
    }
}

#[test]
fn families_are_right_past_the_64th_cell() {
    let with_b_at = |at| format!("{}b{}", "a".repeat(at), "a".repeat(69 - at));
    let position = position("en", &[with_b_at(1), with_b_at(65), with_b_at(69)]);
    let families = position.families(&Guess::Letter('b')).unwrap();
    assert!(
        families
            .iter()
            .map(|family| family.places())
            .eq([[1], [65], [69]])
    );
}

#[test]
fn a_record_that_contradicts_the_secret_is_refused() {
    let opening = position("en", &["cat", "dog"]);
    assert!(Game::new(opening.clone(), Host::Honest("cow".into()), 6).is_err());
    let mut game = Game::new(opening, Host::Honest("cat".into()), 6).unwrap();
    assert_eq!(
        game.replay(&Guess::Letter('a'), &[]).unwrap_err(),
        Error::NoWordFits
    );
    assert_eq!(
        game.replay(&Guess::Letter('a'), &[1]).unwrap().places(),
        [1]
    );
}

fn mask(word: &str, shown: impl Fn(char) -> bool) -> String {
    let cell = |c: char| {
        if shown(c) || !c.is_alphabetic() {
            c
        } else {
            '_'
        }
    };
    word.chars().map(cell).collect()
}

fn guesses() -> impl Strategy<Value = Vec<Guess>> {
    let letter = prop::char::range('a', 'f').prop_map(Guess::Letter);
    prop::collection::vec(
        prop_oneof![3 => letter, 1 => WORD.prop_map(Guess::Word)],
        0..12,
    )
}

const WORD: &str = "[a-e]{2}-[a-eø]{2}";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2006),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_host_contradicts_what_it_has_shown(
        words in prop::collection::btree_set(WORD, 1..40),
        guesses in guesses(),
        host in 0..3_usize,
    ) {
        let words = Vec::from_iter(words);
        let secret = Host::Honest(words[words.len() / 2].clone());
        let host = [secret, Host::Greedy(Ties::First), Host::Perfect(Ties::Rightmost)][host].clone();
        let mut game = Game::new(position("da", &words), host, 4).unwrap();
        let (mut fitting, mut tried) = (words, String::new());
        for guess in guesses {
            let Ok(missed) = game.play(&guess).map(|reply| reply.is_miss()) else { continue };
            match &guess {
                Guess::Word(named) => fitting.retain(|word| (word == named) != missed),
                _ => {
                    tried += &guess.to_string();
                    fitting.retain(|word| mask(word, |c| tried.contains(c)) == outline(&game));
                }
            }
            prop_assert!(!fitting.is_empty());
            prop_assert_eq!(game.position().words().collect::<Vec<_>>(), fitting.clone());
        }
        prop_assert!(game.answer().is_none_or(|answer| fitting.iter().any(|word| word == answer)));
    }

    #[test]
    fn a_word_counts_once_in_a_sorted_list_as_in_any_other(
        mut words in prop::collection::vec("[abB]{2}", 1..6),
        is_sorted: bool,
    ) {
        if is_sorted {
            words.sort();
        }
        let mut seen = std::collections::HashSet::new();
        let first_spellings = words.iter().filter(|word| seen.insert(word.to_lowercase()));
        prop_assert!(position("en", &words).words().eq(first_spellings));
    }

    #[test]
    fn families_are_the_words_that_share_a_pattern_at_any_length(
        words in (1..40_usize).prop_flat_map(|length| {
            let word = prop::collection::vec(prop_oneof![9 => Just('b'), 1 => Just('a')], length);
            prop::collection::vec(word.prop_map(String::from_iter), 1..30)
        }),
    ) {
        let mut expected = BTreeMap::<String, Vec<&str>>::new();
        for word in &words {
            let family = expected.entry(mask(word, |c| c == 'a')).or_default();
            if !family.contains(&word.as_str()) {
                family.push(word);
            }
        }
        let families = position("en", &words).families(&Guess::Letter('a')).unwrap();
        let positions = families.iter().map(|family| family.position());
        let found = positions.map(|position| (position.to_string(), position.words().collect()));
        prop_assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
    }

    #[test]
    fn a_lexicon_keeps_the_words_that_have_its_shape(
        words in prop::collection::btree_set("[a-c7é-]{2,4}", 0..40),
    ) {
        let fits = |word: &&str| word.chars().count() == 3 && word.chars().all(char::is_alphabetic);
        let words = || std::iter::once("zzz").chain(words.iter().map(String::as_str));
        let kept = position("en", &words().collect::<Vec<_>>());
        prop_assert!(kept.words().eq(words().filter(fits)));
    }

    #[test]
    fn the_greedy_host_keeps_what_a_map_of_patterns_would(
        words in prop::collection::btree_set("[ab]{5}", 1..12),
    ) {
        let mut sizes = BTreeMap::<String, usize>::new();
        for word in &words {
            *sizes.entry(mask(word, |c| c == 'a')).or_default() += 1;
        }
        let revealed = |pattern: &str| pattern.matches('a').count();
        let backwards = |pattern: &str| pattern.chars().rev().collect::<String>();
        let largest = sizes.keys().filter(|&pattern| Some(&sizes[pattern]) == sizes.values().max());
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        for (ties, kept) in [
            (Ties::First, largest.clone().min()),
            (Ties::FewestFirst, largest.clone().min_by_key(|pattern| revealed(pattern))),
            (Ties::Rightmost, largest.max_by_key(|pattern| (5 - revealed(pattern), backwards(pattern)))),
        ] {
            prop_assert_eq!(&outline(&greedy("en", &words, ties, "a")), kept.unwrap());
        }
    }
}
