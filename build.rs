//! Lists the files that the program carries, so that adding one takes no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    let mut page = Vec::new();
    add_files("page", &mut page)?;
    page.sort();
    fs::write(Path::new(&out).join("page.rs"), format!("files!{page:?}"))
}

/// Adds the files at any depth in a folder, but no hidden ones and no declarations of types.
fn add_files(folder: &str, files: &mut Vec<String>) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().display().to_string();
        if name.starts_with('.') || name.ends_with(".d.ts") {
            continue;
        }
        let path = format!("{folder}/{name}");
        if Path::new(&path).is_dir() {
            add_files(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
