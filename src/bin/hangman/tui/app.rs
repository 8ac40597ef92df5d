//! Which screen shows, and how one leads to the next.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use evil_hangman::play::deal::Mode;
use evil_hangman::play::session::View;
use ratatui::Frame;

use super::input::Input;
use super::screens::menu::{Choice, Menu};
use super::screens::{Action, End, Play, Scoreboard, too_small};
use super::theme;
use super::widgets::{Page, Targets};
use super::worker::{Request, Update};
use crate::launch::{Launch, Preferences, Start};

/// For this long after a game ends, a key was meant for the game.
const REFLEX: Duration = Duration::from_millis(600);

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
    worker: Sender<Request>,
    /// What could be clicked in the latest frame; nothing if the window was too small.
    targets: Option<Targets>,
    warning: Option<String>,
    share: Vec<String>,
    to_copy: Option<String>,
    /// Until then, only Esc counts on the end screen.
    pub deaf_until: Instant,
}

impl App {
    pub fn new(launch: Launch, preferences: Preferences, worker: Sender<Request>) -> Self {
        let mut app = Self {
            screen: Screen::Menu,
            menu: Menu::new(&launch, preferences),
            worker,
            targets: None,
            warning: None,
            share: Vec::new(),
            to_copy: None,
            deaf_until: Instant::now(),
        };
        match launch.start {
            Start::Resume(session) => app.open(Request::Resume(session)),
            Start::Game => app.open(Request::Begin(launch.settings)),
            Start::Menu => app.act(Action::Menu),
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
    pub fn share(&self) -> &[String] {
        &self.share
    }

    pub fn take_copy(&mut self) -> Option<String> {
        self.to_copy.take()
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
            Screen::End(_)
                if Instant::now() < self.deaf_until
                    && matches!(input, Input::Enter | Input::Char(_)) =>
            {
                None
            }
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
            (Update::Warning(warning), _) => self.warning = warning,
            (Update::Survey(survey), _) => {
                let has_changed = self.menu.show(*survey);
                if has_changed {
                    self.act(Action::Remember);
                }
            }
            (Update::Added(list, notes), _) => {
                self.menu.take_list(list, &notes);
                self.act(Action::Remember);
            }
            (Update::View(view, lesson), Screen::Play(_)) if view.ending.is_some() => {
                self.screen = Screen::End(Box::new(End::new(*view, lesson)));
                self.deaf_until = Instant::now() + REFLEX;
            }
            (Update::View(view, lesson), Screen::Play(play)) => {
                play.show(*view, lesson.map(|it| it.known))
            }
            (Update::Refused(refusal), Screen::Play(play)) => play.object(&refusal),
            (Update::Ranked(finish), Screen::End(end)) => end.rank(*finish),
            (Update::Day(day), Screen::End(end)) => end.day = Some(*day),
            (Update::Review(review, share), Screen::End(end)) => {
                if end.view.mode == Mode::Daily {
                    self.share.clone_from(&share);
                }
                end.review(review, share);
            }
            (Update::Scores(scores), Screen::Scores(board)) => board.show(scores),
            (Update::Failed(error), screen) => {
                if !matches!(screen, Screen::Menu) {
                    self.act(Action::Menu);
                }
                self.menu.object(format!("{error:#}"));
            }
            // The player has moved on.
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Play(command) => self.request(Request::Play(command)),
            Action::Choose(Choice::Game(settings)) => self.open(Request::Choose(*settings)),
            Action::Choose(Choice::Open(game)) => self.open(Request::Open(game)),
            Action::Choose(Choice::AddList(path)) => self.request(Request::AddList(path)),
            Action::Choose(Choice::RemoveList(list)) => {
                self.request(Request::RemoveList(list));
                self.act(Action::Remember);
            }
            Action::Choose(Choice::Scores) => {
                self.screen = Screen::Scores(Scoreboard::new(self.menu.name()));
                self.request(Request::Scores);
            }
            Action::Next => self.open(Request::Next),
            Action::Retry { turn, perfectly } => self.open(Request::Retry { turn, perfectly }),
            Action::Sign(name) => {
                self.menu.rename(name);
                self.remember();
                self.request(Request::Sign);
            }
            Action::Copy => {
                if let Screen::End(end) = &self.screen {
                    self.to_copy = Some(end.share.join("\n"));
                }
            }
            Action::ToggleCount => {
                self.menu.toggle_count();
                self.remember();
            }
            Action::Menu => {
                self.screen = Screen::Menu;
                self.act(Action::Remember);
            }
            Action::Remember => {
                self.remember();
                self.request(Request::Survey(self.menu.settings()));
            }
            Action::Quit => self.screen = Screen::Done,
        }
    }

    fn open(&mut self, request: Request) {
        self.remember();
        self.screen = Screen::Play(Box::default());
        self.request(request);
    }

    fn view(&self) -> Option<&View> {
        match &self.screen {
            Screen::Play(play) => play.view(),
            Screen::End(end) => Some(&end.view),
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
