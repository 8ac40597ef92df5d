//! What a student's build and program cannot do.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::{env, fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;

use super::{grades, run};
use crate::support::{Home, Run};

/// A folder with the lecturer's file `marks`, and the submission `in` with a script.
fn submit(script: &str) -> Home {
    let home = Home::with("marks", "the marks");
    fs::create_dir(home.path().join("in")).unwrap();
    home.write(
        "in/play",
        script.replace('@', home.path().to_str().unwrap()),
    );
    home
}

fn grade(home: &Home, flags: &str) -> Run {
    let mut command = home.command(&format!("grade --in in {flags} -- bash play"));
    run(command.env("TOKEN", "the token"))
}

/// How a script that is no hangman ended, and what it printed.
fn problem(home: &Home, flags: &str) -> Value {
    grades(&grade(home, &format!("--json {flags}")))[0]["problem"].clone()
}

#[test]
fn it_sees_neither_the_lecturers_files_nor_her_environment_nor_the_graders_flags() {
    let home = submit(
        r#"cat @/marks linked; echo "$TOKEN"; tr '\0' ' ' < /proc/$PPID/cmdline | grep -o 'the.seed'"#,
    );
    symlink(home.path().join("marks"), home.path().join("in/linked")).unwrap();
    let secrets = ["the marks", "the token", "the-seed"];
    for (flags, is_seen) in [
        ("", false),
        ("--build ./play", false),
        ("--no-sandbox", true),
    ] {
        fs::set_permissions(
            home.path().join("in/play"),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
        let output = problem(&home, &format!("--seed the-seed {flags}"))["output"].to_string();
        assert_eq!(
            secrets.map(|secret| output.contains(secret)),
            [is_seen; 3],
            "{output}"
        );
    }
}

#[test]
fn it_changes_nothing_outside_its_folder_even_through_the_word_list() {
    let home = submit("echo > @/marks; rm @/marks; touch @/new; rm -r data; ln -s @ data");
    problem(&home, "--list data/marks");
    assert_eq!(fs::read(home.path().join("marks")).unwrap(), b"the marks");
    assert!(!home.path().join("new").exists());
}

#[test]
fn it_changes_neither_the_permissions_nor_the_times_of_the_lecturers_files() {
    let home = submit("chmod 0 @/marks; touch -c -d 2001-01-01 @/marks; ln -s @/marks link");
    home.write("marks", "#!/bin/sh");
    let state = || {
        let marks = home.path().join("marks").metadata().unwrap();
        (marks.mode(), marks.mtime())
    };
    let before = state();
    home.write("in/build", "#!/bin/sh\nbash play");
    problem(&home, "--build ./build");
    assert_eq!(state(), before);
    problem(&home, "--no-sandbox");
    assert_ne!(state(), before);
}

#[test]
fn it_has_no_network() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let home = submit(&format!("echo > /dev/tcp/127.0.0.1/{port}"));
    problem(&home, "");
    assert!(listener.accept().is_err());
    problem(&home, "--no-sandbox");
    assert!(listener.accept().is_ok());
}

#[test]
fn it_is_ended_if_it_takes_too_much_memory_or_too_many_processes() {
    for (script, stop) in [
        (
            "for i in {1..600}; do sleep 20 & done; wait",
            "too-many-processes",
        ),
        (
            "dd if=/dev/zero bs=2100M count=1 iflag=fullblock | sleep 20",
            "too-much-memory",
        ),
    ] {
        assert_eq!(problem(&submit(script), "--time-limit 20")["stop"], stop);
    }
}

/// Grades as on a kernel that has no Landlock.
fn without_landlock(home: &Home, flags: &str) -> Run {
    let filter = SeccompFilter::new(
        [(libc::SYS_landlock_create_ruleset, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS.cast_unsigned()),
        env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    thread::scope(|scope| {
        let filtered = scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            grade(home, flags)
        });
        filtered.join().unwrap()
    })
}

#[test]
fn where_it_cannot_be_confined_it_is_not_run() {
    let home = submit("touch @/new");
    without_landlock(&home, "").fails(2, "--no-sandbox");
    assert!(!home.path().join("new").exists());
}

#[test]
fn on_gradescope_it_runs_as_another_user_if_that_keeps_the_seed_secret() {
    let home = submit("id -u; cat @/hangman.txt");
    home.write("hangman.txt", "--seed the-seed");
    let set_mode =
        |mode| fs::set_permissions(home.path(), PermissionsExt::from_mode(mode)).unwrap();
    let flags = "--gradescope --assignment hangman.txt";
    if home.path().metadata().unwrap().uid() != 0 {
        return without_landlock(&home, flags).fails(2, "--no-sandbox");
    }
    without_landlock(&home, "--gradescope --seed the-seed").fails(2, "--assignment");
    set_mode(0o755);
    without_landlock(&home, flags).fails(2, "others can read");
    set_mode(0o700);
    let run = without_landlock(&home, flags);
    assert!(!run.says("65534").out.contains("the-seed"), "{}", run.out);
}
