//! How each learning platform says whose a file in its download is.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use yaml_rust2::{Yaml, YamlLoader};

use crate::regex;

const GRADESCOPE_INDEX: &str = "submission_metadata.yml";
/// The files in which Brightspace and Gradescope describe a download.
pub const INDEXES: [&str; 2] = ["index.html", GRADESCOPE_INDEX];

/// One file or folder of a download.
pub struct Part {
    /// Where each attempt is kept, this holds its time, so that no two are mixed.
    pub submission: String,
    pub student: String,
    pub id: Option<String>,
    /// The name that the student gave it, or nothing for a folder of all their files.
    pub file: String,
}

/// Takes apart a name that a platform has given.
pub fn parse_name(name: &str) -> Option<Part> {
    let moodle =
        regex!(r"^(?<submission>(?<student>.+?)_(?<id>\d+))_assignsubmission_[a-z]+_?(?<file>.*)$");
    let blackboard = regex!(
        r"^.+?_(?<submission>(?<student>(?<id>.+))_attempt_\d{4}(?:-\d\d){5})[_.](?<file>.+)$"
    );
    let brightspace = regex!(
        r"^(?<submission>(?<id>\d+)-\d+ - (?<student>.+?) - .*?\d{4}.*?)(?: - (?<file>.+))?$"
    );
    let gradescope = regex!(r"^(?<submission>submission_\d+)$");
    // The file's own id follows the student's. A group's name may end in a small number.
    let canvas = regex!(
        r"^(?<submission>(?:LATE_)?anon_[[:alnum:]]+|(?<student>.*?[^\d_].*?(?:_\d{1,2})?)(?:_LATE|_late)?_(?<id>\d+))_(?:\d+_(?<upload>.+)|(?<file>(?:text|link)\.html))$"
    );
    let forms = [moodle, blackboard, brightspace, gradescope, canvas];
    let found = forms.into_iter().find_map(|form| form.captures(name))?;
    let field = |name| Some(found.name(name)?.as_str().to_owned());
    let file = match field("upload") {
        // Canvas numbers a file that is handed in again, which breaks Java's classes and imports.
        Some(file) => regex!(r"(?:-\d+)+(\.\w+)?$").replace(&file, "$1").into(),
        None => field("file").unwrap_or_default(),
    };
    (file != "..").then_some(Part {
        submission: field("submission")?,
        student: field("student").or(field("submission"))?,
        id: field("id"),
        file,
    })
}

/// Who handed in each folder of a download from Gradescope, whose names do not say.
pub struct Submitters(Vec<Yaml>);

impl Submitters {
    pub fn read(download: &Path) -> Result<Self> {
        let index = download.join(GRADESCOPE_INDEX);
        if !index.is_file() {
            return Ok(Self(Vec::new()));
        }
        let documents = YamlLoader::load_from_str(&fs::read_to_string(index)?);
        Ok(Self(documents.context(GRADESCOPE_INDEX)?))
    }

    /// Gives a part its students' names, and an id unless they are a group.
    pub fn identify(&self, mut part: Part) -> Part {
        if let [index] = &self.0[..]
            && let Some(students) = index[part.submission.as_str()][":submitters"].as_vec()
        {
            let mut names = students.iter().filter_map(|one| one[":name"].as_str());
            part.student = names.join(", ");
            if let [student] = &students[..] {
                part.id = student[":sid"].as_str().map(str::to_owned);
            }
        }
        part
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_says_whose_a_file_is() {
        // The name, and then its submission, student, id and file.
        let cases = "\
            doejo_12_345_my_game.py|doejo_12|doejo|12|my_game.py
            doejo_12_345_hw_1_2_a.py|doejo_12|doejo|12|hw_1_2_a.py
            doejo_LATE_12_345_Game-2.java|doejo_LATE_12|doejo|12|Game.java
            doejo_12_345_Makefile-1|doejo_12|doejo|12|Makefile
            doejo_12_text.html|doejo_12|doejo|12|text.html
            Team_1_8012_345_Game.java|Team_1_8012|Team_1|8012|Game.java
            Team_1_LATE_8012_345_Game.java|Team_1_LATE_8012|Team_1|8012|Game.java
            anon_a1B2c_345_a.c|anon_a1B2c|anon_a1B2c||a.c
            LATE_anon_a1B2c_345_a.c|LATE_anon_a1B2c|LATE_anon_a1B2c||a.c
            HW 3_jo_attempt_2026-10-05-23-59-01_a_b.c|jo_attempt_2026-10-05-23-59-01|jo|jo|a_b.c
            7-9 - Jo Doe - Oct 5, 2026 1159 PM|7-9 - Jo Doe - Oct 5, 2026 1159 PM|Jo Doe|7|
            7-9 - Jo - Oct 5, 2026 1159 PM - a.c|7-9 - Jo - Oct 5, 2026 1159 PM|Jo|7|a.c
            submission_4412|submission_4412|submission_4412||
            Søren Å_7_assignsubmission_file|Søren Å_7|Søren Å|7|
            Jo Doe_7_assignsubmission_file_|Jo Doe_7|Jo Doe|7|
            Jo Doe_7_assignsubmission_file_a_b.c|Jo Doe_7|Jo Doe|7|a_b.c";
        for case in cases.lines() {
            let (name, expected) = case.trim().split_once('|').unwrap();
            let part = parse_name(name).unwrap();
            let id = part.id.unwrap_or_default();
            assert_eq!(
                [part.submission, part.student, id, part.file].join("|"),
                expected
            );
        }
        for name in ["main.c", "hw_1.zip", "2024_10_05_notes.txt", "a_1_2_.."] {
            assert!(parse_name(name).is_none(), "{name}");
        }
    }
}
