//! Which screen shows, and how one leads to the next.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use anyhow::Result;
use game::api::Request;
use game::deal::ListId;
use game::screen::{Lesson, Players, ReviewScreen, Screen};
use ratatui::Frame;

use super::input::Input;
use super::screens::menu::{self, Menu};
use super::screens::{Action, End, Play, Scoreboard, Sitting, too_small};
use super::theme;
use super::widgets::{Page, Targets};
use crate::launch::{Launch, Preferences, Start};
use crate::profile::Profile;

/// For this long after a game ends, a key was meant for the game.
const REFLEX: Duration = Duration::from_millis(600);

/// Work that may search or write, for another thread. Jobs are done in order, so keys typed during
/// a search count afterwards.
pub type Job = Box<dyn FnOnce(&Profile) -> Update + Send>;
/// What the app does with a job's result.
pub type Update = Box<dyn FnOnce(&mut App) + Send>;

enum Showing {
    Menu,
    Play(Box<Play>),
    End(Box<End>),
    Sitting(Box<Sitting>),
    Scores(Scoreboard),
    Nothing,
}

pub struct App {
    showing: Showing,
    /// Kept behind the other screens, since it holds the player's choices.
    menu: Menu,
    jobs: Sender<Job>,
    /// What could be clicked in the latest frame; nothing if the window was too small.
    targets: Option<Targets>,
    warning: Option<String>,
    /// The latest daily game's lines to share.
    pub share: Vec<String>,
    pub to_copy: Option<String>,
    /// Until then, only Esc counts on the end screen.
    pub deaf_until: Instant,
}

impl App {
    pub fn new(launch: Launch, preferences: Preferences, jobs: Sender<Job>) -> Self {
        let mut app = Self {
            showing: Showing::Menu,
            menu: Menu::new(&launch, preferences),
            jobs,
            targets: None,
            warning: None,
            share: Vec::new(),
            to_copy: None,
            deaf_until: Instant::now(),
        };
        let settings = launch.settings;
        app.act(match launch.start {
            Start::Resume(game) => Action::Open(Request::Show { game }),
            Start::Game => Action::Open(Request::Begin { settings }),
            Start::Menu => Action::Menu,
        });
        app
    }

    pub fn is_done(&self) -> bool {
        matches!(self.showing, Showing::Nothing)
    }

    /// The end screen leaves the mouse to the terminal, so that its text can be selected.
    pub fn wants_mouse(&self) -> bool {
        !matches!(self.showing, Showing::End(_))
    }

    pub fn draw(&mut self, frame: &mut Frame, colour: bool) {
        let (area, look) = (frame.area(), &self.menu.preferences);
        let page = Page::new(frame.buffer_mut(), look.picture, self.warning.as_deref());
        self.targets = page.map(|mut page| {
            match &mut self.showing {
                Showing::Menu => self.menu.draw(&mut page),
                Showing::Play(play) => play.draw(&mut page, look.hide_count),
                Showing::End(end) => end.draw(&mut page),
                Showing::Sitting(sitting) => sitting.draw(&mut page),
                Showing::Scores(scores) => scores.draw(&mut page),
                Showing::Nothing => {}
            }
            page.into_targets()
        });
        if self.targets.is_none() {
            let game = match &self.showing {
                Showing::Play(play) => play.screen.as_ref(),
                Showing::End(end) => Some(&end.screen),
                _ => None,
            };
            frame.render_widget(too_small(game), area);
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
        let is_deaf = Instant::now() < self.deaf_until;
        let action = input.and_then(|input| match &mut self.showing {
            Showing::Menu => self.menu.press(&input),
            Showing::Play(play) => play.press(&input, targets),
            Showing::End(_) if is_deaf && matches!(input, Input::Enter | Input::Char(_)) => None,
            Showing::End(end) => end.press(&input),
            Showing::Sitting(sitting) => sitting.press(&input),
            Showing::Scores(scores) => scores.press(&input),
            Showing::Nothing => None,
        });
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Open(request) => self.open(|profile, who| profile.ask(who, request)),
            Action::Begin(settings) => {
                self.open(|profile, who| menu::begin(profile, who, settings));
            }
            Action::Play(command) => {
                self.work(|profile, who| profile.play(who, command), Self::show);
            }
            Action::Sign { game, name } => self.work(
                |profile, who| {
                    let name = Some(name);
                    let who = Preferences {
                        name,
                        ..who.clone()
                    };
                    Ok((profile.ask(&who, Request::Sign { game })?, who.name))
                },
                |app, (screen, name)| {
                    app.menu.set_name(name);
                    app.remember();
                    app.show(screen);
                },
            ),
            Action::Player(request, then) => self.work(
                |profile, who| profile.ask(who, request),
                |app, players: Players| {
                    app.menu.set_name(players.name.parse().ok());
                    app.refresh_menu();
                    then.into_iter().for_each(|input| app.press(input));
                },
            ),
            Action::AddList(path) => self.work(
                move |profile, _| profile.add_list(&path),
                |app, (list, notes)| {
                    app.menu.take_list(list, &notes);
                    app.refresh_menu();
                },
            ),
            Action::RemoveList(list) => self.work(
                move |profile, who| profile.ask(who, Request::RemoveList { list }),
                |app, _: ListId| app.refresh_menu(),
            ),
            Action::Scores => self.work(
                |profile, who| profile.ask(who, Request::Scores),
                |app, scores| {
                    if let Showing::Menu = app.showing {
                        app.showing = Showing::Scores(Scoreboard::new(app.menu.name(), scores));
                    }
                },
            ),
            Action::Copy(text) => self.to_copy = Some(text),
            Action::ToggleCount => {
                self.menu.preferences.hide_count ^= true;
                self.remember();
            }
            Action::Menu => {
                self.showing = Showing::Menu;
                self.refresh_menu();
            }
            Action::Quit => self.showing = Showing::Nothing,
        }
    }

    fn open(
        &mut self,
        find: impl FnOnce(&Profile, &Preferences) -> Result<Screen> + Send + 'static,
    ) {
        self.showing = Showing::Play(Box::default());
        self.remember();
        self.work(find, Self::show);
    }

    fn show(&mut self, mut screen: Screen) {
        if let Some(lesson) = screen.lesson.take() {
            return self.show_lesson(screen, lesson);
        }
        match &mut self.showing {
            Showing::Play(play) if screen.view.ending.is_none() => play.show(screen),
            Showing::End(end) if end.screen.game == screen.game => end.screen = screen,
            Showing::Play(_) => {
                if screen.view.mode.is_evil() {
                    self.review(screen.game.clone());
                }
                self.showing = Showing::End(Box::new(End::new(screen)));
                self.deaf_until = Instant::now() + REFLEX;
            }
            // The player has moved on.
            _ => {}
        }
    }

    fn show_lesson(&mut self, screen: Screen, lesson: Lesson) {
        let before = match std::mem::replace(&mut self.showing, Showing::Nothing) {
            Showing::Sitting(before) => Some(*before),
            Showing::Play(_) => None,
            // The player has moved on.
            other => return self.showing = other,
        };
        let sitting = Sitting::new(screen, lesson, before);
        if let Some(next) = sitting.goes_on() {
            self.work(|profile, who| profile.ask(who, next), Self::show);
        }
        self.showing = Showing::Sitting(Box::new(sitting));
    }

    fn review(&self, game: String) {
        let request = Request::Review { game: game.clone() };
        let search = |profile: &Profile, who: &Preferences| {
            let review: ReviewScreen = profile.ask(who, request)?;
            Ok((profile.share(&review), review))
        };
        self.work(search, move |app, (share, review)| {
            if let Showing::End(end) = &mut app.showing
                && end.screen.game == game
            {
                if end.screen.daily.is_some() && !end.screen.view.shown {
                    app.share.clone_from(&share);
                }
                end.show_review(review, share);
            }
        });
    }

    fn refresh_menu(&self) {
        self.remember();
        let settings = self.menu.settings();
        self.work(
            |profile, who| menu::Survey::take(profile, who, settings),
            |app, survey| {
                if app.menu.show(survey) {
                    app.refresh_menu();
                }
            },
        );
    }

    fn remember(&self) {
        let save = |profile: &Profile, who: &Preferences| {
            profile.remember(|kept| kept.clone_from(who));
            Ok(())
        };
        self.work(save, |_, ()| {});
    }

    /// Does `work` on the other thread, and `then` on this one. An error leads back to the menu.
    fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Profile, &Preferences) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let who = self.menu.preferences.clone();
        let job: Job = Box::new(move |profile| {
            let (outcome, warning) = (work(profile, &who), profile.warning());
            Box::new(move |app| {
                app.warning = warning;
                match outcome {
                    Ok(value) => then(app, value),
                    Err(error) => app.fail(&error),
                }
            })
        });
        // The other thread outlives the app, so this cannot fail.
        self.jobs.send(job).ok();
    }

    fn fail(&mut self, error: &anyhow::Error) {
        if !matches!(self.showing, Showing::Menu) {
            self.act(Action::Menu);
        }
        self.menu.objection = Some(format!("{error:#}"));
    }
}
