//! Whole games, kept as data. A transcript is a command and all that it prints, with the typed
//! input «in place».

use std::fs;

use crate::support::{Home, fixture};

#[test]
fn every_transcript_is_reproduced() {
    let (mut transcripts, mut lists) = (Vec::new(), Vec::new());
    for file in fs::read_dir(fixture("games")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        let text = fs::read_to_string(file.path()).unwrap();
        if name.ends_with(".transcript") {
            transcripts.push((name, text));
        } else {
            lists.push((name, text));
        }
    }
    assert!(transcripts.len() >= 5);

    for (name, transcript) in transcripts {
        // Each has a store of its own, so that no game sees another's scores.
        let home = Home::new();
        for (name, text) in &lists {
            home.write(name, text);
        }
        let (command, dialogue) = transcript.split_once('\n').unwrap();
        let (mut input, mut expected) = (String::new(), String::new());
        for line in dialogue.split_inclusive('\n') {
            let (shown, typed) = line.split_once('«').unwrap_or((line, ""));
            input += &typed.replace('»', "");
            expected += shown;
            // The course dialogue does not even end the prompt's line for piped input.
            if !typed.is_empty() && !name.starts_with("course") {
                expected += "\n";
            }
        }
        let run = home.run(command.strip_prefix("$ hangman ").unwrap(), input);
        assert_eq!(
            (run.code, &*run.err, &*run.out),
            (0, "", &*expected),
            "{name}"
        );
    }
}
