//! A link, as its sender and its receiver see it.

use messages::say;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Serialize;
use ts_rs::TS;

use super::link::Link;
use crate::review::{Mark, Outcome};
use crate::{Result, Solo, daily};

#[derive(Serialize, TS)]
pub struct Shareable {
    pub link: String,
    /// SVG, unless the link is too long for a QR code.
    pub qr: Option<String>,
}

/// What a link holds, before anything is begun or kept.
#[derive(Default, Serialize, TS)]
pub struct Invitation {
    pub heading: String,
    pub lines: Vec<String>,
    /// Where the link leads to a game against the host that cheats.
    pub challenge: Option<SendersResult>,
    /// Whether the receiver has finished that game, so that only the comparison is left.
    pub is_played: bool,
    /// Whether a result goes back to the sender, who will need to know whose it is.
    pub is_homework: bool,
}

#[derive(Serialize, TS)]
pub struct SendersResult {
    result: String,
    /// The second score, and any help.
    details: String,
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

impl Invitation {
    pub fn new(solo: &Solo, link: &Link) -> Result<Self> {
        let mut invitation = Self::default();
        match link.result() {
            Some(result) if result.is_by(&solo.player.id) => {
                invitation.lines.push(say!("link-own"));
            }
            result => invitation.challenge = result.map(SendersResult::new),
        }
        match link {
            Link::Daily(game) => {
                invitation.heading = daily::number::heading(game.date);
                invitation.is_played = solo.day(&game.language, game.date)?.result.is_some();
            }
            Link::Challenge(_) => invitation.heading = say!("link-challenge"),
            Link::Word(_) => invitation.heading = say!("link-word"),
        }
        Ok(invitation)
    }
}

impl SendersResult {
    fn new(outcome: &Outcome) -> Self {
        let Outcome { misses, par, .. } = *outcome;
        Self {
            result: if outcome.won {
                say!("link-won", misses = misses, par = par)
            } else {
                say!("link-lost", misses = misses, par = par)
            },
            details: outcome.details().join(" · "),
            marks: outcome.marks.clone(),
        }
    }
}
