//! A sitting or a test in lines.

use anyhow::Result;
use game::Solo;
use game::session::View;
use game::settings::ListId;
use messages::{Message, say};
use school::learning::{self, Command, Sitting, SittingScreen, Summary, WordResult};

use crate::console::Console;
use crate::profile::Profile;

/// The round on show.
struct Shown {
    screen: SittingScreen,
    view: View,
    /// The right answer, without its marks.
    answer: String,
    is_first: bool,
    spoken: bool,
}

/// Asks a sitting's words until none is left or the learner quits.
pub fn hold(profile: &mut Profile, list: &ListId, id: &str, spoken: bool) -> Result<()> {
    let console = Console::new();
    profile.transact(|solo| learning::resume(solo, list, id))?;
    loop {
        let mut shown = profile.transact(|solo| {
            let mut sitting = Sitting::load(solo, list, id)?;
            // If another terminal has finished it, only its summary is left to show.
            if !sitting.is_finished() {
                sitting = learning::next(solo, sitting)?;
            }
            Shown::new(solo, &sitting, None, spoken)
        })?;
        profile.tell_of_trouble();
        if !shown.screen.is_round_over {
            console.say(shown.opening())?;
        }
        while !shown.screen.is_round_over {
            let Some(command) = shown.ask_for_command(&console)? else {
                return Ok(());
            };
            let expected = shown.screen.state;
            shown = profile.transact(|solo| {
                let mut sitting = Sitting::load(solo, list, id)?;
                let objection = learning::play(solo, &mut sitting, &expected, &command)?;
                Shown::new(solo, &sitting, objection, spoken)
            })?;
            profile.tell_of_trouble();
            let has_moved_on = shown.screen.state != expected;
            console.say(shown.outcome(&command, has_moved_on))?;
        }
        console.say([""])?;
        match &shown.screen.summary {
            Some(summary) if shown.screen.plan.test => return console.say(mark(summary)),
            Some(summary) => return console.say(recap(summary)),
            None => {}
        }
    }
}

impl Shown {
    fn new(
        solo: &Solo,
        sitting: &Sitting,
        objection: Option<Message>,
        spoken: bool,
    ) -> game::Result<Self> {
        Ok(Self {
            screen: SittingScreen::new(solo, sitting, objection)?,
            view: sitting.game()?.view(),
            answer: sitting.round.card.question.answer().to_owned(),
            is_first: sitting.earlier_rounds == 0,
            spoken,
        })
    }

    /// Reads the learner's next command. Returns `None` if they quit.
    fn ask_for_command(&self, console: &Console) -> Result<Option<Command>> {
        loop {
            let typed = console.ask(&say!("line-your-answer"))?;
            let (verb, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
            let wants_help = verb.starts_with('/') || (verb == "?" && !self.screen.plan.test);
            match verb.to_lowercase().as_str() {
                "/quit" => return Ok(None),
                "/hint" => return Ok(Some(Command::Hint)),
                "/show" | "" => return Ok(Some(Command::Show)),
                "/word" => return Ok(Some(Command::Answer(rest.to_owned()))),
                "/state" => console.say(self.question())?,
                _ => {
                    if !wants_help {
                        return Ok(Some(Command::Answer(typed)));
                    }
                    console.say([say!("line-learner-help")])?;
                }
            }
        }
    }

    fn opening(&self) -> Vec<String> {
        let mut lines: Vec<_> = self.host_line().into_iter().collect();
        lines.push(self.screen.count.clone());
        if self.screen.state.moves > 0 {
            let guesses: Vec<_> = self
                .view
                .turns
                .iter()
                .map(|turn| turn.guess.as_str())
                .collect();
            lines.push(say!("line-resuming", guesses = guesses.join(" ")));
        }
        lines.extend(self.question());
        lines
    }

    /// Asks for the word, with as much of it as its rung allows.
    fn question(&self) -> Vec<String> {
        let screen = &self.screen;
        let mut lines = Vec::new();
        if let Some(category) = &screen.category
            && !screen.plan.test
        {
            lines.push(say!("line-category", category = category));
        }
        if let Some(meaning) = &screen.prompt {
            lines.push(say!("line-meaning", meaning = meaning));
        }
        if screen.plan.test {
            return lines;
        }
        lines.extend(self.blanks());
        if let Some(answer) = &screen.answer {
            lines.push(say!("line-shown", answer = answer));
        }
        lines.push(screen.instruction.clone());
        if self.is_first && screen.state.moves == 0 {
            lines.push(say!("line-enter-shows"));
        }
        lines
    }

    fn host_line(&self) -> Option<String> {
        Some(say!(
            "line-host-says",
            line = self.screen.host.as_ref()?.line.as_ref()?
        ))
    }

    fn blanks(&self) -> Option<String> {
        let blanks = self.screen.blanks.as_ref()?;
        if self.spoken {
            return Some(blanks.spoken.clone());
        }
        Some(say!("line-puzzle", outline = self.view.outline()))
    }

    /// Tells what came of a command. Even a refused one may find that the round `has_moved_on`, in
    /// another terminal.
    fn outcome(&self, command: &Command, has_moved_on: bool) -> Vec<String> {
        let screen = &self.screen;
        let mut lines = Vec::new();
        if let Some(objection) = &screen.objection {
            lines.push(objection.clone());
        } else if let Some(feedback) = &screen.feedback {
            lines.push(feedback.text.clone());
            if let Some(typed) = feedback.marked() {
                lines.push(say!("line-you-typed", typed = typed));
            }
        }
        match &self.view.ending {
            // A test gives nothing away before its mark.
            Some(_) if screen.plan.test => {}
            Some(_) => {
                lines.push(say!("line-answer", answer = &self.answer));
                lines.extend(
                    screen
                        .answer
                        .clone()
                        .filter(|written| *written != self.answer),
                );
                lines.extend(screen.returns.clone());
                lines.extend(self.host_line());
            }
            None if !has_moved_on => {}
            None if *command == Command::Hint => lines.extend(self.blanks()),
            None => {
                lines.push(String::new());
                lines.extend(self.question());
            }
        }
        lines
    }
}

/// Lists each word with what was typed for it, the known ones first.
fn table(summary: &Summary) -> String {
    let mut words: Vec<_> = summary.words.iter().collect();
    words.sort_by_key(|word| word.accepted.is_none());
    let row = |word: &&WordResult| {
        [
            word.prompt.clone(),
            word.answer.clone(),
            word.all_typed.clone(),
            word.state.clone(),
        ]
    };
    let header = [
        say!("page-asked"),
        say!("page-right-answer"),
        say!("page-you-typed"),
        say!("page-state"),
    ];
    output::table(header, &words.iter().map(row).collect::<Vec<_>>())
}

/// Lists a sitting's words, says what was won, and when to come back.
fn recap(summary: &Summary) -> Vec<String> {
    let [known, outlook] = summary.outlook.clone();
    vec![
        table(summary),
        String::new(),
        summary.heading.clone(),
        known,
        outlook,
    ]
}

/// Lists a test's words, and then gives its mark.
fn mark(summary: &Summary) -> Vec<String> {
    let mut lines = vec![table(summary), String::new()];
    if summary.onward.is_some() {
        lines.push(say!("line-practise-mistakes"));
    }
    lines.push(summary.heading.clone());
    lines
}
