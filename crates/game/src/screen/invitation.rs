//! A link, as its sender and its receiver see it.

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::deal::{Deck, Mode, Pool, Settings};
use crate::edition::title;
use crate::link::{Link, Outcome};
use crate::session::Mark;
use crate::solo::Solo;
use crate::wording::{self, scores};
use lists::WordList;
use messages::say;

#[derive(Serialize, TS)]
pub struct Shareable {
    pub link: String,
    /// SVG, unless the link is too long for a QR code.
    pub qr: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Invitation {
    heading: String,
    lines: Vec<String>,
    /// The sender's result, where the link leads to a game against the host that cheats.
    challenge: Option<Challenge>,
    /// Whether the receiver has finished that game, so that only the comparison is left.
    is_played: bool,
}

#[derive(Serialize, TS)]
struct Challenge {
    result: String,
    marks: Vec<Mark>,
}

impl Shareable {
    pub fn new(link: String) -> Self {
        let code = QrCode::with_error_correction_level(&link, EcLevel::L).ok();
        Self {
            qr: code.map(|code| code.render::<svg::Color>().build()),
            link,
        }
    }
}

impl Challenge {
    fn new(outcome: &Outcome) -> Self {
        let (misses, par) = (outcome.misses, outcome.par);
        Self {
            result: if outcome.won {
                say!("link-won", misses = misses, par = par)
            } else {
                say!("link-lost", misses = misses, par = par)
            },
            marks: outcome.marks.clone(),
        }
    }

    fn lines(&self) -> Vec<String> {
        vec![
            self.result.clone(),
            scores::marks(&self.marks),
            scores::legend(&self.marks),
            say!("link-host-cheats"),
        ]
    }
}

impl Invitation {
    pub fn new(solo: &Solo, link: &Link) -> Result<Self> {
        let is_played = matches!(link, Link::Daily { date, language, .. }
            if solo.tried(language, *date).is_some_and(|tried| tried.is_over));
        let challenge = link.result().map(Challenge::new);
        let result = challenge.as_ref().map(Challenge::lines).unwrap_or_default();
        let (heading, lines) = match link {
            Link::Daily { date, .. } => (wording::daily(*date), result),
            Link::Challenge { .. } => (say!("link-challenge"), result),
            Link::Word(_) => (say!("link-word"), Vec::new()),
            Link::List { list, settings, .. } => {
                let list = WordList::unpack(list)?;
                (title(list.name()).to_owned(), describe(&list, settings)?)
            }
        };
        Ok(Self {
            challenge,
            is_played,
            heading,
            lines,
        })
    }
}

/// The units, the game with its number of words, and what the game is like.
fn describe(list: &WordList, settings: &Settings) -> Result<Vec<String>> {
    let words = match settings.mode {
        Mode::Learn => Deck::new(settings, list)?.cards.len(),
        _ => Pool::new(list, settings.category.as_deref())?
            .entries()
            .len(),
    };
    let (game, pitch) = if settings.test {
        (say!("link-test"), say!("link-test-pitch"))
    } else {
        (wording::mode(settings.mode), wording::pitch(settings.mode))
    };
    let units = settings
        .units()
        .map(String::as_str)
        .collect::<Vec<_>>()
        .join(", ");
    let mut lines = vec![units, say!("link-list", game = game, words = words), pitch];
    lines.retain(|line| !line.is_empty());
    Ok(lines)
}
