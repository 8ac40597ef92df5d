use encoding_rs::{
    ISO_8859_7, KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    WINDOWS_1254,
};

use super::{entries, notes, report, run};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn an_editors_bytes_do_not_become_letters() {
    let files: [(Vec<u8>, &str); 8] = [
        ("bål\nøre".into(), "UTF-8"),
        ("\u{feff}bål\r\nøre\r\n".into(), "UTF-8"),
        ("bål\røre\r\x1a".into(), "UTF-8"),
        ("bål\u{2028}øre".into(), "UTF-8"),
        ("ba\u{30a}l\u{a0}\nø\u{ad}re\u{200b}\n".into(), "UTF-8"),
        (utf16("\u{feff}bål\r\nøre", u16::to_le_bytes), "UTF-16LE"),
        (utf16("\u{feff}bål\r\nøre", u16::to_be_bytes), "UTF-16BE"),
        (b"b\xe5l\r\n\xf8re\r\n".into(), "windows-1252"),
    ];
    for (file, encoding) in files {
        let report = report("a.txt", &file);
        assert_eq!(entries(&report), "bål / øre", "{file:?}");
        assert_eq!(report["encoding"], encoding, "{file:?}");
    }
}

#[test]
fn the_code_page_of_a_few_words_is_guessed_and_named() {
    for (words, encoding) in [
        ("æble rød blå", WINDOWS_1252),
        ("año niño", WINDOWS_1252),
        ("Größe Bär", WINDOWS_1252),
        ("Άνοιξη γάτα θάλασσα βιβλίο", WINDOWS_1253),
        ("Άνοιξη γάτα θάλασσα βιβλίο", ISO_8859_7),
        ("kuş ağaç ışık çiçek öğretmen", WINDOWS_1254),
        ("собака школа молоко", WINDOWS_1251),
        ("собака школа молоко", KOI8_R),
        ("żółw źrebię łoś gęś książka", WINDOWS_1250),
    ] {
        let file = encoding.encode(&words.replace(' ', "\n")).0.into_owned();
        assert_eq!(entries(&report("a.txt", &file)), words.replace(' ', " / "));
        assert!(notes("a.txt", &file).contains("if letters look wrong, use --encoding"));
    }
}

#[test]
fn a_stated_encoding_is_believed() {
    assert_eq!(
        entries(&report("a.txt --encoding latin-2", b"\xe8aj\n")),
        "čaj"
    );
    let mac = MACINTOSH.encode("æble\nblå").0;
    assert_eq!(
        entries(&report("a.txt --encoding macintosh", mac)),
        "æble / blå"
    );
    let unmarked = utf16("bål\nøre", u16::to_le_bytes);
    run("a.txt", &unmarked).fails(2, "--encoding");
    assert_eq!(
        entries(&report("a.txt --encoding utf-16le", unmarked)),
        "bål / øre"
    );
    run("a.txt --encoding utf-8", b"b\xe5l\n").fails(2, "--encoding");
    assert!(
        run("a.txt --encoding morse", "a")
            .err
            .contains("unknown encoding")
    );
}

#[test]
fn in_a_stated_encoding_one_damaged_line_spoils_only_itself() {
    let report = report(
        "a.txt --encoding utf-8",
        ["bål\nøre\n".as_bytes(), b"\xe6ble\n"].concat(),
    );
    assert_eq!(entries(&report), "bål / øre");
    assert_eq!(report["skipped"][0]["line"], 3);
}
