//! What every command has in common.

use std::process::Stdio;

use crate::support::{Home, NINE_WORDS};

#[test]
fn the_end_of_input_at_any_prompt_is_one_line() {
    let home = Home::with("w.txt", "ox\ncat\n");
    for (args, input) in [
        ("", ""),
        ("w.txt", ""),
        ("w.txt", "3\n"),
        ("w.txt", "3\n5\nz"),
        ("puzzle", ""),
        ("classic", "Ada\n"),
        ("evil", "z\n"),
    ] {
        home.run(args, input).fails(1, "the input ended");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::with("w.txt", NINE_WORDS);
    for args in [
        "w.txt",
        "evil",
        "trace w.txt --guesses e --json",
        "scores --csv",
        "man",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home
            .command(args)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{args}"
        );
    }
}

#[test]
fn enter_at_the_menu_starts_a_game() {
    Home::new()
        .run("", "\n/quit\n")
        .says("1. Daily")
        .says("Progress: ");
}

#[test]
fn a_mistyped_command_is_not_taken_for_a_file() {
    Home::new()
        .run("evl", "")
        .fails(2, "no such file or command");
}

#[test]
fn a_command_has_the_same_description_in_its_own_help() {
    let home = Home::new();
    let overview = home.play("--help", "").out;
    let overview = overview.split_whitespace().collect::<Vec<_>>().join(" ");
    for command in
        "daily evil puzzle classic learn resume link scores trace grade solve check teach serve"
            .split(' ')
    {
        let help = home.play(&format!("{command} --help"), "").out;
        let description = format!("{command} {}", help.lines().next().unwrap());
        assert!(overview.contains(&description), "{description}");
    }
}

#[test]
fn the_program_carries_its_licences_manual_and_completions() {
    let home = Home::new();
    let licenses = home.play("licenses", "");
    for notice in std::fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/crates/lists/data/licenses"
    ))
    .unwrap()
    {
        licenses.says(
            std::fs::read_to_string(notice.unwrap().path())
                .unwrap()
                .trim(),
        );
    }
    home.play("man", "")
        .says(".TH hangman 1")
        .says("\\-\\-difficulty");
    home.play("completions bash", "").says("--difficulty");
}
