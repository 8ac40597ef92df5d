//! The front end for pipes, screen readers and the two courses: a game in appended lines.

mod console;
mod course;
mod figure;
mod lesson;
mod menu;
mod narrator;
mod report;

use anyhow::Result;
use game::api::Request;
use game::deal::{Mode, Settings};
use game::player::Name;
use game::screen::{ReviewScreen, Screen};
use game::session::{Command, Refusal};
use messages::say;

use crate::launch::{Launch, Preferences, Start};
use crate::profile::{FromReply, Profile};
use console::Console;
pub use console::InputEnded;
pub use course::course;
use narrator::{Evil, Honest, Narrator, Spoken};
pub use report::scores;

struct Lines<'a> {
    console: Console,
    profile: &'a Profile,
    launch: Launch,
    /// As remembered, but with the name of whoever is playing now.
    preferences: Preferences,
    is_saving: bool,
}

/// Plays one game, or one sitting.
pub fn run(profile: &Profile, mut launch: Launch) -> Result<()> {
    let (start, settings) = (std::mem::take(&mut launch.start), launch.settings.clone());
    let mut preferences = profile.preferences();
    preferences.name = launch.name.clone().or(preferences.name);
    let mut lines = Lines {
        console: Console::new(),
        profile,
        launch,
        preferences,
        is_saving: true,
    };
    let mut next = match start {
        Start::Menu => lines.choose()?,
        Start::Game => Some(lines.begin(settings)?),
        Start::Resume(game) => Some(lines.ask(Request::Show { game })?),
    };
    while let Some(screen) = next {
        next = match screen.lesson {
            Some(_) => lines.learn(screen)?,
            None => lines.play(screen).map(|()| None)?,
        };
    }
    Ok(())
}

impl Lines<'_> {
    fn ask<T: FromReply>(&self, request: Request) -> Result<T> {
        self.profile.ask(&self.preferences, request)
    }

    fn begin(&mut self, settings: Settings) -> Result<Screen> {
        // Hangman 2006 opens with this question. The other games ask only for a top ten.
        if matches!(settings.mode, Mode::Puzzle | Mode::Classic) && self.launch.name.is_none() {
            self.ask_name()?;
        }
        self.remember_name();
        self.ask(Request::Begin { settings })
    }

    /// An empty answer keeps the name that is known.
    fn ask_name(&mut self) -> Result<()> {
        let understand = |typed: &str| {
            (!typed.is_empty())
                .then(|| typed.parse::<Name>())
                .transpose()
        };
        let typed = self.console.ask_for(&say!("line-ask-name"), understand)?;
        self.preferences.name = typed.or(self.preferences.name.take());
        Ok(())
    }

    fn remember_name(&self) {
        if let Some(name) = self.preferences.name.clone().filter(|name| !name.is_none()) {
            self.profile.remember(|kept| kept.name = Some(name));
        }
    }

    fn narrator(&self, screen: &Screen) -> Box<dyn Narrator> {
        match screen.view.mode.is_evil() {
            _ if self.launch.spoken => Box::new(Spoken),
            true => Box::new(Evil {
                lives: screen.view.lives.into(),
                hide_count: self.launch.hide_count,
            }),
            false => Box::new(Honest {
                picture: self.preferences.picture,
            }),
        }
    }

    fn play(&mut self, mut screen: Screen) -> Result<()> {
        let (narrator, view) = (self.narrator(&screen), &screen.view);
        self.warn();
        if screen.moves > 0 {
            let guesses: Vec<_> = view.turns.iter().map(|turn| turn.guess.as_str()).collect();
            let resuming = say!("line-resuming", guesses = guesses.join(" "));
            self.console.say([resuming])?;
        }
        self.console.say(match &view.ending {
            Some(ending) => narrator.ending(view, ending),
            None => narrator.opening(view),
        })?;
        while screen.view.ending.is_none() {
            let Some(command) = self.ask_for_command(&screen, &*narrator)? else {
                return Ok(());
            };
            // Saved before it is told, so that a closed pipe loses nothing.
            screen = self.profile.play(&self.preferences, command.clone())?;
            self.warn();
            self.console.say(tell(&*narrator, &screen, &command))?;
        }
        self.wrap_up(screen)
    }

    /// `None` if the player quits.
    fn ask_for_command(&self, screen: &Screen, narrator: &dyn Narrator) -> Result<Option<Command>> {
        let console = &self.console;
        let prompt = say!("line-ask-letter");
        // A script that asks for a hint cannot read a warning, and expects the hint.
        let mut warning = (screen.hint_warning.as_ref()).filter(|_| Console::is_interactive());
        loop {
            let typed = console.ask(&prompt)?;
            let (verb, rest) = typed
                .split_once(char::is_whitespace)
                .unwrap_or((&typed, ""));
            match verb.to_lowercase().as_str() {
                "/quit" => return Ok(None),
                "/hint" if warning.is_some() => console.say(warning.take())?,
                "/hint" => return Ok(Some(Command::Hint)),
                "/word" => return Ok(Some(Command::Word(rest.to_owned()))),
                "/state" => console.say(narrator.state(&screen.view))?,
                verb if verb.starts_with('/') || verb == "?" => console.say([say!("line-help")])?,
                _ => return Ok(Some(Command::Letter(typed))),
            }
        }
    }

    /// Says so when saving stops, and when it starts again.
    fn warn(&mut self) {
        let warning = self.profile.warning();
        if std::mem::replace(&mut self.is_saving, warning.is_none()) != warning.is_none() {
            output::note(warning.unwrap_or_else(|| say!("saving-again")));
        }
    }

    /// What follows the answer: the top ten, the review, and the lines to share.
    fn wrap_up(&mut self, mut screen: Screen) -> Result<()> {
        let (game, spoken) = (screen.game.clone(), self.launch.spoken);
        self.console.say(&screen.text.standing)?;
        if screen.wants_name && Console::is_interactive() && self.ask_name().is_ok() {
            screen = self.ask(Request::Sign { game: game.clone() })?;
            self.remember_name();
        }
        let console = &self.console;
        if let Some(top_ten) = screen.top_ten.filter(|top| top.place.is_some() && !spoken) {
            console.say([String::new(), report::top_ten(&top_ten)])?;
        }
        if !screen.view.mode.is_evil() {
            return Ok(());
        }
        let review: ReviewScreen = self.ask(Request::Review { game })?;
        console.say(report::review(&review, spoken))?;
        if let Some(daily) = &screen.daily {
            console.say([String::new(), daily.lines.join(". ")])?;
        }
        if screen.daily.is_some() || self.profile.has_site() {
            let mut share = self.profile.share(&review);
            // A screen reader makes nothing of the line of marks, and the next line counts them.
            share.retain(|line| !spoken || line.contains(char::is_alphanumeric));
            console.say([String::new(), say!("line-share")].into_iter().chain(share))?;
        }
        Ok(())
    }
}

/// What came of a command.
fn tell(narrator: &dyn Narrator, screen: &Screen, command: &Command) -> Vec<String> {
    use Refusal::{PlacedLetter, PlayedElsewhere, RepeatedLetter};
    let view = &screen.view;
    let mut lines = Vec::from_iter(screen.objection.clone());
    match (&screen.refusal, command) {
        (Some(RepeatedLetter { .. } | PlacedLetter { .. } | PlayedElsewhere), _)
            if view.ending.is_none() =>
        {
            lines.extend(narrator.repeat(view));
        }
        (Some(_), _) => {}
        (None, Command::Letter(typed) | Command::Word(typed) | Command::Answer(typed)) => {
            lines.extend(narrator.turn(screen, typed));
        }
        (None, _) => lines.extend(screen.text.hint.clone()),
    }
    lines.extend(
        view.ending
            .iter()
            .flat_map(|ending| narrator.ending(view, ending)),
    );
    lines
}
