//! Request in, Reply out: all that a page asks for a player who is alone. HTTP and a Web Worker
//! both carry these.

use std::cell::Cell;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deal::{ListId, Picture, Settings};
use super::link::Link;
use super::player::Name;
use super::screen::{
    Calendar, Catalogue, Home, Invitation, OpenGame, Options, Players, ReviewScreen, ScoresScreen,
    Screen, Share, Shareable, Study, TeamsRequest, TeamsScreen,
};
use super::session::{Command, ExpectedState, Session};
use super::solo::{HandInChanges, HandIns, HomeworkState, Solo};
use super::{Error, Fault, Result};
use lists::Packed;
use rules::Alphabet;

/// A request, with what the page knows of its visitor.
#[derive(Debug, Deserialize, TS)]
pub struct Envelope {
    pub name: String,
    pub picture: Picture,
    /// The page's own address, for links.
    pub site: String,
    pub request: Request,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    Catalogue,
    Home {
        language: String,
    },
    Options {
        #[ts(type = "Partial<Settings>")]
        settings: Settings,
        keeps_mode: bool,
    },
    Begin {
        #[ts(type = "Partial<Settings>")]
        settings: Settings,
    },
    Show {
        game: String,
    },
    Play {
        #[serde(rename = "quote")]
        expected: ExpectedState,
        command: Command,
    },
    Next {
        game: String,
    },
    /// Puts the visitor's name on a game that has none.
    Sign {
        game: String,
    },
    /// Takes a game off the list of those in progress.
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
    /// Gives the player another name. They keep everything.
    Rename {
        name: String,
    },
    /// Finds the player of this name, or adds one.
    Switch {
        name: String,
    },
    Scores,
    Calendar {
        language: String,
        #[ts(type = "string | null")]
        month: Option<Date>,
    },
    KeepList {
        list: Packed,
    },
    ListToEdit {
        #[ts(type = "string")]
        list: ListId,
    },
    /// Keeps an edited list, which may have another name, with the plans and results of the old.
    ReplaceList {
        #[ts(type = "string")]
        list: ListId,
        by: Packed,
    },
    RemoveList {
        #[ts(type = "string")]
        list: ListId,
    },
    /// A list's page. A plan is the categories, direction and test date to keep for the list.
    Study {
        #[ts(type = "string")]
        list: ListId,
        #[ts(type = "Partial<Settings> | null")]
        plan: Option<Settings>,
    },
    LinkToList {
        #[ts(type = "Partial<Settings>")]
        settings: Settings,
    },
    LinkToWord {
        word: String,
        hint: String,
        language: String,
    },
    /// A game for two teams, which the page keeps.
    Teams {
        teams: TeamsRequest,
    },
    ReadLink {
        link: String,
    },
    FollowLink {
        link: String,
    },
    /// Whether a list came by a link, so that its sittings end with handing in.
    IsHomework {
        #[ts(type = "string")]
        list: ListId,
    },
    /// Exchanges the progress on a link's words with a learning platform.
    Homework {
        link: String,
        progress: String,
    },
    HandIns {
        #[ts(type = "string")]
        list: ListId,
        changes: HandInChanges,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Catalogue(Catalogue),
    Home(Box<Home>),
    Options(Box<Options>),
    Screen(Box<Screen>),
    Review(Box<ReviewScreen>),
    Dismissed(String),
    Players(Players),
    Scores(ScoresScreen),
    Calendar(Calendar),
    Study(Box<Study>),
    List(#[ts(type = "string")] ListId),
    ListToEdit {
        list: Packed,
        has_strict_accents: bool,
    },
    Link(Shareable),
    Teams(Box<TeamsScreen>),
    Invitation(Invitation),
    IsHomework(bool),
    Homework(HomeworkState),
    HandIns(HandIns),
}

impl Request {
    /// Whether it can be served while another program is writing to the store.
    pub fn only_reads(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Catalogue
                | Home { .. }
                | Options { .. }
                | Show { .. }
                | Review { .. }
                | Players
                | Study { plan: None, .. }
                | Scores
                | Calendar { .. }
                | ListToEdit { .. }
                | LinkToList { .. }
                | LinkToWord { .. }
                | Teams { .. }
                | ReadLink { .. }
                | IsHomework { .. }
        )
    }
}

impl From<OpenGame> for Request {
    fn from(open: OpenGame) -> Self {
        match open {
            OpenGame::Show { game } => Self::Show { game },
            OpenGame::Begin { settings } => Self::Begin { settings },
        }
    }
}

/// `solo` is the player whom the envelope names.
pub fn serve(solo: &Solo, envelope: Envelope) -> Result<Reply> {
    serve_keeping(solo, envelope, &Cell::default())
}

/// As [`serve`], for a front end that keeps the game on show in memory, as `open`. That game goes
/// on even while the store cannot save it.
pub fn serve_keeping(
    solo: &Solo,
    envelope: Envelope,
    open: &Cell<Option<Session>>,
) -> Result<Reply> {
    let Envelope {
        picture,
        site,
        request,
        ..
    } = envelope;
    let find = |id: &str| match open.take() {
        Some(session) if session.id == id => Ok(session),
        other => {
            open.set(other);
            solo.game(id)
        }
    };
    let show = |session: Session, refusal| {
        let screen = Screen::alone(solo, &session, picture, refusal);
        open.set(Some(session));
        Reply::Screen(Box::new(screen))
    };
    let link = |link: Link| Result::<_>::Ok(Reply::Link(Shareable::new(link.at(&site)?)));
    let players = |playing: &_| Players::new(solo, playing).map(Reply::Players);
    Ok(match request {
        Request::Catalogue => Reply::Catalogue(Catalogue::default()),
        Request::Home { language } => Reply::Home(Box::new(Home::new(solo, &language)?)),
        Request::Options {
            settings,
            keeps_mode,
        } => Reply::Options(Box::new(Options::new(solo, &settings, keeps_mode)?)),
        Request::Begin { settings } => show(solo.begin(&settings)?, None),
        Request::Show { game } => show(solo.game(&game)?, None),
        Request::Play { expected, command } => {
            let mut session = find(&expected.game)?;
            let refusal = solo.play_expecting(&mut session, &expected, &command).err();
            show(session, refusal)
        }
        Request::Next { game } => show(solo.next(&find(&game)?)?, None),
        Request::Sign { game } => {
            let mut session = find(&game)?;
            solo.sign(&mut session);
            show(session, None)
        }
        Request::Dismiss { game } => solo.dismiss(&game).map(|()| Reply::Dismissed(game))?,
        Request::Review { game } => {
            let mut session = find(&game)?;
            let review = session.review().ok_or(Fault::NothingToReview)?;
            let share = Share::new(solo, &session, &review, picture, &site);
            open.set(Some(session));
            Reply::Review(Box::new(ReviewScreen {
                share: share.coloured,
                plain_share: share.plain,
                link: share.link.map(Shareable::new),
                ..ReviewScreen::new(&review)
            }))
        }
        Request::Retry {
            game,
            turn,
            perfectly,
        } => show(solo.retry(&find(&game)?, turn, perfectly)?, None),
        Request::Players => players(&solo.player)?,
        Request::Rename { name } => players(&solo.rename(name.parse()?)?)?,
        Request::Switch { name } => players(&solo.switch_to(Name::or_none(&name)?)?)?,
        Request::Scores => Reply::Scores(ScoresScreen::new(&solo.scores(&solo.statistics())?)),
        Request::Calendar { language, month } => {
            Reply::Calendar(Calendar::new(solo, &language, month)?)
        }
        Request::KeepList { list } => Reply::List(solo.keep_list(&list)?),
        Request::ListToEdit { list } => {
            let list = solo.shelf.packed(&list)?.ok_or(Fault::NoSuchList)?;
            Reply::ListToEdit {
                has_strict_accents: list.alphabet.is_strict(),
                list,
            }
        }
        Request::ReplaceList { list, by } => Reply::List(solo.replace_list(&list, &by)?),
        Request::RemoveList { list } => solo.remove_list(&list).map(|()| Reply::List(list))?,
        Request::Study { list, plan } => {
            if let Some(plan) = plan {
                solo.keep_plan(&Settings {
                    list: list.clone(),
                    ..plan
                });
            }
            Reply::Study(Box::new(Study::new(solo, &list)?))
        }
        Request::LinkToList { settings } => link(solo.link_to_list(&settings)?)?,
        Request::LinkToWord {
            word,
            hint,
            language,
        } => link(Link::to_word(
            &word,
            &hint,
            &Alphabet::for_language(&language).ok_or(Fault::NoSuchList)?,
        )?)?,
        Request::Teams { teams } => {
            Reply::Teams(Box::new(TeamsScreen::serve(solo, teams, picture)?))
        }
        Request::IsHomework { list } => Reply::IsHomework(solo.is_homework(&list)?),
        Request::Homework { link, progress } => {
            Reply::Homework(solo.homework_state(&Link::read(&link)?, &progress)?)
        }
        Request::HandIns { list, changes } => Reply::HandIns(solo.hand_ins(&list, changes)?),
        Request::ReadLink { link } => {
            Reply::Invitation(Invitation::new(solo, &Link::read(&link)?)?)
        }
        Request::FollowLink { link } => match (solo.follow(&link), Link::read(&link)?) {
            // With nothing due, the list's own page says when to come back.
            (
                Err(Error::Fault(Fault::NothingDue { .. } | Fault::NoMistakes)),
                link @ Link::List { .. },
            ) => Reply::List(solo.receive(&link)?.list),
            (session, link) => {
                let session = session?;
                solo.keep_friend(&session, &link);
                show(session, None)
            }
        },
    })
}
