//! What the page asks about games, and what it gets back. HTTP and a Web Worker both carry these.
//!
//! They are private to our own page, and change freely.

use jiff::civil::Date;
use lists::Packed;
use rules::Alphabet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::daily::Calendar;
use crate::games::{SoloGame, SoloScreen};
use crate::home::{Home, Players, Preferences};
use crate::labels::Catalogue;
use crate::links::{Invitation, Link, Share, Shareable};
use crate::players::PlayerId;
use crate::review::ReviewScreen;
use crate::scores::ScoresScreen;
use crate::session::{Command, ExpectedState};
use crate::settings::{ListId, Picture, Settings};
use crate::shelf::{Label, Options};
use crate::{Fault, Result, Solo};

/// What a page says of itself with every request.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Page {
    /// The player whom it is showing, as [`Players`] gave them.
    pub player: Option<PlayerId>,
    pub picture: Picture,
    /// Its own address, for links.
    pub site: String,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(rename = "GameRequest")]
pub enum Request {
    Catalogue,
    Home {
        language: String,
    },
    Scores,
    Calendar {
        language: String,
        #[ts(type = "string | null")]
        month: Option<Date>,
    },

    Options {
        #[ts(type = "Partial<Settings>")]
        settings: Settings,
    },
    Begin {
        #[ts(type = "Partial<Settings>")]
        settings: Settings,
    },
    /// Without a date it is today's game, even on a page that was left open overnight.
    Daily {
        language: String,
        #[ts(type = "string | null")]
        date: Option<Date>,
    },
    Show {
        game: String,
    },
    Play {
        expected: ExpectedState,
        command: Command,
    },
    Next {
        game: String,
    },
    Dismiss {
        game: String,
    },
    Review {
        game: String,
    },
    Retry {
        game: String,
        turn: usize,
        perfectly: bool,
    },

    Players,
    Rename {
        name: String,
    },
    AddPlayer {
        name: String,
    },
    SwitchPlayer {
        player: PlayerId,
    },
    RemovePlayer {
        player: PlayerId,
    },
    Prefer {
        preferences: Preferences,
    },

    Lists,
    /// Those that can be edited, which a server's files cannot.
    KeptLists,
    AddList {
        words: Packed,
        source: Option<String>,
    },
    ListToEdit {
        list: ListId,
    },
    EditList {
        list: ListId,
        words: Packed,
        source: Option<String>,
    },
    RemoveList {
        list: ListId,
    },

    LinkToWord {
        word: String,
        hint: String,
        language: String,
    },
    ReadLink {
        link: String,
    },
    FollowLink {
        link: String,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "GameReply")]
pub enum Reply {
    Catalogue(Catalogue),
    Home(Home),
    Scores(ScoresScreen),
    Calendar(Calendar),
    Options(Options),
    Screen(Box<SoloScreen>),
    Dismissed(String),
    Review {
        review: Box<ReviewScreen>,
        share: Share,
    },
    Players(Players),
    Lists(Vec<Label>),
    List(ListId),
    ListToEdit(Packed),
    Link(Shareable),
    Invitation(Invitation),
}

impl Page {
    /// Refuses a page that is still showing somebody else, after a change of player in another tab.
    pub fn check_player(&self, solo: &Solo) -> Result<()> {
        let is_current = match &self.player {
            Some(player) => *player == solo.player.id,
            None => solo.roster()?.ids.len() <= 1,
        };
        if !is_current {
            return Err(Fault::PlayerChanged.into());
        }
        Ok(())
    }
}

/// Answers one request for the player.
pub fn serve(solo: &mut Solo, page: &Page, request: Request) -> Result<Reply> {
    // These two are how a page starts, and finds out who is playing.
    if !matches!(request, Request::Catalogue | Request::Players) {
        page.check_player(solo)?;
    }
    let show = |game: SoloGame, solo: &Solo| show(solo, page, &game);
    let players = |solo: &Solo| Players::new(solo).map(Reply::Players);
    match request {
        Request::Catalogue => Ok(Reply::Catalogue(Catalogue::default())),
        Request::Home { language } => Home::new(solo, &language).map(Reply::Home),
        Request::Scores => ScoresScreen::new(solo.tx, &solo.statistics()?).map(Reply::Scores),
        Request::Calendar { language, month } => {
            Calendar::new(solo, &language, month).map(Reply::Calendar)
        }

        Request::Options { settings } => Options::new(solo, &settings).map(Reply::Options),
        Request::Begin { settings } => show(solo.begin(&settings)?, solo),
        Request::Daily { language, date } => show(solo.open_daily(&language, date)?, solo),
        Request::Show { game } => show(solo.game(&game)?, solo),
        Request::Play { expected, command } => {
            let (game, refusal) = solo.play(&expected, &command)?;
            let screen = SoloScreen::new(solo, &game, page.picture, refusal)?;
            Ok(Reply::Screen(Box::new(screen)))
        }
        Request::Next { game } => show(solo.next(&game)?, solo),
        Request::Dismiss { game } => {
            solo.dismiss(&game)?;
            Ok(Reply::Dismissed(game))
        }
        Request::Review { game } => {
            let mut session = solo.game(&game)?.session;
            let review = session.review()?;
            Ok(Reply::Review {
                share: Share::new(solo, &session, &review.marks, page.picture, &page.site)?,
                review: Box::new(review),
            })
        }
        Request::Retry {
            game,
            turn,
            perfectly,
        } => show(solo.retry(&game, turn, perfectly)?, solo),

        Request::Players => players(solo),
        Request::Rename { name } => {
            solo.rename(name.parse()?)?;
            players(solo)
        }
        Request::AddPlayer { name } => {
            solo.add_player(name.parse()?)?;
            players(solo)
        }
        Request::SwitchPlayer { player } => {
            solo.switch_player(&player)?;
            players(solo)
        }
        Request::RemovePlayer { player } => {
            solo.remove_player(&player)?;
            players(solo)
        }
        Request::Prefer { preferences } => {
            solo.prefer(preferences)?;
            players(solo)
        }

        Request::Lists => solo.lists().map(Reply::Lists),
        Request::KeptLists => solo.kept_lists().map(Reply::Lists),
        Request::AddList { words, source } => solo.add_list(&words, source).map(Reply::List),
        Request::ListToEdit { list } => {
            let words = solo.kept_list(&list)?.ok_or(Fault::NoSuchList)?.words;
            Ok(Reply::ListToEdit(words))
        }
        Request::EditList {
            list,
            words,
            source,
        } => {
            solo.edit_list(&list, &words, source)?;
            Ok(Reply::List(list))
        }
        Request::RemoveList { list } => {
            solo.remove_list(&list)?;
            Ok(Reply::List(list))
        }

        Request::LinkToWord {
            word,
            hint,
            language,
        } => {
            let alphabet = Alphabet::for_language(&language).ok_or(Fault::NoSuchList)?;
            let link = Link::to_word(&word, &hint, &alphabet)?;
            Ok(Reply::Link(Shareable::new(link.at(&page.site)?)))
        }
        Request::ReadLink { link } => {
            Invitation::new(solo, &Link::read(&link)?.0).map(Reply::Invitation)
        }
        Request::FollowLink { link } => show(solo.follow(&link)?, solo),
    }
}

/// The reply that shows a game.
pub fn show(solo: &Solo, page: &Page, game: &SoloGame) -> Result<Reply> {
    let screen = SoloScreen::new(solo, game, page.picture, None)?;
    Ok(Reply::Screen(Box::new(screen)))
}
