//! `hangman link`: a list or a word as a link to the site, with its QR code.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use game::deal::{Pool, Settings};
use game::link::Link;
use game::solo::modes_for;
use messages::say;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use rules::Alphabet;

use crate::cli::MakeLink;
use crate::system;

pub fn run(args: &MakeLink) -> Result<()> {
    let site = args.site.address().with_context(|| say!("no-site"))?;
    let link = match &args.file {
        Some(file) => {
            let list = super::open(file, &args.reading)?;
            Pool::new(&list, args.category.as_deref())?;
            let mode = args.game.unwrap_or(modes_for(&list)[0]);
            Link::to_list(
                &list,
                &Settings {
                    category: args.category.clone(),
                    turned: args.reverse,
                    ..Settings::new(mode)
                },
                system::now().millis,
            )
        }
        None => {
            let [word, hint] = [&args.word, &args.hint].map(|it| it.as_deref().unwrap_or_default());
            Link::to_word(
                word,
                hint,
                &args.reading.lang.clone().unwrap_or_else(Alphabet::english),
            )?
        }
    };
    let link = link.at(&site)?;
    if let (true, Ok(code)) = (
        io::stdout().is_terminal(),
        QrCode::with_error_correction_level(&link, EcLevel::L),
    ) {
        // Black on white, whatever the terminal's own colours.
        for row in code.render::<Dense1x2>().build().lines() {
            output::print(format!("\x1b[30;107m{row}\x1b[0m"))?;
        }
    }
    output::print(link)
}
