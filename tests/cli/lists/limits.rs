use std::fs::File;
use std::io::{self, Cursor, Read, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{entries, report, run};
use crate::support::Home;

const FILE_LIMIT: u64 = 128 << 20;

pub fn archive(name: &str, mut contents: impl Read) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let quick = SimpleFileOptions::default().compression_level(Some(1));
    writer.start_file("mimetype", quick).unwrap();
    writer
        .write_all(b"application/vnd.oasis.opendocument.spreadsheet")
        .unwrap();
    writer.start_file("META-INF/manifest.xml", quick).unwrap();
    writer.start_file("_rels/.rels", quick).unwrap();
    write!(
        writer,
        "<Relationship Type='/officeDocument' Target='{name}'/>"
    )
    .unwrap();
    writer.start_file(name, quick).unwrap();
    io::copy(&mut contents, &mut writer).unwrap();
    writer.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    workbook(&format!("<table:table>{rows}</table:table>"))
}

pub fn workbook(tables: &str) -> Vec<u8> {
    let content = format!(
        "<document-content><body><spreadsheet>{tables}</spreadsheet></body></document-content>"
    );
    archive("content.xml", content.as_bytes())
}

#[test]
fn a_file_past_128_mib_is_refused() {
    let home = Home::new();
    let file = File::create(home.path().join("a.txt")).unwrap();
    file.set_len(FILE_LIMIT + 1).unwrap();
    home.run("check a.txt", "").fails(2, "limit of 128 MiB");
    if cfg!(unix) {
        home.run("check /dev/zero", "").fails(2, "limit of 128 MiB");
    }
}

#[test]
fn a_workbook_is_measured_unpacked() {
    let large = archive("content.xml", io::repeat(b' ').take(FILE_LIMIT + 1));
    run("a.ods", large).fails(2, "once unpacked: it is larger than the limit of 128 MiB");
}

#[test]
fn a_repeated_cell_counts_each_time() {
    let block = |rows, columns, text: &str| {
        format!(
            "<table:table-row table:number-rows-repeated='{rows}'>\
         <table:table-cell table:number-columns-repeated='{columns}'>{text}</table:table-cell>\
         </table:table-row>"
        )
    };
    let far_apart = block(1, 1000, "a") + &block(1_000_000, 1, "") + &block(1, 1, "a");
    for rows in [block(4_000_000_000_u32, 4_000_000_000_u32, "a"), far_apart] {
        run("a.ods", ods(&rows)).fails(2, "limit of 16000000 entries or cells");
    }
    run("a.ods", ods(&block(1000, 1000, &"a".repeat(1000)))).fails(2, "limit of 384 MiB");
}

#[test]
fn a_title_or_a_merged_cell_counts_for_each_of_its_rows() {
    let long = "a".repeat(1 << 20);
    let entries = "<e><o>cat</o></e>".repeat(400);
    let kvtml = format!("<kvtml title='{long}'>{entries}</kvtml>");
    run("a.kvtml", kvtml).fails(2, "limit of 384 MiB");

    let row = |cell: &str| format!("<w:tr><w:tc>{cell}</w:tc></w:tr>");
    let first = row(&format!("<w:p><w:t>{long}</w:t></w:p>"));
    let rows = first + &row("<w:vMerge/><w:p/>").repeat(400);
    run("a.docx", archive("word/document.xml", rows.as_bytes())).fails(2, "limit of 384 MiB");
}

#[test]
fn a_refusal_names_the_format_and_the_way_round_it() {
    let odt = archive("content.xml", &b"<office:text>cat</office:text>"[..]);
    for (file, format) in [
        (archive("ppt/presentation.xml", &b"cat"[..]), "PowerPoint"),
        (odt, ".odt"),
        (b"%PDF-1.7".into(), "PDF"),
    ] {
        let refusal =
            format!("this {format} document cannot be read as a word list; copy its text");
        run("a", file).fails(2, &refusal);
    }
    run("a.apkg", archive("collection.anki2", &b"cat"[..])).fails(2, "\"Notes in Plain Text\"");
    run("a.zip", archive("a.txt", &b"cat"[..])).fails(2, "not a spreadsheet");
}

#[test]
fn an_entry_has_at_most_200_characters() {
    let [longest, long] = [200, 201].map(|length| "å".repeat(length));
    let read = report("a.txt", format!("{longest}\n{long}\n"));
    assert_eq!(
        (entries(&read), &read["skipped"][0]["line"]),
        (longest, &2.into())
    );
    run("a.txt", "a".repeat(1 << 20)).fails(2, "limit of 200 characters");
}

#[test]
fn a_long_hint_is_cut_with_a_note() {
    let file = format!("word,hint\ncat,{}\n", "a".repeat(501));
    assert_eq!(
        entries(&report("a.csv", &file)),
        format!("cat||{}…", "a".repeat(500))
    );
    run("a.csv", &file).says("the category on line 2 is too long, and is cut");
}

#[test]
fn nesting_stops_at_32_levels() {
    let json = |depth| format!("{}\"cat\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(entries(&report("a.json", json(32))), "cat");
    let xml = "<a>".repeat(100_000);
    for deep in [
        json(33).into(),
        json(100_000).into(),
        format!("<kvtml>{xml}").into(),
        ods(&xml),
    ] {
        run("deep", deep).fails(2, "limit of 32 levels");
    }
}

#[test]
fn a_declared_entity_is_neither_expanded_nor_opened() {
    for declaration in ["'cat'", "SYSTEM 'other.txt'"] {
        let file = format!(
            "<!DOCTYPE kvtml [<!ENTITY x {declaration}>]>\n<kvtml><e><o>&x;</o></e></kvtml>"
        );
        let home = Home::with("a.kvtml", file);
        home.write("other.txt", "cat");
        home.run("check a.kvtml", "")
            .fails(2, "it declares entities");
    }
}
