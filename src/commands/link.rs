//! `hangman link`: a list or a word as a link to the site, with its QR code.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use game::Solo;
use game::links::Link;
use game::settings::{ListId, Settings};
use game::shelf::{has_meanings, modes_for};
use lists::WordList;
use messages::say;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use rules::Alphabet;
use school::links::ListLink;
use terminal::{ListFile, Profile};

use super::words;
use crate::cli::{LinkGame, MakeLink};

pub fn run(args: &MakeLink) -> Result<()> {
    let site = args.site.address().with_context(|| say!("no-site"))?;
    let link = match &args.file {
        Some(path) => link_to_list(&words::open(path, &args.reading)?, args, &site)?,
        None => {
            let word = args.word.as_deref().unwrap_or_default();
            let hint = args.hint.as_deref().unwrap_or_default();
            let alphabet = args.reading.lang.clone().unwrap_or_else(Alphabet::english);
            Link::to_word(word, hint, &alphabet)?.at(&site)?
        }
    };
    if io::stdout().is_terminal()
        && let Ok(code) = QrCode::with_error_correction_level(&link, EcLevel::L)
    {
        // Black on white, whatever the terminal's own colours.
        for row in code.render::<Dense1x2>().build().lines() {
            output::print(format!("\x1b[30;107m{row}\x1b[0m"))?;
        }
    }
    output::print(link)
}

/// Makes the link to a list. The list is kept, so that the next link to it is an update of this one.
fn link_to_list(file: &ListFile, args: &MakeLink, site: &str) -> Result<String> {
    let mut profile = Profile::open();
    profile.use_file(file);
    let link = profile.transact(|solo| {
        let id = file.keep_if_possible(solo)?;
        let mut link = new_link(solo, id, &file.list, args)?;
        // The kept list may have a number after its name, which the sender has never seen.
        link.list.name = file.list.name().to_owned();
        link.at(site)
    })?;
    profile.tell_of_trouble();
    Ok(link)
}

fn new_link(
    solo: &mut Solo,
    id: ListId,
    list: &WordList,
    args: &MakeLink,
) -> game::Result<ListLink> {
    let best = if has_meanings(list) {
        LinkGame::Learn
    } else {
        LinkGame::Play(modes_for(list)[0])
    };
    match args.game.unwrap_or(best) {
        LinkGame::Learn => ListLink::to_learning(solo, &id, args.category.as_deref(), args.reverse),
        LinkGame::Play(mode) => {
            let settings = Settings {
                turned: args.reverse,
                category: args.category.clone(),
                ..Settings::new(mode, id)
            };
            ListLink::to_game(solo, &settings)
        }
    }
}
