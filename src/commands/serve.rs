//! `hangman serve` and `hangman teach`.

use std::path::PathBuf;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use server::Content;
use terminal::InBrowser;

use super::words;
use crate::cli::{Reading, Serve, Teach};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub fn serve(args: Serve) -> Result<()> {
    let content = content(&args.files, &args.reading)?;
    server::serve(args.listen, args.public_url, args.new_secret, content)
}

pub fn teach(args: &Teach) -> Result<()> {
    server::teach(args.listen, content(&args.files, &args.reading)?)
}

pub fn from_menu(chosen: InBrowser) -> Result<()> {
    let content = Content {
        page: &PAGE,
        files: Vec::new(),
    };
    match chosen {
        InBrowser::Play => server::play(content),
        InBrowser::Teach => server::teach(server::CLASSROOM, content),
    }
}

fn content(paths: &[PathBuf], reading: &Reading) -> Result<Content> {
    let mut files = Vec::new();
    for path in paths {
        let file = words::open(path, reading)?;
        files.push((file.id, file.list));
    }
    Ok(Content { page: &PAGE, files })
}
