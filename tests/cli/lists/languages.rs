use super::{entries, notes, report, run};
use crate::support::Home;

#[test]
fn the_language_is_told_from_the_letters() {
    for (code, words) in [
        ("en", "cat dog"),
        ("en", "café naïve cat dog"),
        (
            "en",
            "piñata jalapeño smörgåsbord table chair window garden",
        ),
        ("en", "cat dog horse λόγος"),
        ("da", "bål"),
        ("da", "æble kat"),
        ("de", "Größe"),
        ("de", "Bär Löwe Hund"),
        ("sv", "häst får"),
        (
            "fi",
            "kissa koira hevonen leipä järvi pöytä ystävä päivä yö kesä",
        ),
        ("es", "año"),
        ("fr", "école chien chat garçon"),
        ("tr", "kuş ışık"),
        ("el", "λόγος Σεισµός γάτα wifi"),
        ("ru", "ёж кот"),
        ("ru", "город дом кот мама папа школа книга вода молоко"),
        ("pl", "żółw kot źrebię pies łoś"),
        ("uk", "кіт їжак риба"),
        ("sr", "ћерка кућа"),
        ("cs", "kočka pes řeka"),
        ("hu", "kutya könyv tűz"),
        ("ca", "cançó gos cafè"),
        ("la", "rēx amō puella"),
        ("ar", "كتاب مَدْرَسَة أسد"),
        ("el", "ἀγαθός ἄγαν ἡμέρα ᾠδή"),
        ("und", "қала кітап су"),
    ] {
        assert_eq!(
            report("a.txt", words.replace(' ', "\n"))["language"],
            code,
            "{words}"
        );
    }
}

#[test]
fn the_option_beats_the_file_and_the_file_beats_the_letters() {
    let file = "# language: nb\nbål\n";
    assert_eq!(report("a.txt", file)["language"], "nb");
    assert_eq!(report("a.txt --lang sv", file)["language"], "sv");
    assert_eq!(
        report("a.txt", "# language: Italian\ncaffè\n")["language"],
        "it"
    );
    assert_eq!(report("a.txt", "# language: en\nγάτα\n")["language"], "el");
}

#[test]
fn a_game_names_a_language_that_it_chose() {
    assert!(notes("a.txt", "bål").contains("the language is Danish, going by its letters"));
    assert!(notes("a.txt", "қала").contains("(абвгдежзийклмнопрстуфхцчшщъыьэюяқ)"));
    assert_eq!(notes("a.txt", "cat") + &notes("a.txt --lang da", "bål"), "");
}

#[test]
fn an_entry_that_cannot_be_won_is_skipped() {
    let report = report("a.txt --lang en", "cat\nγάτα\n1984\n");
    assert_eq!(entries(&report), "cat");
    let reasons = [0, 1].map(|index| &report["skipped"][index]["reason"]);
    assert_eq!(
        reasons,
        [
            "γ is a Greek letter and not in the English alphabet",
            "there is no letter in it"
        ]
    );
}

#[test]
fn an_alphabet_has_at_most_64_letters() {
    let file = |letters| ('一'..).take(letters).collect::<String>();
    assert_eq!(report("a.txt", file(64))["language"], "und");
    run("a.txt", file(65)).fails(2, "at most 64");
}

/// The outline after each guess of a classic game on one word, which the guesses win.
fn outlines(options: &str, word: &str, guesses: &str) -> Vec<String> {
    let game = format!("classic a.txt --name Ada {options}");
    let run = Home::with("a.txt", word).play(&game, guesses);
    run.says("You won").says(&format!("The answer is: {word}"));
    run.values("Puzzle: ")
        .into_iter()
        .map(String::from)
        .collect()
}

#[test]
fn each_language_has_its_own_idea_of_one_letter() {
    for (options, word, guesses, expected) in [
        ("", "bål", "a b å l", ["___", "___"]),
        ("", "año", "n a ñ o", ["___", "___"]),
        ("--lang en", "café", "e c a f", ["____", "___é"]),
        ("", "λόγος", "ο λ γ σ", ["_____", "_ό_ο_"]),
        ("", "Anna", "a n", ["____", "A__a"]),
        ("", "Σεισμός", "σ ε ι μ ο", ["_______", "Σ__σ__ς"]),
        ("", "Größe", "ß g r ö e", ["_____", "___ß_"]),
        ("", "Işık", "ı ş k", ["____", "I_ı_"]),
        ("", "żółw", "Ż ó ł w", ["____", "ż___"]),
        ("", "t-shirt", "t s h i r", ["_-_____", "t-____t"]),
        ("", "baker's", "s b a k e r", ["_____'_", "_____'s"]),
        (
            "",
            "R2-D2, hvor?",
            "r d h v o",
            ["_2-_2, ____?", "R2-_2, ___r?"],
        ),
    ] {
        assert_eq!(outlines(options, word, guesses)[..2], expected);
    }
}

#[test]
fn a_letter_is_the_same_in_both_cases() {
    let run = Home::with("a.txt", "\"Mad\" \"øl\"").play("a.txt --name Ada", "Ø ø l");
    run.says("was given before")
        .says("You won with 100.0 points");
    let has_it = run
        .values("Letters: ")
        .into_iter()
        .map(|letters| letters.contains('ø'));
    assert!(has_it.take(2).eq([true, false]));
}

#[test]
fn strict_accents_are_letters_of_their_own() {
    let strict = |options, word, guesses| {
        outlines(&format!("--strict-accents {options}"), word, guesses)[1].clone()
    };
    assert_eq!(strict("", "λόγος", "ο ό λ γ σ"), "___ο_");
    assert_eq!(strict("--lang en", "Élise", "e é l i s"), "____e");
    assert_eq!(strict("--lang ro", "ţară", "ț a r ă"), "ţ___");
    run("a.txt --strict-accents --lang vi", "mèo").fails(2, "with strict accents");
}

#[test]
fn every_language_is_a_header_by_its_name() {
    let alphabets = evil_hangman::Alphabet::built_in();
    assert!(alphabets.len() >= 30);
    for alphabet in &alphabets[1..] {
        let word = String::from_iter(alphabet.letters());
        let report = report(
            "a.csv",
            format!("{},English\n{word},all\n", alphabet.name()),
        );
        assert_eq!(
            (entries(&report), &report["language"]),
            (format!("{word}||all"), &alphabet.code().into())
        );
    }
}

#[test]
fn a_built_in_list_can_have_strict_accents() {
    let game = Home::new().run("classic --lang fr --strict-accents --name Ada", "");
    assert!(game.values("Letters: ")[0].contains('é'), "{game:?}");
}
