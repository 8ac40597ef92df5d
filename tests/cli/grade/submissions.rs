//! What `--in` takes, and which program is run.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{STUDENT, grades, run};
use crate::support::Home;

/// Enough to tell a correct student from one whose hits cost a life.
const FLAGS: &str = "grade --preset byu --json --skip largest,keys,random,speed,crash,ending";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each submission's name and verdict.
fn verdicts(home: &Home, paths: &str) -> Vec<String> {
    let mut command = home.command(&format!("{FLAGS} --in {paths} --"));
    let row = |grade: &Value| format!("{}: {}", grade["submission"], grade["verdict"]);
    let grades = grades(&run(command.arg(&*STUDENT)));
    grades
        .iter()
        .map(|grade| row(grade).replace('"', ""))
        .collect()
}

#[test]
fn a_canvas_download_is_split_by_student_zipped_or_not() {
    let own_zip = zip(&[("hw/traits", b"plain"), ("__MACOSX/hw/._traits", b"")]);
    let files: [(&str, &[u8]); 5] = [
        ("ada_1_70_notes.txt", b""),
        ("ada_1_71_traits-2", b"plain"),
        ("bo_LATE_2_72_traits", b"hit-costs"),
        ("cy_3_73_My Work.zip", &own_zip),
        ("di_4_74_broken.zip", b"PK"),
    ];
    let expected = [
        "ada_1: pass",
        "bo_LATE_2: wrong",
        "cy_3: pass",
        "di_4: did-not-build",
    ];
    let home = Home::with("submissions.zip", zip(&files));
    fs::create_dir(home.path().join("unzipped")).unwrap();
    for (name, contents) in files {
        home.write(&format!("unzipped/{name}"), contents);
    }
    for paths in ["submissions.zip", "unzipped", "unzipped/*"] {
        assert_eq!(verdicts(&home, paths), expected, "{paths}");
    }
}

#[test]
fn a_moodle_download_is_split_with_or_without_folders() {
    let own_zip = zip(&[("traits", b"plain")]);
    let download = zip(&[
        ("Ada L_1_assignsubmission_file/traits", b"plain"),
        ("Ada L_1_assignsubmission_onlinetext/onlinetext.html", b""),
        ("Bo_2_assignsubmission_file_traits", b"hit-costs"),
        ("Søren_3_assignsubmission_file_/work.zip", &own_zip),
    ]);
    let home = Home::with("CS1-Hangman-42.zip", download);
    let expected = ["Ada L_1: pass", "Bo_2: wrong", "Søren_3: pass"];
    assert_eq!(verdicts(&home, "CS1-Hangman-42.zip"), expected);
}

#[test]
fn a_zip_that_leaves_its_folder_or_is_too_large_is_not_unpacked() {
    let home = Home::with("ada.zip", zip(&[("traits", b"plain")]));
    home.write("leaves.zip", zip(&[("../../escaped", b"")]));
    let mut huge = zip(&[("traits", b"plain")]);
    let directory = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02");
    let size = directory.unwrap() + 24;
    huge[size..size + 4].copy_from_slice(&501_000_000_u32.to_le_bytes());
    home.write("huge.zip", huge);

    assert_eq!(verdicts(&home, "ada.zip"), ["ada.zip: pass"]);
    home.run("grade --in leaves.zip huge.zip", "")
        .says("../../escaped would be unpacked outside")
        .says("more than 500 MB");
}

#[test]
fn a_bare_name_is_the_submissions_own_program_and_never_the_grader() {
    let home = Home::new();
    for folder in ["empty", "own"] {
        fs::create_dir(home.path().join(folder)).unwrap();
    }
    home.write("own/traits", "hit-costs");
    fs::copy(
        &*STUDENT,
        home.path().join(format!("own/hangman{EXE_SUFFIX}")),
    )
    .unwrap();
    let mut command = home.command(&format!("{FLAGS} --in empty own -- hangman"));
    let grader = Path::new(env!("CARGO_BIN_EXE_hangman"));
    let grades = grades(&run(command.env("PATH", grader.parent().unwrap())));
    assert_eq!(grades[0]["problem"]["stop"], "not-started");
    assert_eq!(grades[0]["score"], 0);
    assert_eq!(grades[1]["failures"][0]["bug"], "hit-costs");
}

#[test]
fn a_build_keeps_its_double_quotes() {
    let home = Home::with("my traits", "plain");
    let copy = if cfg!(windows) { "copy" } else { "cp" };
    let mut command = home.command(&format!("{FLAGS} --build"));
    command.args([&format!(r#"{copy} "my traits" traits"#), "--"]);
    assert_eq!(grades(&run(command.arg(&*STUDENT)))[0]["verdict"], "pass");
}

#[test]
fn a_fault_of_ours_gives_no_mark() {
    let home = Home::with("main.c", "int main() {}");
    for (variable, cause) in [("PATH", "cc is not installed"), (TEMP, "absent")] {
        let report = |format: &str| {
            let mut command = home.command(&format!("grade --lives 6 {format}"));
            run(command.env(variable, home.path().join("absent")))
        };
        let json = report("--json");
        json.fails(2, cause);
        assert_eq!(grades(&json)[0]["verdict"], "not-graded");
        assert_eq!(grades(&json)[0]["score"], Value::Null);
        assert_eq!(report("--gradescope").out, "");
    }
}

const TEMP: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
