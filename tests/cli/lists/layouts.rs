//! Stating a layout, and being offered another.

use std::fs;

use super::cases::check;
use super::{assert_reads, entries, notes, report, run};
use crate::support::{Home, fixture};

#[test]
fn flags_state_any_layout() {
    for (flags, file, expected) in [
        ("--separator -", "t-shirt\nx-ray\n", "t||shirt / x||ray"),
        ("--separator \\x24", "ko$cow\n", "ko||cow"),
        (
            "--separator after-word",
            "der Hund the dog\nschnell fast\n",
            "der Hund||the dog / schnell||fast",
        ),
        ("--separator none", "hund - dog\n", "hund - dog"),
        (
            "--separator @@ --card-separator %",
            "ko@@cow%kat@@cat",
            "ko||cow / kat||cat",
        ),
        (
            "--card-separator 2",
            "ko\ncow\nkat\ncat\n",
            "ko||cow / kat||cat",
        ),
        (
            "--card-separator blank --separator tab",
            "ko\tcow\nmoos\n\nkat\tcat\n",
            "ko||cow, moos / kat||cat",
        ),
        (
            "--columns text,hint,text,hint",
            "ko,cow,kat,cat\nand,duck\n",
            "ko||cow / and||duck / kat||cat",
        ),
        (
            "--columns category,hint,text,hint,text",
            "Dyr,cow,ko,cat,kat\n",
            "ko|Dyr|cow / kat|Dyr|cat",
        ),
        ("--columns text,hint,hint", "ko,cow,moos\n", "ko||cow, moos"),
        (
            "--columns text,mark,hint",
            "ko,køer,cow\n",
            "ko||cow (køer)",
        ),
        (
            "--columns rows",
            "dyr,ko,kat\nmad,ost\n",
            "ko|dyr / kat|dyr / ost|mad",
        ),
        (
            "--columns headings,text,hint",
            "dyr\nko,cow\nmad\nost,cheese\n",
            "ko|dyr|cow / ost|mad|cheese",
        ),
        (
            "--columns continued,text,hint",
            "ko,cow\nmoos\nkat,cat\n",
            "ko||cow; moos / kat||cat",
        ),
        (
            "--columns no-header,text,hint",
            "word,hint\nko,cow\n",
            "word||hint / ko||cow",
        ),
        (
            "--columns sections,text",
            "Pets\ncat\ndog\n\nFruit\nfig\npear\n",
            "cat|Pets / dog|Pets / fig|Fruit / pear|Fruit",
        ),
        ("--columns hint,text", r#"{"ko": "cow"}"#, "cow||ko"),
    ] {
        assert_reads(&format!("a.txt {flags}"), &[(file, expected)]);
    }
}

#[test]
fn a_sheet_is_chosen_by_its_name_or_number() {
    let book = fs::read(fixture("lists/sheets.xlsx")).unwrap();
    assert_eq!(
        entries(&report("a --sheet mad", &book)),
        "æble||apple / rødgrød"
    );
    assert_eq!(entries(&report("a --sheet 3", &book)), "secret");
    run("a --sheet Fisk", &book).fails(2, "choose from Dyr, Mad, Marks");
}

#[test]
fn doubt_is_said_and_each_alternative_gives_other_entries() {
    let file = "perro, chien\ngato, matou\nvaca, vache\n";
    assert!(notes("a.txt", file).contains("use --columns lines"));
    assert_eq!(
        report("a.txt", "t-shirt\ncat\ndog\n")["alternatives"],
        serde_json::json!([])
    );

    for file in [file, "chien (dog)\nchat (cat)\n"] {
        let (home, first) = (Home::with("a.txt", file), report("a.txt --lang da", file));
        let others = first["alternatives"].as_array().unwrap();
        let others: Vec<_> = others
            .iter()
            .map(|other| check(&home, "a.txt", &other["args"]))
            .collect();
        assert!(
            (1..=3).contains(&others.len()) && others.iter().all(|other| other["language"] == "da")
        );
        let readings = others
            .iter()
            .chain([&first])
            .map(entries)
            .collect::<std::collections::BTreeSet<_>>();
        assert_eq!(readings.len(), others.len() + 1, "{file:?}");
    }
}

#[test]
fn one_odd_row_never_changes_how_the_others_are_read() {
    let words = [
        ("perro", "dog"),
        ("gato", "cat"),
        ("casa", "house"),
        ("año", "year"),
        ("sol", "sun"),
    ];
    for between in [",", ";", "\t", " - ", ", ", ": "] {
        for odd in [
            "x,y,z,w",
            "a\tb",
            "uno; dos",
            "\"open",
            "solo",
            "a - b - c",
            "front,back",
        ] {
            for at in 1..=words.len() {
                let mut lines =
                    Vec::from(words.map(|(word, hint)| format!("{word}{between}{hint}")));
                lines.insert(at, odd.into());
                let read = format!(" / {} / ", entries(&report("a.txt", lines.join("\n"))));
                assert!(
                    words
                        .iter()
                        .all(|(word, hint)| read.contains(&format!(" / {word}||{hint} / "))),
                    "{lines:?}: {read}"
                );
            }
        }
    }
}

#[test]
fn the_cells_tell_of_headings_and_headers() {
    assert_reads(
        "a.txt",
        &[
            (
                "Unit 1\ncat, dog, cow\nUnit 2\nred, tan, blue, pink\n",
                "cat|Unit 1 / dog|Unit 1 / cow|Unit 1 / red|Unit 2 / tan|Unit 2 / blue|Unit 2 / pink|Unit 2",
            ),
            (
                "food\npain - bread\n\nschool\nstylo - pen\nlivre - book\n",
                "pain|food|bread / stylo|school|pen / livre|school|book",
            ),
            (
                "Swahili,Yoruba\nmbwa,aja\npaka,ologbo\n",
                "mbwa||aja / paka||ologbo",
            ),
            ("dog-собака\ncat-кошка\n", "dog||собака / cat||кошка"),
        ],
    );
}
