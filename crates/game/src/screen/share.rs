//! A result as its player shares it, and beside a friend's.

use std::cmp::Ordering;

use serde::Serialize;
use ts_rs::TS;

use crate::daily_number;
use crate::deal::Picture;
use crate::link::{Link, Outcome};
use crate::session::{Mark, Review, Session, View};
use crate::solo::Solo;
use crate::wording::{self, scores};
use messages::say;

/// A finished game beside the result in the link that led to it.
#[derive(Serialize, TS)]
pub struct Comparison {
    pub verdict: String,
    pub yours: String,
    pub theirs: String,
    /// The friend's.
    pub marks: Vec<Mark>,
}

impl Comparison {
    pub fn new(view: &View, friend: Outcome) -> Option<Self> {
        let (won, their_misses) = (view.ending.as_ref()?.won, u64::from(friend.misses));
        let standing = won.cmp(&friend.won).then(their_misses.cmp(&view.misses));
        let line = |won: bool, misses: u64| {
            if won {
                say!("rival-won", misses = misses)
            } else {
                say!("rival-lost")
            }
        };
        Some(Self {
            verdict: match standing {
                _ if !won && !friend.won => say!("rival-both-lost"),
                Ordering::Greater => say!("rival-beaten"),
                Ordering::Equal => say!("rival-level"),
                Ordering::Less => say!("rival-ahead"),
            },
            yours: line(won, view.misses),
            theirs: line(friend.won, their_misses),
            marks: friend.marks,
        })
    }
}

/// The lines to share, in two forms, and the link to the game where there is a site.
pub struct Share {
    /// For a chat, with coloured marks.
    pub coloured: Vec<String>,
    /// For a terminal, which may have no font for those.
    pub plain: Vec<String>,
    pub link: Option<String>,
}

impl Share {
    pub fn new(solo: &Solo, session: &Session, review: &Review, look: Picture, site: &str) -> Self {
        let (view, marks) = (session.view(), review.marks());
        let lines = scores::share(&view, look, &marks).filter(|_| !view.shown);
        let Some([heading, result, plain_marks]) = lines else {
            let result = Vec::from_iter(wording::result(&view));
            return Self {
                coloured: result.clone(),
                plain: result,
                link: None,
            };
        };
        let link = Link::to_game(session, review).and_then(|link| link.at(site).ok());
        let mut footer = Vec::new();
        // A daily game's link is short enough to be a line.
        if let Some(date) = view.date {
            let day = solo.day(&view.language);
            let is_in_streak = date == day.date && !view.practice && day.streak > 0;
            footer.extend(is_in_streak.then(|| scores::streak(&day)));
            footer.extend(link.clone().filter(|link| link.starts_with("http")));
        }
        let coloured = [
            numbered(&view, look).unwrap_or(heading.clone()),
            result.clone(),
            marks.iter().map(|&mark| coloured(mark)).collect(),
        ];
        let plain = [heading, result, plain_marks, scores::legend(&marks)];
        Self {
            coloured: [&coloured[..], &footer].concat(),
            plain: [&plain[..], &footer].concat(),
            link,
        }
    }
}

/// "Hangman #363", and the language unless it is English.
fn numbered(view: &View, look: Picture) -> Option<String> {
    let number = Some(daily_number::of(view.date?)).filter(|&number| number > 0)?;
    let mut game = format!("{} #{number}", wording::title(look));
    if view.language != "en" {
        game += &format!(" ({})", view.language);
    }
    Some(if view.practice {
        say!("heading-practice", game = game)
    } else {
        game
    })
}

fn coloured(mark: Mark) -> char {
    match mark {
        Mark::Hit => '🟩',
        Mark::Miss => '🟡',
        Mark::Blunder => '🔻',
    }
}
