//! One stored game in lines, from the player's name to the lines to share.

use anyhow::Result;
use game::games::SoloScreen;
use game::players::Name;
use game::screen::Screen;
use game::session::{Command, Named};
use game::settings::Mode;
use messages::say;

use super::narrator::{Evil, Honest, Narrator, Spoken};
use crate::console::Console;
use crate::launch::{Opening, Style};
use crate::profile::Profile;
use crate::report;

struct Dialogue<'a> {
    console: Console,
    profile: &'a mut Profile,
    style: Style,
}

/// Plays one game. `has_name` says whether the command line has named the player.
pub fn play(profile: &mut Profile, opening: &Opening, style: Style, has_name: bool) -> Result<()> {
    let mut dialogue = Dialogue {
        console: Console::new(),
        profile,
        style,
    };
    // Hangman 2006 opens with this question. The other games ask only for a top ten.
    if let Opening::Begin(settings) | Opening::Chosen(settings) = opening
        && matches!(settings.mode, Mode::Puzzle | Mode::Classic)
        && !has_name
        && let Some(name) = dialogue.ask_for_name()?
    {
        dialogue.profile.choose_player(&name)?;
    }
    let shown = dialogue.profile.open_game(opening)?;
    dialogue.play(shown)
}

impl Dialogue<'_> {
    fn play(&mut self, mut shown: SoloScreen) -> Result<()> {
        let narrator = self.narrator(&shown)?;
        self.profile.tell_of_trouble();
        let view = &shown.screen.view;
        if shown.screen.state.moves > 0 {
            let guesses: Vec<_> = view.turns.iter().map(|turn| turn.guess.as_str()).collect();
            self.console
                .say([say!("line-resuming", guesses = guesses.join(" "))])?;
        }
        self.console.say(match &view.ending {
            Some(ending) => narrator.ending(view, ending),
            None => narrator.opening(view),
        })?;
        if shown.hand.is_some() && Console::is_interactive() {
            self.console.say([say!("line-can-call")])?;
        }
        while shown.screen.view.ending.is_none() {
            let Some(command) = self.ask_for_command(&shown, &*narrator)? else {
                return Ok(());
            };
            // Saved before it is told, so that a closed pipe loses nothing.
            shown = self.profile.play(&command)?;
            self.profile.tell_of_trouble();
            let Screen { view, text, .. } = &shown.screen;
            let lines =
                narrator.outcome(view, &command, shown.refusal.as_ref(), text.remark.clone());
            self.console.say(lines)?;
            self.console.say(hand_news(&shown, &command))?;
        }
        self.wrap_up(shown)
    }

    fn narrator(&mut self, shown: &SoloScreen) -> Result<Box<dyn Narrator>> {
        let view = &shown.screen.view;
        if self.style.spoken {
            Ok(Box::new(Spoken))
        } else if view.mode.is_evil() {
            Ok(Box::new(Evil {
                lives: view.lives.into(),
                hide_count: self.style.hide_count,
            }))
        } else {
            let picture = self.profile.preferences()?.picture;
            Ok(Box::new(Honest { picture }))
        }
    }

    /// Asks for the player's name. An empty answer gives `None`.
    fn ask_for_name(&self) -> Result<Option<Name>> {
        self.console
            .ask_for(&say!("line-ask-name"), |typed| match typed {
                "" => Ok(None),
                typed => typed.parse().map(Some),
            })
    }

    /// Reads the player's next command. Returns `None` if they quit.
    fn ask_for_command(
        &self,
        shown: &SoloScreen,
        narrator: &dyn Narrator,
    ) -> Result<Option<Command>> {
        let console = &self.console;
        // A script that asks for a hint cannot read a warning, and expects the hint.
        let mut must_warn = shown.hint_warning.is_some() && Console::is_interactive();
        loop {
            let typed = console.ask(&say!("line-ask-letter"))?;
            let (verb, rest) = typed
                .split_once(char::is_whitespace)
                .unwrap_or((&typed, ""));
            match verb.to_lowercase().as_str() {
                "/quit" => return Ok(None),
                "/hint" if must_warn => {
                    console.say(&shown.hint_warning)?;
                    must_warn = false;
                }
                "/hint" => return Ok(Some(Command::Hint)),
                "/word" => return Ok(Some(Command::Word(rest.to_owned()))),
                "/call" => return Ok(Some(Command::Call(rest.to_owned()))),
                "/state" => {
                    console.say(narrator.state(&shown.screen.view))?;
                    console.say(shown.hand.iter().filter_map(|hand| hand.spoken.as_ref()))?;
                }
                verb if verb.starts_with('/') || verb == "?" => console.say([say!("line-help")])?,
                _ => return Ok(Some(Command::Letter(typed))),
            }
        }
    }

    /// Tells what follows the answer: the top ten, the review, and the lines to share.
    fn wrap_up(&mut self, shown: SoloScreen) -> Result<()> {
        let game = &shown.screen.state.game;
        let spoken = self.style.spoken;
        let Some(mut aftermath) = shown.aftermath else {
            return Ok(());
        };
        self.console.say(&aftermath.standing)?;
        if aftermath.wants_name
            && Console::is_interactive()
            && let Some(signed) = self.sign(game)?
        {
            aftermath = signed.aftermath.unwrap_or(aftermath);
        }
        let console = &self.console;
        if aftermath.top_ten.place.is_some() && !spoken {
            console.say([String::new(), report::top_ten(&aftermath.top_ten)])?;
        }
        if !shown.screen.view.mode.is_evil() {
            return Ok(());
        }

        let mut reviewed = self.profile.review(game)?;
        console.say([say!(
            "line-hand",
            words = report::pile(&reviewed.review.hand, "")
        )])?;
        if let Some(Named { words, of }) = aftermath.named {
            console.say([say!("line-named", words = words, of = of)])?;
        }
        console.say(report::review(&reviewed.review, spoken))?;
        if let Some(daily) = &aftermath.daily {
            console.say([String::new(), daily.lines.join(". ")])?;
        }
        if spoken {
            // A screen reader makes nothing of the line of marks, and the next line counts them.
            reviewed
                .share
                .retain(|line| line.contains(char::is_alphanumeric));
        }
        if aftermath.daily.is_some() || self.profile.site.is_some() {
            console.say([String::new(), say!("line-share")])?;
            console.say(reviewed.share)?;
        }
        Ok(())
    }

    /// Asks for a name for the top ten, until the player gives a free one or none.
    fn sign(&mut self, game: &str) -> Result<Option<SoloScreen>> {
        // The game is over, so input that ends here is no error.
        while let Ok(Some(name)) = self.ask_for_name() {
            match self.profile.sign(game, &name) {
                Ok(signed) => return Ok(Some(signed)),
                Err(objection) => self.console.say([objection.to_string()])?,
            }
        }
        Ok(None)
    }
}

/// Tells of the card that a call has turned up, or what a guess has done to those that are face up.
fn hand_news<'a>(shown: &'a SoloScreen, command: &Command) -> Option<&'a String> {
    let hand = shown.hand.as_ref().filter(|_| shown.refusal.is_none())?;
    match command {
        Command::Call(_) => hand.news.as_ref(),
        Command::Hint => None,
        _ => hand.spoken.as_ref(),
    }
}
