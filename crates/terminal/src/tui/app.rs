//! Which screen shows, and how one leads to the next.

use std::mem;

use game::Result;
use game::settings::Picture;
use messages::say;
use ratatui::buffer::Buffer;

use super::action::Action;
use super::input::Input;
use super::page::Page;
use super::screens::{End, Menu, Play};
use super::theme;
use crate::launch::{Opening, Start, Style};
use crate::profile::Profile;

enum Showing {
    Menu,
    Dealing(Opening),
    Play(Box<Play>),
    End(Box<End>),
    Scores(String),
}

pub struct App<'a> {
    pub profile: &'a mut Profile,
    showing: Showing,
    /// Kept behind the other screens, since it holds the player's choices.
    menu: Menu,
    picture: Picture,
    /// The lines that the arrow keys have moved out of sight.
    scroll: usize,
    /// Whether the command line hides the number of words, whatever is remembered.
    hide_count: bool,
    /// The latest daily game's lines to share.
    pub share: Vec<String>,
}

impl<'a> App<'a> {
    pub fn new(profile: &'a mut Profile, start: Start, style: Style) -> Result<Self> {
        let preferences = profile.preferences()?;
        let mut menu = Menu::new(&start, &preferences);
        let showing = if let Start::Game(opening) = start {
            Showing::Dealing(opening)
        } else {
            menu.refresh(profile)?;
            Showing::Menu
        };
        Ok(Self {
            profile,
            showing,
            menu,
            picture: preferences.picture,
            scroll: 0,
            hide_count: style.hide_count,
            share: Vec::new(),
        })
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let mut page = Page::default();
        page.picture = self.picture;
        match &self.showing {
            Showing::Menu => self.menu.write(&mut page),
            Showing::Dealing(_) => page.top.say(&say!("screen-dealing"), theme::FAINT),
            Showing::Play(play) => play.write(&mut page),
            Showing::End(end) => end.write(&mut page),
            Showing::Scores(scores) => {
                page.heading = say!("page-scores");
                page.block.say(scores, theme::PLAIN);
                page.key("↑↓", say!("key-more"));
                page.key("Esc", say!("key-menu"));
            }
        }
        page.draw(buffer, self.profile.warning(), &mut self.scroll);
    }

    /// Takes a slow step that the screen is waiting for, and returns whether there was one.
    pub fn work(&mut self) -> bool {
        self.try_work().unwrap_or_else(|error| {
            self.fail(&error);
            true
        })
    }

    fn try_work(&mut self) -> Result<bool> {
        match &mut self.showing {
            Showing::Dealing(opening) => {
                let shown = self.profile.open_game(opening)?;
                let hide_count = self.hide_count || self.profile.preferences()?.hide_count;
                self.showing = Showing::Play(Box::new(Play::new(shown, hide_count)));
                self.notice_ending();
            }
            Showing::End(end) if end.lacks_review() => {
                if let Some(daily_lines) = end.review(self.profile)? {
                    self.share = daily_lines;
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Acts on an input, and returns any action that reaches outside the full screen.
    pub fn press(&mut self, input: &Input) -> Option<Action> {
        self.scroll = match input {
            Input::Up => self.scroll.saturating_sub(1),
            Input::Down => self.scroll + 1,
            _ => 0,
        };
        self.try_press(input).unwrap_or_else(|error| {
            self.fail(&error);
            None
        })
    }

    fn try_press(&mut self, input: &Input) -> Result<Option<Action>> {
        let action = match &mut self.showing {
            Showing::Menu => self.menu.press(input, self.profile)?,
            Showing::Play(play) => play.press(input, self.profile)?,
            Showing::End(end) => end.press(input, self.profile),
            _ => matches!(input, Input::Escape | Input::Enter).then_some(Action::Menu),
        };
        match action {
            None => self.notice_ending(),
            Some(Action::Start(Start::Game(opening))) => self.showing = Showing::Dealing(opening),
            Some(Action::Scores) => self.showing = Showing::Scores(self.profile.scores()?),
            Some(Action::Menu) => {
                self.showing = Showing::Menu;
                self.menu.refresh(self.profile)?;
            }
            outside => return Ok(outside),
        }
        Ok(None)
    }

    fn notice_ending(&mut self) {
        self.showing = match mem::replace(&mut self.showing, Showing::Menu) {
            Showing::Play(play) if play.shown.screen.view.ending.is_some() => {
                Showing::End(Box::new(End::new(play.shown)))
            }
            unchanged => unchanged,
        };
    }

    /// Goes back to the menu, which says what went wrong.
    fn fail(&mut self, error: &game::Error) {
        self.showing = Showing::Menu;
        // The first error is the one to tell of.
        self.menu.refresh(self.profile).ok();
        self.menu.notice = Some(error.to_string());
    }
}
