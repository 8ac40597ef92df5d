//! With no COMMAND, each submission is built and started as its files suggest.

use std::fs;

use super::grades;
use crate::support::{Home, fixture};

/// Grades a folder with these files, and gives the one that was chosen and the verdict.
fn chosen(files: &[(&str, &str)]) -> String {
    let home = Home::new();
    for (name, contents) in files {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        home.write(name, contents);
    }
    let run = home.run(
        "grade --game classic --json --skip random,crash,ending,secret",
        "",
    );
    let grade = &grades(&run)[0];
    format!("{}: {}", grade["program"], grade["verdict"]).replace('"', "")
}

fn source(name: &str) -> String {
    fs::read_to_string(fixture(&format!("grade/{name}"))).unwrap()
}

#[test]
fn python_starts_at_the_script_that_plays() {
    let files = [
        ("my work/art.py", "GALLOWS = ''"),
        ("my work/main.py", "import art"),
        ("my work/second try.py", &source("plain.py")),
        ("my work/test_hangman.py", "import art"),
    ];
    assert_eq!(chosen(&files), "my work/second try.py: pass");
}

#[test]
fn c_is_built_with_its_other_files_and_not_its_tests() {
    let main = source("plain.c").replace("int lives = 6;", "extern int lives;");
    for extension in ["c", "cpp"] {
        let [game, rules, tests] =
            ["game", "rules", "tests"].map(|name| format!("src/{name}.{extension}"));
        let files = [
            (&*game, &*main),
            (&rules, "int lives = 6;"),
            (&tests, "int main() {}"),
        ];
        assert_eq!(chosen(&files), format!("{game}: pass"));
    }
}

#[test]
fn a_makefile_comes_first_unless_it_fails() {
    let program = source("plain.c");
    let with_makefile = |rule| chosen(&[("hw/a.c", &program), ("hw/Makefile", rule)]);
    assert_eq!(
        with_makefile("all:\n\tcc a.c -o unit_test\n\tcc a.c -o go"),
        "hw/Makefile: pass"
    );
    assert_eq!(with_makefile("all: absent"), "hw/a.c: pass");
}

#[test]
fn the_feedback_says_if_a_makefile_was_passed_over() {
    let home = Home::with("a.c", source("plain.c"));
    home.write("Makefile", "all: absent");
    home.run("grade --game classic --skip random,crash,ending,secret", "")
        .says("its Makefile gave no program");
}

#[test]
fn a_program_that_was_handed_in_built_is_never_run() {
    let files = [("a.c", "int main() { oops }"), ("graded-program", "")];
    assert_eq!(chosen(&files), "a.c: did-not-build");
    assert_eq!(chosen(&[("essay.pdf", "")]), "null: did-not-build");
}

#[test]
fn what_was_not_marked_has_a_cause_and_no_score() {
    for (name, source, cause) in [
        ("Game.java", "class Game {}", "Java with no main"),
        (
            "a.py",
            "words = ['ant', 'bee', 'cat', 'dog']",
            "its words are in its code",
        ),
        (
            "a.py",
            "open('C:/Users/me/words.txt')",
            "opens a path outside its folder",
        ),
    ] {
        let home = Home::with(name, source);
        assert!(
            home.run("grade", "").out.trim_end().ends_with(cause),
            "{cause}"
        );
        assert!(grades(&home.run("grade --json", ""))[0]["score"].is_null());
        home.run("grade --gradescope", "")
            .says("a person will look");
    }
}

#[test]
fn cpp_that_only_lacks_a_header_is_built_with_a_note() {
    let home = Home::with(
        "a.cpp",
        source("plain.c").replace("#include <string.h>", ""),
    );
    let grade = &grades(&home.run("grade --game classic --json --skip crash,ending,secret", ""))[0];
    assert_eq!(grade["verdict"], "pass");
    assert!(grade["notes"][0].as_str().unwrap().contains("#include"));
}

#[test]
fn the_courses_own_file_starts_the_program_and_replaces_the_students_copy() {
    let home = Home::with("main.py", "import game");
    fs::create_dir_all(home.path().join("in/src")).unwrap();
    home.write("in/src/game.py", source("plain.py"));
    home.write("in/src/main.py", "raise SystemExit");
    let flags = "grade --game classic --json --skip crash,ending,secret --in in --with main.py";
    let grade = &grades(&home.run(flags, ""))[0];
    assert_eq!(
        [&grade["program"], &grade["verdict"]],
        ["src/main.py", "pass"]
    );
}

#[test]
fn cargo_builds_a_crate() {
    let manifest = "[package]\nname = 'mine'\nedition = '2024'\n[profile.release]\nopt-level = 0";
    let files = [
        ("mine/Cargo.toml", manifest),
        ("mine/src/main.rs", &source("student.rs")),
        ("mine/traits", "classic"),
    ];
    assert_eq!(chosen(&files), "mine/Cargo.toml: pass");
}

#[test]
#[ignore = "needs a JDK"]
fn java_runs_in_its_package_wherever_its_files_lie() {
    let files = [
        ("Plain.java", &*format!("\u{feff}{}", source("Plain.java"))),
        (
            "Main.java",
            "class Main { public static void main(String[] a) { /* Empty */ } }",
        ),
        ("PlainTest.java", "import org.junit.*;"),
    ];
    assert_eq!(chosen(&files), "Plain.java: pass");
}
