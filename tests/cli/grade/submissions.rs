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
const FLAGS: &str =
    "grade --preset byu --json --skip ties,input,length,largest,keys,random,speed,crash,ending";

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
fn the_other_platforms_downloads_are_split_too() {
    for (index, ada, bo, expected) in [
        (
            "HW_ada_attempt_2026-10-05-12-00-00.txt",
            "HW_ada_attempt_2026-10-05-12-00-00_traits",
            "HW_bo_attempt_2026-10-06-12-00-00_traits",
            [
                "ada_attempt_2026-10-05-12-00-00: pass",
                "bo_attempt_2026-10-06-12-00-00: wrong",
            ],
        ),
        (
            "index.html",
            "1-9 - Ada L - Oct 5, 2026 100 PM/traits",
            "2-9 - Bo - Oct 6, 2026 100 PM/traits",
            [
                "1-9 - Ada L - Oct 5, 2026 100 PM: pass",
                "2-9 - Bo - Oct 6, 2026 100 PM: wrong",
            ],
        ),
        (
            "assignment_9_export/submission_metadata.yml",
            "assignment_9_export/submission_1/traits",
            "assignment_9_export/submission_2/traits",
            ["submission_1: pass", "submission_2: wrong"],
        ),
    ] {
        let download = zip(&[(index, b""), (ada, b"plain"), (bo, b"hit-costs")]);
        assert_eq!(
            verdicts(&Home::with("all.zip", download), "all.zip"),
            expected
        );
    }
}

#[test]
fn gradescopes_index_says_whose_each_folder_is() {
    let index = "---
submission_1:
  :submitters:
  - :name: Søren Å
    :sid: '007'
submission_2:
  :submitters:
  - :name: Ada
    :sid: '1'
  - :name: Bo
    :sid: '2'
";
    let download = zip(&[
        ("export/submission_metadata.yml", index.as_bytes()),
        ("export/submission_1/traits", b"plain"),
        ("export/submission_2/traits", b"plain"),
    ]);
    let home = Home::with("all.zip", download);
    let mut command = home.command(&format!("{FLAGS} --in all.zip --"));
    let whose = |grade: &Value| format!("{} {}", grade["student"], grade["id"]);
    let found: Vec<_> = grades(&run(command.arg(&*STUDENT)))
        .iter()
        .map(whose)
        .collect();
    assert_eq!(found, [r#""Søren Å" "007""#, r#""Ada, Bo" null"#]);
}

#[test]
fn a_class_from_no_known_platform_is_never_one_submission() {
    let own_zip = zip(&[("game.py", b"input()")]);
    for files in [
        [
            ("class/ada/game.py", &b"input()"[..]),
            ("class/bo/game.py", b"input()"),
        ],
        [("ada.py", b"input()"), ("bo.py", b"input()")],
        [("ada.zip", &own_zip), ("bo.zip", &own_zip)],
    ] {
        let run = Home::with("all.zip", zip(&files)).run("grade --lives 6 --in all.zip", "");
        run.fails(2, "may be a whole class");
    }
}

#[test]
fn the_csv_names_each_student_as_their_platform_does() {
    let files: [(&str, &[u8]); 2] = [
        ("Ada L_17_assignsubmission_file/traits", b"plain"),
        ("bo_LATE_21_72_essay.pdf", b""),
    ];
    let home = Home::with("all.zip", zip(&files));
    let flags = FLAGS.replace("--json", "--csv") + " --feedback notes --in all.zip --";
    run(home.command(&flags).arg(&*STUDENT))
        .says("\nAda L,17,,100,Participant 17,,")
        .says("\nbo,21,,,Participant 21,,");
    let feedback = |name| fs::read_to_string(home.path().join("notes").join(name)).unwrap();
    assert_eq!(feedback("Ada L_17.txt"), "Score: 100 of 100\n");
    assert!(feedback("bo_LATE_21.txt").contains("a person will look"));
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
    assert_eq!(grades[0]["score"], Value::Null);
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
