//! What the page asks about learning, homework and teams, on top of the game's own requests.

use game::api::Page;
use game::links::Shareable;
use game::session::ExpectedState;
use game::settings::ListId;
use game::{Result, Solo};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::homework::{self, Activity, HandInChanges, HandIns, HomeworkState, ListLink, Opened};
use crate::learning::{
    self, Command, LearningPlan, Paper, Sitting, SittingScreen, Study, Try, Waiting,
};
use crate::lessons::{MOST_ROUNDS, TeamsRequest, TeamsScreen};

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

    LinkToList {
        activity: Activity,
    },
    Tries {
        list: ListId,
    },
    HandIn {
        list: ListId,
    },
    /// Exchanges the progress on a link's words with a learning platform.
    Homework {
        link: String,
        progress: String,
    },
    HandIns {
        list: ListId,
        #[ts(type = "Partial<HandInChanges>")]
        changes: HandInChanges,
    },

    /// How many rounds a lesson may have.
    MostRounds,
    Teams {
        teams: Box<TeamsRequest>,
    },

    #[serde(untagged)]
    Game(game::api::Request),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Waiting(Waiting),
    Study(Box<Study>),
    Paper(Paper),
    Sitting(Box<SittingScreen>),
    Tries(Vec<Try>),
    Homework(HomeworkState),
    HandIns(HandIns),
    MostRounds(usize),
    Teams(Box<TeamsScreen>),
    #[serde(untagged)]
    Game(game::api::Reply),
}

/// Answers one request for the player.
pub fn serve(solo: &mut Solo, envelope: Envelope) -> Result<Reply> {
    let Envelope { page, request } = envelope;
    if !matches!(request, Request::Game(_)) {
        page.check_player(solo)?;
    }
    let study = |solo: &Solo, list| Ok(Reply::Study(Box::new(Study::new(solo, list)?)));
    match request {
        Request::Waiting => Waiting::new(solo).map(Reply::Waiting),
        Request::Study { list } => study(solo, &list),
        Request::Paper { plan } => Paper::new(solo, plan).map(Reply::Paper),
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
            Ok(Reply::Game(game::api::Reply::Dismissed(sitting)))
        }

        Request::LinkToList { activity } => {
            let link = ListLink::new(solo, &activity)?.at(&page.site)?;
            Ok(Reply::Game(game::api::Reply::Link(Shareable::new(link))))
        }
        Request::Tries { list } => learning::tries_to_hand_in(solo, &list).map(Reply::Tries),
        Request::HandIn { list } => learning::hand_in(solo, &list).map(Reply::Tries),
        Request::Homework { link, progress } => {
            let (link, _) = ListLink::read(&link)?;
            HomeworkState::exchange(solo, &link, &progress).map(Reply::Homework)
        }
        Request::HandIns { list, changes } => {
            homework::hand_ins(solo, &list, changes).map(Reply::HandIns)
        }

        Request::MostRounds => Ok(Reply::MostRounds(MOST_ROUNDS)),
        Request::Teams { teams } => {
            let screen = TeamsScreen::serve(solo, *teams, page.picture)?;
            Ok(Reply::Teams(Box::new(screen)))
        }
        Request::Game(request) => serve_game(solo, &page, request),
    }
}

/// Hands a request on to the game, unless it is about a link to a list, which the game cannot read.
fn serve_game(solo: &mut Solo, page: &Page, request: game::api::Request) -> Result<Reply> {
    use game::api::{Reply as GameReply, Request as GameRequest};
    let list_link = match &request {
        GameRequest::ReadLink { link } | GameRequest::FollowLink { link } => {
            ListLink::read(link).ok()
        }
        _ => None,
    };
    let Some((link, text)) = list_link else {
        return game::api::serve(solo, page, request).map(Reply::Game);
    };
    page.check_player(solo)?;
    if matches!(request, GameRequest::ReadLink { .. }) {
        return Ok(Reply::Game(GameReply::Invitation(link.invitation()?)));
    }
    match homework::follow(solo, &link, &text)? {
        Opened::Game(game) => game::api::show(solo, page, &game).map(Reply::Game),
        Opened::Sitting(sitting) => show(&sitting, solo),
        Opened::List(list) => Ok(Reply::Game(GameReply::List(list))),
    }
}

fn show(sitting: &Sitting, solo: &Solo) -> Result<Reply> {
    let screen = SittingScreen::new(solo, sitting, None)?;
    Ok(Reply::Sitting(Box::new(screen)))
}
