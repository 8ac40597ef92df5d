//! The language of the interface.

use crate::support::{Home, NINE_WORDS};

#[test]
fn a_script_keeps_its_english_unless_it_asks() {
    let home = Home::with("p.txt", "\"Dyr\" \"kat\"\n");
    let mut command = assert_cmd::Command::from_std(home.command("puzzle p.txt --name A"));
    let piped = command
        .env("LC_ALL", "da_DK.UTF-8")
        .write_stdin("k\na\nt\n")
        .output();
    assert!(
        String::from_utf8(piped.unwrap().stdout)
            .unwrap()
            .contains("You won with 100.0 points")
    );
    for code in ["da", "el", "es", "fr"] {
        let run = home.play(
            &format!("puzzle p.txt --name A --spoken --locale {code}"),
            "z k a t",
        );
        assert!(
            run.out.contains("85,0") && !run.out.contains("You won"),
            "{}",
            run.out
        );
    }
}

#[test]
fn json_csv_and_the_course_dialogue_never_change() {
    let home = Home::with("w.txt", NINE_WORDS);
    home.write("de.csv", "der Bär,bear\n123,x\n");
    home.play("evil w.txt --lives 1", "q");
    for args in [
        "scores --history --json",
        "scores --history --csv",
        "check de.csv --json",
        "learn de.csv --csv",
        "w.txt --lives 2",
    ] {
        assert_eq!(
            home.play(&format!("{args} --locale el"), "q q 7 x").out,
            home.play(args, "q q 7 x").out
        );
    }
}
