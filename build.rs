//! Lists the files that the program carries, so that adding one takes no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    let mut page = entries("page")?;
    for folder in page.clone().iter().filter(|path| Path::new(path).is_dir()) {
        page.extend(entries(folder)?);
    }
    page.retain(|path| Path::new(path).is_file() && !path.ends_with(".d.ts"));
    fs::write(Path::new(&out).join("page.rs"), format!("files!{page:?}"))
}

/// The paths in a folder, in order, without hidden ones.
fn entries(folder: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().display().to_string();
        if !name.starts_with('.') {
            paths.push(format!("{folder}/{name}"));
        }
    }
    paths.sort();
    Ok(paths)
}
