//! Properties that hold for every reader. `tests/cli/lists` has the examples.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rules::Shape;
use unicode_normalization::is_nfc;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use foldhash::HashSet;

use super::read::grid::Cut;
use super::*;
use rules::Alphabet;

/// Bytes that mean something to some reader.
const TOKENS: &str = "\" \"\" , ; \t | \n \r : - # [ ] { } < > / & 1 0 99999999999 4294967295 \\ \
    ( ) \0 \x1b \u{202e} \u{301} \u{feff} “ é ß İ ς 語 word hint category sep= {{c1:: }} _x &#0;";

/// A file of each format.
fn fixtures() -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/lists");
    let files = fs::read_dir(folder)
        .unwrap()
        .map(Result::unwrap)
        .filter(|file| file.path().is_file());
    let read = |file: fs::DirEntry| {
        (
            file.file_name().into_string().unwrap(),
            fs::read(file.path()).unwrap(),
        )
    };
    let mut fixtures: Vec<_> = files.map(read).collect();
    fixtures.sort();
    fixtures
}

fn token() -> impl Strategy<Value = Vec<u8>> {
    let tokens = TOKENS.split(' ').chain([" "]).map(Vec::from);
    prop_oneof![4 => select(tokens.collect::<Vec<_>>()), 1 => any::<u8>().prop_map(|byte| vec![byte])]
}

/// A place, how many bytes to take out there, and what to put in.
type Edit = (Index, usize, Vec<u8>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec((any::<Index>(), 0..4_usize, token()), 1..6)
}

fn edited(mut bytes: Vec<u8>, edits: &[Edit]) -> Vec<u8> {
    for (place, removed, inserted) in edits {
        let start = place.index(bytes.len() + 1);
        let end = (start + removed).min(bytes.len());
        bytes.splice(start..end, inserted.iter().copied());
    }
    bytes
}

/// Edits one file of an archive, since the checksum would catch an edit from outside.
fn edited_within(archive: Vec<u8>, part: Index, edits: &[Edit]) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let chosen = part.index(archive.len());
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        let edits = if index == chosen { edits } else { &[] };
        writer.start_file(file.name().unwrap(), stored).unwrap();
        writer.write_all(&edited(bytes, edits)).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn options() -> impl Strategy<Value = ReadOptions> {
    let columns = [
        "categories",
        "words",
        "lines",
        "header,hint,text",
        "text",
        "rows",
        "continued,text,hint,text",
    ];
    let columns = prop::option::weighted(0.2, select(columns.to_vec()));
    let language = prop::option::weighted(0.2, select(Alphabet::built_in()));
    (columns, language, prop::bool::weighted(0.1)).prop_map(
        |(columns, language, skip_capitalised)| ReadOptions {
            language,
            columns: columns.map(|columns| columns.parse().unwrap()),
            skip_capitalised,
            strict_accents: skip_capitalised,
            ..ReadOptions::default()
        },
    )
}

/// A file is refused in one safe line, or it keeps all that a [`WordList`] promises.
fn check(name: &str, bytes: Vec<u8>, options: &ReadOptions) {
    let is_safe = |text: &str| output::printable(text) == text;
    let list = match WordList::parse(name, bytes, options) {
        Ok(list) => list,
        Err(error) => {
            let message = format!("{error:#}");
            return assert!(
                message.starts_with(name) && is_safe(&message),
                "{message:?}"
            );
        }
    };
    assert!(!list.entries().is_empty());
    for entry in list.entries() {
        assert!(Shape::of(list.alphabet(), entry.text).is_ok(), "{entry:?}");
        assert!(entry.text.chars().count() <= limits::ENTRY_CHARS);
        for text in [Some(entry.text), entry.category, entry.meaning]
            .into_iter()
            .flatten()
        {
            assert!(
                is_safe(text) && is_nfc(text) && text.trim() == text,
                "{entry:?}"
            );
        }
    }
    let unpacked = WordList::unpack(&list.pack()).unwrap();
    assert_eq!(unpacked.entries(), list.entries());
    assert_eq!(unpacked.alphabet().letters(), list.alphabet().letters());
    assert!(list.notes().iter().all(|note| is_safe(note)));
    assert!(list.report().to_string().split('\n').all(is_safe));
}

fn parsed(text: &str) -> WordList {
    WordList::parse("list", text.into(), &ReadOptions::default()).unwrap()
}

#[test]
fn a_short_list_of_bare_words_is_read_as_it_stands() {
    for text in [
        "ca\nda\ndg\nga",
        "bca\ncad\ngdf\ngee",
        "be\nbg\ncb\nce\ncf\ndh\nee\nfc",
        "først\nhandel\nkærlighed\nloppemarked\nrødbede\nudenad",
        "BESKRIVELSE\nAFSLØRE\nAHORN\nFOSSIL",
    ] {
        assert!(parsed(text).texts().eq(text.lines()), "{text}");
    }
}

#[test]
fn each_listed_form_is_an_answer() {
    for (written, answers) in [
        ("amigo/a", "amigo|amiga"),
        ("el/la profesor/a", "el profesor|la profesora"),
        ("ami(e)", "ami|amie"),
        ("colo(u)r", "color|colour"),
        ("acteur/-trice", "acteur|actrice"),
        ("heureux, -euse", "heureux|heureuse"),
        ("(to) run", "run|to run"),
        ("el niño / la niña", "el niño|la niña"),
        ("der Tisch, -e", "der Tisch"),
        ("begin, start", "begin|start"),
        ("shop; store", "shop|store"),
        ("sing, sang, sung", "sing"),
        ("der Koch, -¨e / die Köchin, -nen", "der Koch|die Köchin"),
        ("to be hungry/thirsty", "to be hungry|to be thirsty|thirsty"),
        (
            "to turn/switch on",
            "to turn/switch on|to turn|switch on|to turn on|to switch on",
        ),
        ("rêver (de [qch])", "rêver"),
        ("gift n.", "gift"),
        ("warten auf +A", "warten auf"),
        ("helfen + Dat.", "helfen"),
        ("auf/stehen", "aufstehen"),
        ("sich an|ziehen", "sich anziehen"),
        ("Merci, mes amis", "Merci, mes amis"),
    ] {
        let list = parsed(&format!("word\tmeaning\n{written}\tthing"));
        let list = WordList::unpack(&list.pack()).unwrap();
        let entry = list.entries()[0];
        assert_eq!(
            [vec![entry.text.into()], entry.term().forms]
                .concat()
                .join("|"),
            answers
        );
        assert_eq!((entry.written, entry.meaning), (written, Some("thing")));
    }
}

#[test]
fn no_word_or_meaning_is_lost() {
    let list = parsed("sie\tshe\nSie\tyou\nwarm\twarm\nBank\nsie\tthey\nBank\tbench\nsie\tshe\n");
    let list = WordList::unpack(&list.pack()).unwrap();
    let found: Vec<_> = list
        .entries()
        .into_iter()
        .map(|entry| (entry.text, entry.meaning))
        .collect();
    let both = Some("she; they");
    assert_eq!(
        found,
        [
            ("sie", both),
            ("Sie", Some("you")),
            ("warm", Some("warm")),
            ("Bank", Some("bench")),
        ]
    );
}

#[test]
fn a_packed_list_turns_round_in_the_alphabet_of_its_meanings() {
    let packed = parsed("dog (n)\tсобака, пёс\ncat\tкошка\ncow\t\n").pack();
    let turned = WordList::unpack(&packed).unwrap().turned().unwrap();
    let entries: Vec<_> = turned
        .entries()
        .into_iter()
        .map(|entry| (entry.text, entry.term().forms, entry.meaning))
        .collect();
    assert_eq!(
        entries,
        [
            ("собака", vec!["пёс".into()], Some("dog (n)")),
            ("кошка", vec![], Some("cat"))
        ]
    );
    assert_eq!(turned.alphabet().code(), "ru");
    assert_ne!(turned.id(), parsed("dog").id());
    assert!(parsed("dog").turned().is_err());
}

#[test]
fn an_alphabet_of_the_first_format_opens_as_it_was() {
    let stored = |language: &str, letters: &str| {
        PackedAlphabet {
            language: language.into(),
            letters: letters.into(),
        }
        .unpack()
        .unwrap()
    };
    assert_eq!(stored("und", "łówż").letters(), ['ł', 'ó', 'w', 'ż']);
    assert_eq!(
        stored("fr", "abcdefghijklmnopqrstuvwxyz").letter("é"),
        Ok('e')
    );
    assert!(is_right_to_left(&stored("und", "אב")) && !is_right_to_left(&Alphabet::english()));
}

#[test]
fn an_article_and_a_gender_are_found_wherever_they_are_written() {
    for (written, article, gender) in [
        ("der Hund, -e", Some("der"), vec![]),
        ("Hund (der)", Some("der"), vec![]),
        ("chien n.m.", None, vec![Gender::Masculine]),
        ("gafas (f pl)", None, vec![Gender::Feminine]),
        (
            "élève (m/f)",
            None,
            vec![Gender::Masculine, Gender::Feminine],
        ),
    ] {
        let term = parsed(&format!("{written}\tthing")).entries()[0].term();
        assert_eq!(
            (term.article.as_deref(), term.genders),
            (article, gender),
            "{written}"
        );
    }
}

#[test]
fn a_clue_is_masked_only_when_it_is_shown() {
    for (word, meaning, clue, question) in [
        ("dog", "Dogs bark", Some("___s bark"), "___s bark"),
        (
            "café",
            "A CAFE has tables",
            Some("A ___ has tables"),
            "A ___ has tables",
        ),
        (
            "la casa",
            "Mi casa es grande",
            Some("Mi ___ es grande"),
            "Mi ___ es grande",
        ),
        (
            "ant",
            "It is not a giant",
            Some("It is not a giant"),
            "It is not a giant",
        ),
        ("hotel", "the hotel", None, "the hotel"),
    ] {
        let packed = parsed(&format!("{word}\t{meaning}")).pack();
        assert_eq!(packed.entries, format!("{word}\t\t{meaning}\n"));
        assert_eq!(masks::clue(meaning, &[word]).as_deref(), clue);
        assert_eq!(masks::question(meaning, &[word]), question);
    }
}

/// A table as people make them: any of a title, a header, numbers, empty cells and short rows.
fn plausible_table() -> impl Strategy<Value = String> {
    let column = prop_oneof![
        Just("[0-9]{1,4}"),
        Just("[a-z]{3,7}"),
        Just("[A-Z][a-zé]{2,5}( [a-z]{2,5}){0,3}"),
        Just("(der|die|m|f|A1|yes|)"),
        Just("([a-z]{3,5})?"),
        Just("[α-ω]{2,5}|[一-龥]{2}"),
    ];
    let names = "Word|Term|Event|Notes|Meaning|Unit|English|Nr|";
    let between = select(&[",", ";", "\t", " - ", ", "]);
    (prop::collection::vec(column, 1..5), between).prop_flat_map(move |(columns, between)| {
        let header = prop::collection::vec(names, 0..=columns.len());
        let rows = prop::collection::vec((columns, 1..12_usize), 1..6);
        ("(Week 3\n\n?)?", header, rows).prop_map(move |(title, header, rows)| {
            let line = |(cells, width): (Vec<String>, usize)| {
                cells[..width.min(cells.len())].join(between)
            };
            let lines = [header.join(between)]
                .into_iter()
                .chain(rows.into_iter().map(line));
            title + &lines.collect::<Vec<_>>().join("\n")
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(2006),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_read_or_refused(
        bytes in prop::collection::vec(any::<u8>(), 0..60),
        start in select(&["", "PK\x03\x04", "<kvtml>", "[", "#html:true\n", "3\n", "\"a\" \""]),
        options in options(),
    ) {
        check("list.dic", [start.as_bytes(), &bytes].concat(), &options);
    }

    #[test]
    fn any_syntax_is_read_or_refused(
        tokens in prop::collection::vec(token(), 0..30),
        options in options(),
    ) {
        check("list.csv", tokens.concat(), &options);
    }

    #[test]
    fn a_plausible_table_is_read_or_refused(table in plausible_table()) {
        check("list.csv", table.into(), &ReadOptions::default());
    }

    #[test]
    fn a_damaged_file_is_read_or_refused(
        (name, bytes) in select(fixtures()),
        edits in edits(),
        options in options(),
    ) {
        check(&name, edited(bytes, &edits), &options);
    }

    #[test]
    fn a_workbook_with_damaged_xml_is_read_or_refused(
        (name, bytes) in select(fixtures().into_iter().filter(|file| file.1.starts_with(b"PK")).collect::<Vec<_>>()),
        part in any::<Index>(),
        edits in edits(),
    ) {
        check(&name, edited_within(bytes, part, &edits), &ReadOptions::default());
    }

    #[test]
    fn a_bare_word_is_read_as_it_is_in_quotes(lines in prop::collection::vec("[a-cAé]{1,18}('s|:|\r)?|# a|", 1..9)) {
        let options = ReadOptions { columns: "no-header,words".parse().ok(), separator: Some(Separator::None), ..ReadOptions::default() };
        let read = |lines: Vec<String>| Some(WordList::parse("list", lines.join("\n").into(), &options).ok()?.pack());
        let quoted = |line: &String| if line.ends_with(char::is_alphabetic) && !line.starts_with('#') { format!("\"{line}\u{ad}\"") } else { line.clone() };
        prop_assert_eq!(read(lines.iter().map(quoted).collect()), read(lines));
    }

    #[test]
    fn passing_over_other_lengths_loses_no_word(
        text in prop_oneof!["([ab][ab -]{0,3}\n){1,9}", "(a[aéœ-]{0,3}\n){1,9}"],
        letters in 1..5_usize,
    ) {
        let options = ReadOptions { columns: "lines".parse().ok(), ..ReadOptions::default() };
        let list = WordList::parse("list", text.into(), &options).unwrap();
        let fits = |text: &&str| Shape::of(list.alphabet(), text) == Ok(Shape::word(letters));
        prop_assert!(list.texts_that_may_have(letters).filter(fits).eq(list.texts().filter(fits)));
    }

    #[test]
    fn what_the_csv_crate_writes_is_read_back(
        rows in prop::collection::vec(["[a-c][a-c,;|\"\n ]{0,5}[a-c\"]"; 3], 1..8),
        separator in select(b",;\t|".to_vec()),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["text", "category", "hint"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let bytes = writer.into_inner().unwrap();

        let text = String::from_utf8(bytes).unwrap();
        let cut = Cut { separator: Separator::Delimiter(separator), ..Cut::default() };
        let mut read: Vec<_> = cut.split_text(&text).map(|row| row.cells).collect();
        prop_assert_eq!(read.split_off(1), rows);
    }

    #[test]
    fn duplicates_are_those_that_a_set_would_find(
        rows in prop::collection::vec(("[ab]{1,2}", "[xy]?"), 1..20),
    ) {
        let lines = rows.iter().map(|(text, category)| format!("\"{category}\" \"{text}\"\n"));
        let file: String = lines.collect();
        let list = WordList::parse("list", file.into(), &ReadOptions::default()).unwrap();
        let mut seen = HashSet::default();
        let expected = rows.iter().filter(|&row| seen.insert(row)).map(|(text, _)| text.as_str());
        prop_assert!(list.entries().iter().map(|entry| entry.text).eq(expected));
    }
}
