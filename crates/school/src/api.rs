//! What the page asks about learning, homework and teams, on top of the game's own requests.

use game::api::{Page, Reply as GameReply, Request as GameRequest};
use game::links::Shareable;
use game::session::ExpectedState;
use game::settings::{ListId, Settings};
use game::{Fault, Result, Solo};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::SchoolFault;
use crate::learning::{
    self, Command, Deck, LearningPlan, Paper, Sitting, SittingScreen, Study, Waiting,
};
use crate::lessons::{LessonOptions, TeamsRequest, TeamsScreen};
use crate::links::{self, Activity, ListLink, PlatformState, Suspended};

/// A request, with what the page says of itself.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Envelope {
    pub page: Page,
    pub request: Request,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    Waiting,
    Study {
        list: ListId,
    },
    Paper {
        #[ts(type = "Partial<LearningPlan>")]
        plan: LearningPlan,
    },
    /// Keeps the categories, direction and test date for a list, and shows its page.
    KeepPlan {
        plan: LearningPlan,
    },
    Learn {
        plan: LearningPlan,
    },
    Sitting {
        list: ListId,
        sitting: String,
    },
    Answer {
        list: ListId,
        sitting: String,
        expected: ExpectedState,
        command: Command,
    },
    NextWord {
        list: ListId,
        sitting: String,
    },
    DismissSitting {
        list: ListId,
        sitting: String,
    },
    /// Counts the rest of the test that is under way as wrong.
    EndTest,

    LinkToGame {
        #[ts(type = "Partial<Settings>")]
        settings: Settings,
    },
    /// Exchanges the state of a link's homework with a learning platform.
    Platform {
        link: String,
        suspended: Suspended,
    },

    LessonOptions {
        #[ts(type = "Partial<Settings>")]
        settings: Settings,
    },
    Teams {
        teams: Box<TeamsRequest>,
    },

    #[serde(untagged)]
    Game(GameRequest),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Waiting(Waiting),
    Study(Box<Study>),
    Paper(Paper),
    Sitting(Box<SittingScreen>),
    Platform(Box<PlatformState>),
    LessonOptions(LessonOptions),
    Teams(Box<TeamsScreen>),
    #[serde(untagged)]
    Game(GameReply),
}

impl Request {
    /// Whether it can neither show nor change any word of a test. What is not known to be harmless is
    /// refused, since a game or another list could hold the same words.
    fn is_allowed_during(&self, test: &Sitting) -> bool {
        match self {
            Self::Sitting { sitting, .. }
            | Self::Answer { sitting, .. }
            | Self::NextWord { sitting, .. } => *sitting == test.id,
            Self::Waiting | Self::EndTest | Self::Platform { .. } => true,
            Self::Game(request) => matches!(
                request,
                GameRequest::Catalogue
                    | GameRequest::Home { .. }
                    | GameRequest::Players
                    | GameRequest::AddPlayer { .. }
                    | GameRequest::SwitchPlayer { .. }
                    | GameRequest::Prefer { .. }
                    | GameRequest::ReadLink { .. }
            ),
            _ => false,
        }
    }
}

/// Answers one request for the player.
pub fn serve(solo: &mut Solo, envelope: Envelope) -> Result<Reply> {
    let Envelope { page, request } = envelope;
    if !matches!(request, Request::Game(_)) {
        page.check_player(solo)?;
    }
    if let Some(test) = learning::test_under_way(solo)? {
        if matches!(request, Request::Game(GameRequest::FollowLink { .. })) {
            return show(&learning::begin(solo, &test.plan)?, solo);
        }
        if !request.is_allowed_during(&test) {
            return Err(SchoolFault::TestUnderWay.into());
        }
    }
    let study = |solo: &Solo, list| Ok(Reply::Study(Box::new(Study::new(solo, list)?)));
    match request {
        Request::Waiting => Waiting::new(solo).map(Reply::Waiting),
        Request::Study { list } => study(solo, &list),
        Request::Paper { plan } => {
            Paper::new(Deck::load(solo, &plan)?, &mut solo.dice).map(Reply::Paper)
        }
        Request::KeepPlan { plan } => {
            plan.save(solo)?;
            study(solo, &plan.list)
        }
        Request::Learn { plan } => show(&learning::begin(solo, &plan)?, solo),
        Request::Sitting { list, sitting } => show(&learning::resume(solo, &list, &sitting)?, solo),
        Request::Answer {
            list,
            sitting,
            expected,
            command,
        } => {
            let mut sitting = Sitting::load(solo, &list, &sitting)?;
            let objection = learning::play(solo, &mut sitting, &expected, &command)?;
            let screen = SittingScreen::new(solo, &sitting, objection)?;
            Ok(Reply::Sitting(Box::new(screen)))
        }
        Request::NextWord { list, sitting } => {
            let sitting = Sitting::load(solo, &list, &sitting)?;
            show(&learning::next(solo, sitting)?, solo)
        }
        Request::DismissSitting { list, sitting } => {
            learning::dismiss(solo, &list, &sitting)?;
            Ok(Reply::Game(GameReply::Dismissed(sitting)))
        }
        Request::EndTest => {
            let mut test = learning::test_under_way(solo)?.ok_or(Fault::NoSuchGame)?;
            learning::settle(solo, &mut test, |_| Some(false))?;
            show(&test, solo)
        }

        Request::LinkToGame { settings } => {
            let link = ListLink::to_game(solo, &settings)?.at(&page.site)?;
            Ok(Reply::Game(GameReply::Link(Shareable::new(link))))
        }
        Request::Platform { link, suspended } => {
            let state = PlatformState::exchange(solo, &ListLink::read(&link)?, &suspended)?;
            Ok(Reply::Platform(Box::new(state)))
        }

        Request::LessonOptions { settings } => {
            LessonOptions::new(solo, &settings).map(Reply::LessonOptions)
        }
        Request::Teams { teams } => {
            let screen = TeamsScreen::serve(solo, *teams, page.picture)?;
            Ok(Reply::Teams(Box::new(screen)))
        }
        Request::Game(GameRequest::EditList {
            list,
            words,
            source,
        }) if links::is_set_by_teacher(solo, &list)? => {
            serve_game(solo, &page, GameRequest::AddList { words, source })
        }
        Request::Game(GameRequest::RemoveList { list }) => {
            learning::keep_all_answers(solo, &list)?;
            serve_game(solo, &page, GameRequest::RemoveList { list })
        }
        Request::Game(request) => serve_game(solo, &page, request),
    }
}

/// Hands a request on to the game, unless it is about a link to a list, which the game cannot read.
fn serve_game(solo: &mut Solo, page: &Page, request: GameRequest) -> Result<Reply> {
    let list_link = match &request {
        GameRequest::ReadLink { link } | GameRequest::FollowLink { link } => {
            ListLink::read(link).ok()
        }
        _ => None,
    };
    let Some(link) = list_link else {
        return game::api::serve(solo, page, request).map(Reply::Game);
    };
    page.check_player(solo)?;
    if matches!(request, GameRequest::ReadLink { .. }) {
        return Ok(Reply::Game(GameReply::Invitation(link.invitation()?)));
    }
    match links::receive(solo, &link)? {
        Activity::Play(settings) => {
            let game = solo.begin(&settings)?;
            game::api::show(solo, page, &game).map(Reply::Game)
        }
        Activity::Learn(plan, homework) => {
            match learning::begin_homework(solo, &plan, &homework)? {
                Some(sitting) => show(&sitting, solo),
                // The list's page has the codes, and says when to come back.
                None => Ok(Reply::Game(GameReply::List(plan.list))),
            }
        }
    }
}

fn show(sitting: &Sitting, solo: &Solo) -> Result<Reply> {
    let screen = SittingScreen::new(solo, sitting, None)?;
    Ok(Reply::Sitting(Box::new(screen)))
}
