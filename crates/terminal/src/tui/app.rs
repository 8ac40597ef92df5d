//! Which screen shows, and how one leads to the next.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use game::games::SoloScreen;
use game::players::Name;
use game::{Result, Solo};
use messages::say;
use ratatui::Frame;
use ratatui::widgets::{Paragraph, Wrap};

use super::action::Action;
use super::input::Input;
use super::screens::{End, Menu, Play, Scoreboard, Survey};
use super::theme;
use super::widgets::{Page, SMALLEST, Targets};
use crate::launch::{Start, Style};
use crate::profile::Profile;

/// For this long after a game ends, a key was meant for the game.
const REFLEX: Duration = Duration::from_millis(600);

/// Work that may search or write, for another thread. Jobs are done in order, so keys typed during
/// a search count afterwards.
pub type Job = Box<dyn FnOnce(&mut Profile) -> Update + Send>;
/// What the app does with a job's result.
pub type Update = Box<dyn FnOnce(&mut App) + Send>;

enum Showing {
    Menu,
    Play(Box<Play>),
    End(Box<End>),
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
    /// Why nothing is being saved.
    pub warning: Option<String>,
    /// The latest daily game's lines to share.
    pub share: Vec<String>,
    pub to_copy: Option<String>,
    /// What the player is leaving the full screen for.
    pub leaves_for: Option<Start>,
    /// Until then, Enter and characters do not count on the end screen.
    pub deaf_until: Instant,
}

impl App {
    pub fn new(
        profile: &mut Profile,
        start: Start,
        style: Style,
        jobs: Sender<Job>,
    ) -> Result<Self> {
        let mut preferences = profile.preferences()?;
        preferences.hide_count |= style.hide_count;
        let name = profile.transact(|solo| Ok(solo.player.name.clone()))?;
        let mut app = Self {
            showing: Showing::Menu,
            menu: Menu::new(&start, preferences, name),
            jobs,
            targets: None,
            warning: None,
            share: Vec::new(),
            to_copy: None,
            leaves_for: None,
            deaf_until: Instant::now(),
        };
        app.start(start);
        Ok(app)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.showing, Showing::Nothing)
    }

    /// Says whether to capture the mouse. The end screen does not, so that its text can be selected.
    pub fn wants_mouse(&self) -> bool {
        !matches!(self.showing, Showing::End(_))
    }

    pub fn draw(&mut self, frame: &mut Frame, colour: bool) {
        let look = &self.menu.preferences;
        if let Some(mut page) = Page::new(frame.buffer_mut(), look.picture, self.warning.as_deref())
        {
            match &mut self.showing {
                Showing::Menu => self.menu.draw(&mut page),
                Showing::Play(play) => play.draw(&mut page, look.hide_count),
                Showing::End(end) => end.draw(&mut page),
                Showing::Scores(scores) => scores.draw(&mut page),
                Showing::Nothing => {}
            }
            self.targets = Some(page.into_targets());
        } else {
            self.targets = None;
            self.draw_too_small(frame);
        }
        if !colour {
            theme::remove_colour(frame.buffer_mut());
        }
    }

    /// Asks for a larger window, and shows the outline if a game is on.
    fn draw_too_small(&self, frame: &mut Frame) {
        let mut text = say!(
            "screen-too-small",
            width = SMALLEST.width,
            height = SMALLEST.height
        );
        let game = match &self.showing {
            Showing::Play(play) => play.shown.as_ref(),
            Showing::End(end) => Some(&end.shown),
            _ => None,
        };
        if let Some(shown) = game {
            text += &format!("\n{}", shown.screen.view.outline());
        }
        frame.render_widget(
            Paragraph::new(text).wrap(Wrap { trim: false }),
            frame.area(),
        );
    }

    pub fn press(&mut self, input: Input) {
        if let Some(action) = self.action_for(input) {
            self.act(action);
        }
    }

    fn action_for(&mut self, mut input: Input) -> Option<Action> {
        let targets = self.targets.as_ref()?;
        if let Input::Click(position) = input {
            input = targets.at(position)?;
        }
        let is_reflex =
            Instant::now() < self.deaf_until && matches!(input, Input::Enter | Input::Char(_));
        match &mut self.showing {
            Showing::Menu => self.menu.press(&input),
            Showing::Play(play) => play.press(&input, targets),
            Showing::End(_) if is_reflex => None,
            Showing::End(end) => end.press(&input),
            Showing::Scores(scores) => scores.press(&input),
            Showing::Nothing => None,
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Start(start) => self.start(start),
            Action::Play(command) => self.work(move |profile| profile.play(&command), Self::show),
            Action::Sign { game, name } => self.work(
                move |profile| Ok((profile.sign(&game, &name)?, name)),
                |app, (shown, name)| {
                    app.menu.set_name(Some(name));
                    app.show(shown);
                },
            ),
            Action::Rename(name, input) => {
                self.change_name(move |solo| solo.rename(name.clone()), Some(input));
            }
            Action::ChangePlayer(name) => {
                self.change_name(move |solo| change_player(solo, &name), None);
            }
            Action::AddList(path) => self.work(
                move |profile| Ok(profile.add_list(&path)?),
                |app, (id, file)| {
                    app.menu.take_list(id, &file.list);
                    app.refresh_menu();
                },
            ),
            Action::RemoveList(list) => self.work(
                move |profile| profile.transact(|solo| solo.remove_list(&list)),
                |app, ()| app.refresh_menu(),
            ),
            Action::Scores => self.work(Profile::scores, |app, scores| {
                if let Showing::Menu = app.showing {
                    app.showing = Showing::Scores(Scoreboard::new(scores));
                }
            }),
            Action::Copy(text) => self.to_copy = Some(text),
            Action::ToggleCount => {
                self.menu.preferences.hide_count = !self.menu.preferences.hide_count;
                self.remember();
            }
            Action::Menu => {
                self.showing = Showing::Menu;
                self.refresh_menu();
            }
            Action::Quit => self.showing = Showing::Nothing,
        }
    }

    fn start(&mut self, start: Start) {
        match start {
            Start::Menu { .. } => self.act(Action::Menu),
            Start::Game(opening) => {
                self.showing = Showing::Play(Box::default());
                self.remember();
                self.work(move |profile| profile.open_game(&opening), Self::show);
            }
            Start::Learning(_) | Start::Browser(_) => {
                self.leaves_for = Some(start);
                self.showing = Showing::Nothing;
            }
        }
    }

    /// Changes the player or their name, and then acts on an input that was waiting for that.
    fn change_name(
        &self,
        change: impl Fn(&mut Solo) -> Result<()> + Send + 'static,
        waiting: Option<Input>,
    ) {
        let new_name = move |solo: &mut Solo| {
            change(solo)?;
            Ok(solo.player.name.clone())
        };
        self.work(
            move |profile| profile.transact(new_name),
            |app, name| {
                app.menu.set_name(name);
                app.refresh_menu();
                if let Some(input) = waiting {
                    app.press(input);
                }
            },
        );
    }

    fn show(&mut self, shown: SoloScreen) {
        let game = shown.screen.state.game.clone();
        match &mut self.showing {
            Showing::Play(play) if shown.screen.view.ending.is_none() => play.show(shown),
            Showing::Play(_) => {
                if shown.screen.view.mode.is_evil() {
                    self.review(game);
                }
                self.showing = Showing::End(Box::new(End::new(shown)));
                self.deaf_until = Instant::now() + REFLEX;
            }
            Showing::End(end) if end.game() == game => end.shown = shown,
            // The player has moved on.
            _ => {}
        }
    }

    fn review(&self, game: String) {
        self.work(
            move |profile| Ok((profile.review(&game)?, game)),
            |app, (reviewed, game)| {
                if let Showing::End(end) = &mut app.showing
                    && end.game() == game
                {
                    let view = &end.shown.screen.view;
                    if view.date.is_some() && !view.shown {
                        app.share.clone_from(&reviewed.share);
                    }
                    end.show_review(reviewed);
                }
            },
        );
    }

    fn refresh_menu(&self) {
        self.remember();
        let settings = self.menu.settings();
        self.work(
            move |profile| profile.transact(|solo| Survey::take(solo, &settings)),
            |app, survey| {
                let asked = app.menu.settings();
                app.menu.show(survey);
                // The chosen list may have gone, and the one in its place offers other options.
                if app.menu.settings() != asked {
                    app.refresh_menu();
                }
            },
        );
    }

    fn remember(&self) {
        let preferences = self.menu.preferences.clone();
        self.work(
            move |profile| profile.remember(|stored| stored.clone_from(&preferences)),
            |_, ()| {},
        );
    }

    /// Does `work` on the other thread, and `then` on this one. An error leads back to the menu.
    fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Profile) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let job: Job = Box::new(move |profile| {
            let outcome = work(profile);
            let warning = profile.warning();
            Box::new(move |app| {
                app.warning = warning;
                match outcome {
                    Ok(value) => then(app, value),
                    Err(error) => app.fail(error.to_string()),
                }
            })
        });
        // The other thread outlives the app, so this cannot fail.
        self.jobs.send(job).ok();
    }

    fn fail(&mut self, objection: String) {
        if !matches!(self.showing, Showing::Menu) {
            self.act(Action::Menu);
        }
        self.menu.objection = Some(objection);
    }
}

/// Goes on as somebody else. A new name starts afresh, even if the present player has none.
fn change_player(solo: &mut Solo, name: &Name) -> Result<()> {
    if solo.players()?.iter().any(|player| player.is_called(name)) {
        solo.choose_player(name.clone())
    } else {
        solo.add_player(name.clone())
    }
}
