//! A whole greedy game, from process start, and how `check` grows with a list.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::lists::Lists;
use crate::process;
use crate::report::Report;

pub fn run(lists: &Lists, report: &mut Report) -> Result<()> {
    let lines = |words: &mut dyn Iterator<Item = &str>| {
        words.flat_map(|word| [word, "\n"]).collect::<String>()
    };
    let all = lines(&mut lists.insane.words());
    let nine = lines(&mut lists.insane.words().filter(|word| word.len() == 9));
    let installed = |name| Path::new("/usr/share/dict").join(name);
    for (what, path, at_most) in [
        ("wamerican-insane", lists.insane.path.clone(), 0.3),
        (
            "the same in capitals",
            file("capitals", &all.to_uppercase())?,
            0.35,
        ),
        (
            "the same and Zzz",
            file("zzz", &format!("{all}Zzz\n"))?,
            0.35,
        ),
        (
            "the assignment's format",
            file("course", &format!("9\n{nine}"))?,
            0.11,
        ),
        ("Debian's danish", installed("danish"), 0.7),
        ("Debian's ngerman", installed("ngerman"), 0.7),
        (
            "Debian's american-english-insane",
            installed("american-english-insane"),
            0.7,
        ),
    ] {
        let input = "40 e s i a r n t o l c d u g p m h b y f v k w z x q j æ ø å ä ö ü ß\n"
            .replace(' ', "\n");
        let run =
            process::hangman(&[path.as_os_str(), "--length=9".as_ref()], &input).context(what)?;
        ensure!(run.output.contains("you win"), "{}", run.output);
        report.time(&format!("a greedy game on {what}"), run.time, at_most);
        report.memory(run.megabytes, 60.0);
    }

    // Ten endings make ten times the words, with few duplicates.
    let endings = ('a'..='j').map(|ending| all.replace('\n', &format!("q{ending}\n")));
    let check =
        |text: String| process::hangman(&["check".as_ref(), file("check", &text)?.as_os_str()], "");
    let (small, large) = (
        check(endings.clone().take(1).collect())?,
        check(endings.collect())?,
    );
    report.time("check on wamerican-insane", small.time, None);
    report.multiple("  ten times the words", large.time, small.time, 12.0);
    Ok(())
}

fn file(name: &str, text: &str) -> Result<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text)?;
    Ok(path)
}
