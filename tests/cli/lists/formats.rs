use std::fs;

use super::{assert_reads, entries, notes, report, run};
use crate::support::{Home, fixture};

const GLOSSARY: &str =
    "bjørn|Dyr|bear / blå hval|Dyr|blue whale, the largest / æble|Mad|apple / rødgrød|Mad";
const WORDS: &str = "bjørn / blå hval / æble / rødgrød";

/// One list in every format, with the name of the format and what it can hold.
const FIXTURES: [(&str, &str, &str); 17] = [
    ("anki.txt", "anki", GLOSSARY),
    ("glossary.csv", "csv", GLOSSARY),
    ("glossary.json", "json", GLOSSARY),
    ("glossary.tsv", "tsv", GLOSSARY),
    ("headerless.csv", "csv", GLOSSARY),
    ("merged.xlsx", "xlsx", GLOSSARY),
    ("outline.txt", "pairs", GLOSSARY),
    ("plain.txt", "plain", WORDS),
    (
        "puzzles.txt",
        "course puzzles",
        "bjørn|Dyr / blå hval|Dyr / æble|Mad / rødgrød|Mad",
    ),
    (
        "quizlet.txt",
        "tsv",
        "bjørn||bear / blå hval||blue whale, the largest / æble||apple / rødgrød",
    ),
    ("notes.md", "markdown", GLOSSARY),
    ("sheets.ods", "ods", GLOSSARY),
    ("sheets.xls", "xls", GLOSSARY),
    ("sheets.xlsx", "xlsx", GLOSSARY),
    ("stems.dic", "hunspell", WORDS),
    ("version-1.kvtml", "kvtml", GLOSSARY),
    ("version-2.kvtml", "kvtml", GLOSSARY),
];

fn load(name: &str) -> Vec<u8> {
    fs::read(fixture("lists").join(name)).unwrap()
}

#[test]
fn every_format_is_told_by_its_content() {
    for (name, format, expected) in FIXTURES {
        let report = report("nameless", load(name));
        assert_eq!(entries(&report), expected, "{name}");
        assert_eq!(
            [&report["format"], &report["language"]],
            [format, "da"],
            "{name}"
        );
    }
}

#[test]
fn every_format_plays() {
    for (name, ..) in FIXTURES {
        let game = format!("classic {name} --length 5 --name Ada");
        let run = Home::with(name, load(name)).play(&game, "b j Ø r n");
        run.says("You won").says("The answer is: bjørn");
    }
}

#[test]
fn every_text_format_survives_windows_and_a_chat() {
    for (name, _, expected) in FIXTURES {
        let Ok(text) = String::from_utf8(load(name)) else {
            continue;
        };
        for saved in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            format!("```text\n{text}```\n"),
        ] {
            assert_eq!(entries(&report(name, saved)), expected, "{name}");
        }
    }
}

#[test]
fn a_workbook_says_what_it_leaves_out() {
    let run = run("sheets.ods", load("sheets.ods"));
    run.says("sheet Marks is not read, since it is hidden");
    run.says("sheet Mad: line 100 (stray)");
}

#[test]
fn a_number_on_line_one_is_a_length_or_a_count() {
    assert_reads(
        "a.txt",
        &[
            ("3\ncat\ndog\n", "cat / dog"),
            ("5aalii\nabaca\n", "aalii / abaca"),
            ("4 ALLY BETA\nCOOL\n", "ALLY / BETA / COOL"),
            ("3\nbål\nøre\n", "bål / øre"),
            ("2\nhorse\nox\nmouse\n", "horse / ox / mouse"),
            ("3D\ncat\ndog\n", "3D / cat / dog"),
            ("1\n\"Dyr\" \"kat\"\n", "kat|Dyr"),
        ],
    );
    assert_eq!(notes("a.txt", "3\ncat\ndog\n"), "");
    assert!(notes("a.txt", "2\nhorse\nmouse\n").contains("taken for a count"));
    let mixed = "3\ncat\nhorse\ndog\n";
    assert_eq!(entries(&report("a.txt", mixed)), "cat / dog");
    assert!(notes("a.txt", mixed).contains("line 3 (horse): it is not a word of 3 letters"));
}

#[test]
fn a_puzzle_may_have_any_spacing_and_quotes_of_its_own() {
    assert_reads(
        "a.txt",
        &[
            ("\"Dyr\"\"kat\"\n  \"Dyr\"   \"ko\"  \n", "kat|Dyr / ko|Dyr"),
            ("\"Dyr\"\t\"kat\"\n\"Dyr\"\t\"ko\"\n", "kat|Dyr / ko|Dyr"),
            ("«Film» «Dial \"M\" now»\n", "Dial \"M\" now|Film"),
            ("\"Film\" \"R2-D2, hvor?\"\n", "R2-D2, hvor?|Film"),
        ],
    );
}

#[test]
fn quoted_cells_are_not_taken_for_puzzles() {
    assert_reads(
        "a.txt",
        &[
            ("\"Dial \"\"M\"\"\",film\n", "Dial \"M\"||film"),
            ("\"word\"\t\"hint\"\n\"kat\"\t\"cat\"\n", "kat||cat"),
        ],
    );
    assert!(notes("a.txt", "\"kat\"\t\"cat\"\n").contains("use --columns"));
}

#[test]
fn a_missing_quote_is_named_with_its_file_and_line() {
    let reason = "line 1 (\"Dyr\" \"kat): a closing quote is missing";
    run("a.txt", "\"Dyr\" \"kat\n").fails(2, &format!("a.txt: {reason}"));
    assert!(notes("a.txt", "\"Dyr\" \"kat\n\"Dyr\" \"ko\"\n").contains(reason));

    // In a table, a stray quote stays where it is, and takes no other row with it.
    let table = report("a.csv", "hund,\"dog\nkat,\"cat\"\nko,cow\n");
    assert_eq!(entries(&table), "hund||\"dog / kat||cat / ko||cow");
}

#[test]
fn typed_lists_lose_their_marks_and_keep_their_headings() {
    assert_reads(
        "a.txt",
        &[
            ("1. cat\n2) dog\n(3) polar bear\n", "cat / dog / polar bear"),
            ("1 cat\n2 dog\n3 cow\n", "cat / dog / cow"),
            ("1.\tcat\n2.\tdog\n", "cat / dog"),
            (
                "Pets\n• cat\n• dog\nFruit\n- fig\n",
                "cat|Pets / dog|Pets / fig|Fruit",
            ),
            ("[Pets]\ncat\nFruit:\nfig\n", "cat|Pets / fig|Fruit"),
            (
                "Pets: cat, dog, pet rat\n",
                "cat|Pets / dog|Pets / pet rat|Pets",
            ),
            ("# week 3\ncat\n// later\ndog\n", "cat / dog"),
            ("Spelling for week 3\n\ncat\ndog\n", "cat / dog"),
            ("Word\ncat\ndog\n", "cat / dog"),
            ("cat, dog, polar bear\n", "cat / dog / polar bear"),
        ],
    );
}

#[test]
fn a_typed_word_may_have_its_meaning_beside_it() {
    for between in [" - ", " – ", " = ", "=", ": ", ", ", "; ", "     "] {
        let file = format!("hund{between}dog\nkat{between}cat\n");
        assert_reads("a.txt", &[(&file, "hund||dog / kat||cat")]);
    }
    assert_reads(
        "a.txt",
        &[
            ("hund (dog)\nkat (cat)\n", "hund||dog / kat||cat"),
            (
                "en hund, a dog\nat gå, to walk\n",
                "en hund||a dog / at gå||to walk",
            ),
            (
                "Ugens ord;På engelsk\nhund;dog\nkat;cat\n",
                "hund||dog / kat||cat",
            ),
            (
                "hund - dog, hound\nkat - cat, puss\n",
                "hund||dog, hound / kat||cat, puss",
            ),
            ("hund,dog;kat,cat, puss;", "hund||dog / kat||cat, puss"),
            (
                "hund\tdog<br>hound\nkat\tcat [sound:a.mp3]\n",
                "hund||dog hound / kat||cat",
            ),
            (
                "#html:false\nDer {{c1::Hund::dog}} bellt\t\n",
                "Hund||Der ___ bellt",
            ),
        ],
    );
}

#[test]
fn no_break_spaces_beside_a_separator_are_spaces() {
    for space in ["\u{a0}", "\u{202f}"] {
        let typed = |file: &str| file.replace(' ', space);
        assert_reads(
            "a.txt",
            &[
                (&typed("chien - dog\nchat - cat"), "chien||dog / chat||cat"),
                (&typed("chien : dog\nchat : cat"), "chien||dog / chat||cat"),
                (&typed("chien (dog)\nchat (cat)"), "chien||dog / chat||cat"),
                (
                    &typed("Bêtes : chien, chat, ours"),
                    "chien|Bêtes / chat|Bêtes / ours|Bêtes",
                ),
            ],
        );
    }
}

#[test]
fn punctuation_in_phrases_is_not_taken_for_a_format() {
    for file in [
        "t-shirt\nbaker's\nR2-D2, hvor?",
        "Easy come, easy go\nNo pain, no gain\nBreak a leg\nPiece of cake",
        "Hello, world\nBreak a leg\nPiece of cake",
        "Star Wars: A New Hope\nAlien\nUp",
        "101 Dalmatians\n12 Monkeys\n1,000 miles",
        "-ing\n-ed\n-ly",
        "word\nwork\nworm",
    ] {
        assert_reads("a.txt", &[(file, &file.replace('\n', " / "))]);
    }
}

#[test]
fn json_comes_in_many_shapes() {
    assert_reads(
        "a.txt",
        &[
            (r#"["cat", "dog"]"#, "cat / dog"),
            (r#"{"version": "1", "words": ["cat"]}"#, "cat"),
            (
                r#"{"Pets": ["cat"], "Pets": ["dog"]}"#,
                "cat|Pets / dog|Pets",
            ),
            (r#"{"categories": {"Pets": ["cat"]}}"#, "cat|Pets"),
            (r#"[{"category": "Pets", "words": ["cat"]}]"#, "cat|Pets"),
            (
                r#"[{"Hint": "purrs", "word": "cat", "tags": ["x"]}]"#,
                "cat||purrs",
            ),
            (r#"[{"id": "a1", "da": "kat", "en": "cat"}]"#, "kat||cat"),
            (r#"{"kat": "cat", "word": "ord"}"#, "kat||cat / word||ord"),
            (r#"{"Dyr": {"kat": "cat"}}"#, "kat|Dyr|cat"),
            (r#"{"kat": {"hint": "cat"}}"#, "kat||cat"),
            (r#"[["kat", "cat"], ["ko", "cow"]]"#, "kat||cat / ko||cow"),
        ],
    );
    run("a.json", "[\n\"cat\",\n7\n]").says("line 3 (7): it is not a string");
    run("a.txt", "[\"cat\",\n]").fails(2, "line 2 column 1");
}

fn word_document(body: &str) -> Vec<u8> {
    let xml = format!("<w:document><w:body>{body}</w:body></w:document>");
    super::limits::archive("word/document.xml", xml.as_bytes())
}

#[test]
fn a_word_document_may_have_paragraphs_or_tables() {
    let paragraph = |properties: &str, text: &str| {
        let runs = text.replace('\t', "</w:t><w:tab/><w:t>");
        format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{runs}</w:t></w:r></w:p>")
    };
    let table = |rows: [[&str; 2]; 2]| {
        let cell = |text: &str| format!("<w:tc>{}</w:tc>", paragraph("", text));
        let rows = rows.map(|row| format!("<w:tr>{}</w:tr>", row.map(cell).concat()));
        format!("<w:tbl>{}</w:tbl>", rows.concat())
    };
    let heading = paragraph("<w:pStyle w:val='Heading1'/>", "Food &amp; drink");
    let items = ["pain\t\tbread", "lait - milk"].map(|text| paragraph("<w:numPr/>", text));
    for body in [
        items.concat(),
        table([["pain", "bread"], ["lait", "milk"]]),
        table([["pain: bread", "lait: milk"], ["", ""]]),
    ] {
        let report = report("a.docx", word_document(&(heading.clone() + &body)));
        let expected = "pain|Food & drink|bread / lait|Food & drink|milk";
        assert_eq!(
            (entries(&report).as_str(), &report["format"]),
            (expected, &"docx".into()),
            "{body}"
        );
    }
}

#[test]
fn a_merged_cell_holds_for_each_of_its_rows_and_hidden_text_is_named() {
    let cell = |merge: &str, text: &str| {
        format!("<w:tc>{merge}<w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>")
    };
    let first = cell("", "la macchina") + &cell("<w:vMerge w:val='restart'/>", "car");
    let second = cell("", "l'auto") + &cell("<w:vMerge/>", "");
    let hidden = "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>la luna</w:t></w:r></w:p>";
    let body = format!("<w:tbl><w:tr>{first}</w:tr><w:tr>{second}</w:tr></w:tbl>{hidden}");
    let report = report("a.docx", word_document(&body));
    assert_eq!(entries(&report), "la macchina||car / l'auto||car");
    assert_eq!(report["skipped"][0]["reason"], "it is hidden text");
}
