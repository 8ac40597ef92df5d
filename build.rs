//! Lists the word lists and translations for `src/play/assets.rs`, so that a new one is one file.

use std::path::Path;
use std::{env, fs, io};

const FOLDERS: [&str; 4] = ["data/puzzles", "data/words", "locales", "locales/en"];
const ENDINGS: [&str; 3] = [".ftl", ".tsv", ".txt"];

fn main() -> io::Result<()> {
    let mut paths = Vec::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for file in fs::read_dir(folder)? {
            let name = file?.file_name().display().to_string();
            if !name.starts_with('.') && ENDINGS.iter().any(|it| name.ends_with(it)) {
                paths.push(format!("{folder}/{name}"));
            }
        }
    }
    paths.sort();
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(
        Path::new(&out).join("assets.rs"),
        format!("assets!{paths:?};"),
    )
}
