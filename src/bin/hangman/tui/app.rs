//! Which screen shows, and how one leads to the next.

use std::sync::mpsc::Sender;

use ratatui::Frame;

use super::input::Input;
use super::screens::menu::{Choice, Menu};
use super::screens::{Action, End, Play, Scoreboard, too_small};
use super::theme;
use super::widgets::{Page, Targets};
use super::worker::{Request, Update};
use crate::launch::{Launch, Setup, Start};
use crate::session::{Mode, Session, View, wording};
use crate::store::Preferences;

enum Screen {
    Menu,
    Play(Box<Play>),
    End(Box<End>),
    Scores(Scoreboard),
    Done,
}

pub struct App {
    screen: Screen,
    /// Kept behind the other screens, since it holds the player's choices.
    menu: Menu,
    /// The setup that "play again" draws from.
    latest: Setup,
    worker: Sender<Request>,
    /// What could be clicked in the latest frame; nothing if the window was too small.
    targets: Option<Targets>,
    warning: Option<String>,
    share: Option<[String; 3]>,
}

impl App {
    pub fn new(launch: Launch, preferences: Preferences, worker: Sender<Request>) -> Self {
        let knows_name = launch.name.is_some() || preferences.name.is_some();
        let mut app = Self {
            screen: Screen::Menu,
            menu: Menu::new(&launch, preferences),
            latest: launch.setup,
            worker,
            targets: None,
            warning: None,
            share: None,
        };
        match launch.start {
            Start::Resume(session) => app.resume(session),
            Start::Game if knows_name => app.begin(app.latest.clone()),
            Start::Game | Start::Menu => app.open_menu(),
        }
        app
    }

    pub fn is_done(&self) -> bool {
        matches!(self.screen, Screen::Done)
    }

    /// The end screen leaves the mouse to the terminal, so that its text can be selected.
    pub fn wants_mouse(&self) -> bool {
        !matches!(self.screen, Screen::End(_))
    }

    /// The latest daily game's lines to share.
    pub fn share(&self) -> Option<&[String; 3]> {
        self.share.as_ref()
    }

    pub fn draw(&mut self, frame: &mut Frame, colour: bool) {
        let area = frame.area();
        let look = self.menu.preferences();
        let page = Page::new(frame.buffer_mut(), look.picture, self.warning.as_deref());
        self.targets = page.map(|mut page| {
            match &mut self.screen {
                Screen::Menu => self.menu.draw(&mut page),
                Screen::Play(play) => play.draw(&mut page, look.hide_count),
                Screen::End(end) => end.draw(&mut page),
                Screen::Scores(scores) => scores.draw(&mut page),
                Screen::Done => {}
            }
            page.into_targets()
        });
        if self.targets.is_none() {
            frame.render_widget(too_small(self.view()), area);
        }
        if !colour {
            theme::remove_colour(frame.buffer_mut());
        }
    }

    pub fn press(&mut self, input: Input) {
        let Some(targets) = &self.targets else { return };
        let input = match input {
            Input::Click(position) => targets.at(position),
            other => Some(other),
        };
        let action = input.and_then(|input| match &mut self.screen {
            Screen::Menu => self.menu.press(&input),
            Screen::Play(play) => play.press(&input, targets),
            Screen::End(end) => end.press(&input),
            Screen::Scores(scores) => scores.press(&input),
            Screen::Done => None,
        });
        if let Some(action) = action {
            self.act(action);
        }
    }

    pub fn update(&mut self, update: Update) {
        match (update, &mut self.screen) {
            (Update::Warning(warning), _) => self.warning = Some(warning),
            (Update::Interrupted(session), _) => self.menu.offer(session),
            (Update::View(view), Screen::Play(_)) if view.ending.is_some() => self.end(*view),
            (Update::View(view), Screen::Play(play)) => play.show(*view),
            (Update::Refused(refusal), Screen::Play(play)) => play.object(refusal.to_string()),
            (Update::Ranked(finish, top), Screen::End(end)) => end.rank(*finish, top),
            (Update::Review(review), Screen::End(end)) => end.review(review),
            (Update::Scores(scores), Screen::Scores(board)) => board.show(scores),
            (Update::Failed(error), _) => {
                self.open_menu();
                self.menu.object(error);
            }
            // The player has moved on.
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Play(command) => self.request(Request::Play(command)),
            Action::Choose(Choice::Game(setup)) => self.begin(*setup),
            Action::Choose(Choice::Resume(session)) => self.resume(session),
            Action::Choose(Choice::Scores) => {
                self.screen = Screen::Scores(Scoreboard::new(self.menu.name()));
                self.request(Request::Scores(self.menu.name()));
            }
            Action::Again => self.begin(self.latest.next()),
            Action::ToggleCount => {
                self.menu.toggle_count();
                self.remember();
            }
            Action::Remember => self.remember(),
            Action::Menu => self.open_menu(),
            Action::Quit => self.screen = Screen::Done,
        }
    }

    fn begin(&mut self, setup: Setup) {
        self.remember();
        self.screen = Screen::Play(Box::default());
        self.request(Request::Begin(self.menu.name(), setup.clone()));
        self.latest = setup;
    }

    fn resume(&mut self, session: Box<Session>) {
        self.latest = Setup::like(session.deal());
        self.screen = Screen::Play(Box::default());
        self.request(Request::Resume(session));
    }

    fn end(&mut self, view: View) {
        let picture = self.menu.preferences().picture;
        if view.mode == Mode::Daily {
            self.share = wording::share(&view, picture);
        }
        self.screen = Screen::End(Box::new(End::new(view)));
    }

    fn open_menu(&mut self) {
        self.screen = Screen::Menu;
        self.request(Request::FindInterrupted);
    }

    fn view(&self) -> Option<&View> {
        match &self.screen {
            Screen::Play(play) => play.view(),
            Screen::End(end) => Some(end.view()),
            _ => None,
        }
    }

    fn remember(&self) {
        self.request(Request::Remember(self.menu.preferences().clone()));
    }

    /// The worker outlives the app, so this cannot fail.
    fn request(&self, request: Request) {
        self.worker.send(request).ok();
    }
}
