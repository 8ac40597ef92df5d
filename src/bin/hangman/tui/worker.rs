//! All that may take time: searches and the store. Requests are served in order, so keys typed
//! during a search count afterwards.

use std::sync::Arc;

use anyhow::Result;

use crate::launch::Setup;
use crate::profile::Profile;
use crate::session::{Command, Name, Refusal, Review, Score, Session, View};
use crate::store::{Finish, Preferences, Scores};

pub enum Request {
    Begin(Name, Setup),
    Resume(Box<Session>),
    Play(Command),
    FindInterrupted,
    Scores(Name),
    Remember(Preferences),
}

pub enum Update {
    View(Box<View>),
    Refused(Refusal),
    /// A finished game's place, and the top ten that it competes in.
    Ranked(Box<Finish>, Vec<Score>),
    Review(Review),
    Interrupted(Option<Box<Session>>),
    Scores(Scores),
    /// No game could be drawn.
    Failed(String),
    /// The store is out of order.
    Warning(String),
}

pub struct Worker {
    profile: Arc<Profile>,
    session: Option<Session>,
}

impl Worker {
    pub fn new(profile: Arc<Profile>) -> Self {
        let session = None;
        Self { profile, session }
    }

    pub fn serve(&mut self, request: Request, send: &dyn Fn(Update)) {
        match request {
            Request::Begin(name, setup) => self.open(self.begin(&name, &setup), send),
            Request::Resume(session) => self.open(Ok(*session), send),
            Request::Play(command) => self.play(&command, send),
            Request::FindInterrupted => {
                send(Update::Interrupted(
                    self.profile.interrupted().map(Box::new),
                ));
            }
            Request::Scores(name) => send(Update::Scores(self.profile.scores(Some(&name)))),
            Request::Remember(preferences) => self.profile.remember(|old| *old = preferences),
        }
        self.profile
            .warning()
            .map(Update::Warning)
            .into_iter()
            .for_each(send);
    }

    fn begin(&self, name: &Name, setup: &Setup) -> Result<Session> {
        self.profile.begin(name, &setup.settings, &*setup.list()?)
    }

    fn open(&mut self, session: Result<Session>, send: &dyn Fn(Update)) {
        send(match &session {
            Ok(session) => Update::View(Box::new(session.view())),
            Err(error) => Update::Failed(error.to_string()),
        });
        self.session = session.ok();
    }

    /// A move is saved before it shows, so whatever the player has seen survives Ctrl-C.
    fn play(&mut self, command: &Command, send: &dyn Fn(Update)) {
        let Some(session) = &mut self.session else {
            return;
        };
        if let Err(refusal) = session.apply(command) {
            return send(Update::Refused(refusal));
        }
        let finish = self.profile.keep(session);
        send(Update::View(Box::new(session.view())));
        if let Some(finish) = finish {
            let top = self.profile.board(finish.record.board());
            send(Update::Ranked(Box::new(finish), top));
        }
        session
            .review()
            .map(Update::Review)
            .into_iter()
            .for_each(send);
    }
}
