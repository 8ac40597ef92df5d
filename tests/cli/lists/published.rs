//! Lists that other people made, which are not part of this repository.

use std::fs;

use crate::support::{Home, published};

#[test]
#[ignore = "needs the published lists in HANGMAN_TEST_DATA"]
fn published_lists_read_as_expected() {
    let table = fs::read_to_string(published("wordlists/EXPECTED.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let (name, records) = (cells[0], cells[1].parse::<usize>().unwrap());
        let file = fs::read(published("wordlists").join(name)).unwrap();
        let report = super::report("list", file);

        let [entries, skipped] = ["entries", "skipped"].map(|key| report[key].as_array().unwrap());
        let duplicates = report["duplicates"].as_u64().unwrap() as usize;
        assert_eq!(
            entries.len() + duplicates + skipped.len(),
            records,
            "{name}"
        );
        assert!(skipped.len() * 50 <= records, "{name}");
        let is_expected = |entry: &serde_json::Value| {
            let mut parts = ["text", "category", "hint"].into_iter().zip(&cells[2..]);
            parts.all(|(part, &cell)| cell.is_empty() || entry[part] == cell)
        };
        assert!(entries.iter().any(is_expected), "{row}");
    }
}

#[test]
#[ignore = "needs Debian's wamerican, wdanish, wngerman, wspanish, wfrench and hunspell-el"]
fn debians_dictionaries_play_unchanged() {
    for (file, language) in [
        ("dict/american-english", "English"),
        ("dict/danish", "Danish"),
        ("dict/ngerman", "German"),
        ("dict/spanish", "Spanish"),
        ("dict/french", "French"),
        ("hunspell/el_GR.dic", "Greek"),
    ] {
        let home = Home::new();
        let check = home.play(&format!("check /usr/share/{file}"), "");
        check
            .says(&format!("Language:   {language}"))
            .says("Skipped:    0\n");

        let letters = check.values("Letters:    ")[0].chars();
        let guesses: String = letters.flat_map(|letter| [' ', letter]).collect();
        let game = home.play(
            &format!("/usr/share/{file} --length 7"),
            &format!("64{guesses}"),
        );
        game.says("Congratulations, you win the game");
    }
}
