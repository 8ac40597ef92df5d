//! A finished evil game as its player shares it. No line names a letter.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::invitation::Shareable;
use super::link::Link;
use crate::deal::Target;
use crate::review::Mark;
use crate::screen::sentences;
use crate::session::{Named, Session, View};
use crate::settings::Picture;
use crate::{Result, Solo, daily};

#[derive(Serialize, TS)]
pub struct Share {
    /// For a chat, with coloured marks.
    pub lines: Vec<String>,
    /// For a terminal, which may have no font for those.
    #[serde(skip)]
    pub plain_lines: Vec<String>,
    pub link: Option<Shareable>,
}

impl Share {
    /// Words a game, given the marks of its review. `site` is the address that the link leads to, and may be empty.
    pub fn new(
        solo: &Solo,
        session: &Session,
        marks: &[Mark],
        picture: Picture,
        site: &str,
    ) -> Result<Self> {
        let view = session.view();
        let Some(par) = view.par.filter(|_| !view.shown) else {
            let lines: Vec<String> = sentences::result(&view).into_iter().collect();
            return Ok(Self {
                plain_lines: lines.clone(),
                lines,
                link: None,
            });
        };

        let heading = format!(
            "{} {} ({})",
            picture.title(),
            sentences::heading(&view),
            view.language
        );
        let mut lines = vec![
            numbered_heading(&view, picture).unwrap_or(heading.clone()),
            result(&view, par),
            draw(marks, ['🟩', '🟡', '🔻']),
        ];
        let mut plain_lines = vec![
            heading,
            result(&view, par),
            draw(marks, ['●', '○', '✕']),
            legend(marks),
        ];

        let link =
            Link::to_game(session, marks, &solo.player.id).and_then(|link| link.at(site).ok());
        let mut footer = Vec::new();
        if let Some(Named { words, of }) = session.named() {
            footer.push(say!("named", words = words, of = of));
        }
        let streak = solo.statistics()?.daily_streak;
        if view.date == Some(solo.today()) && !view.practice && streak > 0 {
            footer.push(say!("streak", days = streak));
        }
        // Only a daily game's link is short enough to be a line.
        if view.date.is_some() && site.starts_with("http") {
            footer.extend(link.clone());
        }
        lines.extend(footer.clone());
        plain_lines.extend(footer);
        Ok(Self {
            lines,
            plain_lines,
            link: link.map(Shareable::new),
        })
    }
}

/// "Hangman #363", with the language unless it is English.
fn numbered_heading(view: &View, picture: Picture) -> Option<String> {
    let number = view
        .date
        .map(daily::number::of)
        .filter(|&number| number >= 1)?;
    let mut game = format!("{} #{number}", picture.title());
    if view.language != "en" {
        game += &format!(" ({})", view.language);
    }
    if view.practice {
        return Some(say!("heading-practice", game = game));
    }
    Some(game)
}

fn result(view: &View, par: Target) -> String {
    let misses = view.misses;
    let hints = view.hints_used;
    if view.is_won() {
        let over = format!("{:+}", par.exceeded_by(misses));
        say!(
            "share-won",
            misses = misses,
            par = par.text(),
            hints = hints,
            over = over
        )
    } else {
        say!(
            "share-lost",
            misses = misses,
            par = par.text(),
            hints = hints
        )
    }
}

fn draw(marks: &[Mark], [hit, miss, blunder]: [char; 3]) -> String {
    let symbol = |mark: &Mark| match mark {
        Mark::Hit => hit,
        Mark::Miss => miss,
        Mark::Blunder => blunder,
    };
    marks.iter().map(symbol).collect()
}

fn legend(marks: &[Mark]) -> String {
    let count = |kind| marks.iter().filter(|&&mark| mark == kind).count();
    say!(
        "share-legend",
        hits = count(Mark::Hit),
        misses = count(Mark::Miss),
        blunders = count(Mark::Blunder)
    )
}
