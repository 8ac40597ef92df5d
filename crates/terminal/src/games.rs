//! The steps of a game, as the lines and the full screen both take them. Each is one transaction.

use std::path::Path;

use game::games::{SoloGame, SoloScreen};
use game::links::Share;
use game::players::Name;
use game::review::ReviewScreen;
use game::scores::ScoresScreen;
use game::session::{Command, Refusal};
use game::settings::{ListId, Mode};
use game::shelf::Options;
use game::{Fault, Result, Solo};
use lists::ReadOptions;

use crate::launch::Opening;
use crate::list_file::ListFile;
use crate::preferences::Preferences;
use crate::profile::Profile;
use crate::report;

/// A finished evil game's review.
pub struct Reviewed {
    pub review: ReviewScreen,
    /// The lines to share, with the link last.
    pub share: Vec<String>,
}

impl Profile {
    /// Begins or finds a game, which later commands are then for.
    pub(crate) fn open_game(&mut self, opening: &Opening) -> Result<SoloScreen> {
        let shown = self.transact(|solo| {
            let game = open(solo, opening)?;
            screen(solo, &game, None)
        })?;
        self.shown = Some(shown.screen.state.clone());
        Ok(shown)
    }

    /// Plays a command in the game that was shown last.
    pub(crate) fn play(&mut self, command: &Command) -> Result<SoloScreen> {
        let expected = self.shown.clone().ok_or(Fault::NoSuchGame)?;
        let shown = self.transact(|solo| {
            let (game, refusal) = solo.play(&expected, command)?;
            screen(solo, &game, refusal)
        })?;
        self.shown = Some(shown.screen.state.clone());
        Ok(shown)
    }

    /// Names the player, and shows a game again with that name in its top ten.
    pub(crate) fn sign(&mut self, game: &str, name: &Name) -> Result<SoloScreen> {
        self.transact(|solo| {
            solo.rename(name.clone())?;
            screen(solo, &solo.game(game)?, None)
        })
    }

    pub(crate) fn review(&mut self, game: &str) -> Result<Reviewed> {
        let site = self.site.clone().unwrap_or_default();
        self.transact(|solo| {
            let mut session = solo.game(game)?.session;
            let review = session.review()?;
            let picture = Preferences::load(solo.tx)?.picture;
            let share = Share::new(solo, &session, &review.marks, picture, &site)?;
            let mut lines = share.plain_lines;
            if let Some(shareable) = share.link
                && !site.is_empty()
                && !lines.contains(&shareable.link)
            {
                lines.push(shareable.link);
            }
            Ok(Reviewed {
                review,
                share: lines,
            })
        })
    }

    /// The top tens and the player's statistics, as text.
    pub(crate) fn scores(&mut self) -> Result<String> {
        let scores = self.transact(|solo| ScoresScreen::new(solo.tx, &solo.statistics()?))?;
        Ok(report::scores(&scores))
    }

    /// Reads the file whose path was typed in a menu, and keeps its list.
    pub(crate) fn add_list(&mut self, typed: &str) -> anyhow::Result<(ListId, ListFile)> {
        // A terminal quotes a file that is dropped on it.
        let path = Path::new(typed.trim().trim_matches(['"', '\'']));
        let file = ListFile::read(path, &ReadOptions::default())?;
        let id = self.transact(|solo| file.keep(solo))?;
        if id == file.id {
            self.use_file(&file);
        }
        Ok((id, file))
    }
}

/// The language of the daily game, for somebody who has chosen this list.
pub fn daily_language(list: &ListId) -> &str {
    list.language().unwrap_or("en")
}

fn open(solo: &mut Solo, opening: &Opening) -> Result<SoloGame> {
    match opening {
        Opening::Begin(settings) => solo.begin(settings),
        Opening::Chosen(settings) if settings.mode == Mode::Daily => {
            solo.open_daily(daily_language(&settings.list), None)
        }
        Opening::Chosen(settings) => {
            let offered = Options::new(solo, settings)?.settings;
            solo.begin(&offered)
        }
        Opening::Show(game) => solo.game(game),
        Opening::Next(game) => solo.next(game),
        Opening::Retry {
            game,
            turn,
            perfectly,
        } => solo.retry(game, *turn, *perfectly),
    }
}

fn screen(solo: &Solo, game: &SoloGame, refusal: Option<Refusal>) -> Result<SoloScreen> {
    let picture = Preferences::load(solo.tx)?.picture;
    SoloScreen::new(solo, game, picture, refusal)
}
