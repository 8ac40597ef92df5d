//! A sitting or a test in lines.

use anyhow::{Context, Result};
use game::api::Request;
use game::screen::{Lesson, Screen, Summary};
use game::session::{Command, Refusal};
use game::{Fault, wording};
use messages::say;

use super::narrator::Narrator;
use super::{Console, Lines};

impl Lines<'_> {
    /// Plays one round. Returns the next, unless it was the last or the learner quits.
    pub(super) fn learn(&mut self, mut screen: Screen) -> Result<Option<Screen>> {
        let narrator = self.narrator(&screen);
        let is_test = lesson(&screen)?.settings.test;
        self.warn();
        self.console.say(opening(&screen, &*narrator)?)?;
        while screen.view.ending.is_none() {
            let Some(command) = self.ask_learner(&screen, &*narrator)? else {
                return Ok(None);
            };
            screen = self.profile.play(&self.preferences, command.clone())?;
            self.warn();
            self.console.say(tell(&screen, &command, &*narrator)?)?;
        }
        self.console.say([""])?;
        let lesson = lesson(&screen)?;
        match &lesson.summary {
            None => return self.ask(Request::Next { game: screen.game }).map(Some),
            Some(summary) if is_test => self.console.say(marked(summary))?,
            Some(_) => self.console.say(lesson.recap.iter().flatten())?,
        }
        Ok(None)
    }

    fn ask_learner(&self, screen: &Screen, narrator: &dyn Narrator) -> Result<Option<Command>> {
        let is_test = lesson(screen)?.settings.test;
        let prompt = if is_test || Console::is_interactive() {
            say!("line-your-answer")
        } else {
            say!("line-ask-learner")
        };
        loop {
            let typed = self.console.ask(&prompt)?;
            let (verb, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
            match verb.to_lowercase().as_str() {
                "/quit" => return Ok(None),
                "/hint" => return Ok(Some(Command::Hint)),
                "/show" => return Ok(Some(Command::Show)),
                "" if Console::is_interactive() => return Ok(Some(Command::Show)),
                "/word" => return Ok(Some(Command::Word(rest.to_owned()))),
                "/state" => self.console.say(question(screen, narrator)?)?,
                verb if verb.starts_with('/') || verb == "?" && !is_test => {
                    self.console.say([say!("line-learner-help")])?;
                }
                _ => return Ok(Some(Command::Word(typed))),
            }
        }
    }
}

/// It is missing only if the list has just been deleted elsewhere.
fn lesson(screen: &Screen) -> Result<&Lesson> {
    screen.lesson.as_ref().context(Fault::NoSuchList)
}

fn opening(screen: &Screen, narrator: &dyn Narrator) -> Result<Vec<String>> {
    let (lesson, view) = (lesson(screen)?, &screen.view);
    let mut lines = vec![if lesson.settings.test || Console::is_interactive() {
        lesson.count.clone()
    } else {
        lesson.known.clone()
    }];
    if screen.moves > 0 {
        let guesses: Vec<_> = view.turns.iter().map(|turn| turn.guess.as_str()).collect();
        lines.push(say!("line-resuming", guesses = guesses.join(" ")));
    }
    lines.extend(question(screen, narrator)?);
    Ok(lines)
}

/// A person sees only what the word's rung allows. A script gets all of the released labels.
fn question(screen: &Screen, narrator: &dyn Narrator) -> Result<Vec<String>> {
    let (lesson, view) = (lesson(screen)?, &screen.view);
    let meaning = (view.meaning.as_ref()).map(|meaning| say!("line-meaning", meaning = meaning));
    if lesson.settings.test {
        return Ok(Vec::from_iter(meaning));
    }
    let question = &lesson.question;
    let shown = (question.answer.as_ref()).map(|answer| say!("line-shown", answer = answer));
    if !Console::is_interactive() {
        return Ok(shown.into_iter().chain(narrator.opening(view)).collect());
    }
    let lines = [
        (view.category.as_ref()).map(|name| say!("line-category", category = name)),
        meaning,
        question.shows_blanks.then(|| narrator.blanks(view)),
        shown,
        Some(question.instruction.clone()),
        (lesson.done == 0.0 && screen.moves == 0).then(|| say!("line-enter-shows")),
    ];
    Ok(lines.into_iter().flatten().collect())
}

/// What came of a command.
fn tell(screen: &Screen, command: &Command, narrator: &dyn Narrator) -> Result<Vec<String>> {
    use Refusal::{PlacedLetter, PlayedElsewhere, RepeatedLetter};
    let (lesson, view) = (lesson(screen)?, &screen.view);
    let mut lines = Vec::from_iter(screen.objection.clone());
    if lesson.settings.test {
        return Ok(lines);
    }
    if let (None, Some(feedback)) = (&screen.refusal, &lesson.question.feedback) {
        lines.extend(
            screen
                .text
                .hint
                .clone()
                .filter(|_| !Console::is_interactive()),
        );
        lines.push(feedback.text.clone());
        lines.extend(
            feedback
                .marked()
                .map(|typed| say!("line-you-typed", typed = typed)),
        );
    }
    match (&view.ending, &screen.refusal) {
        (Some(ending), _) => {
            lines.push(say!("line-answer", answer = &ending.answer));
            lines.extend(
                lesson
                    .question
                    .answer
                    .clone()
                    .filter(|written| *written != ending.answer),
            );
            lines.extend(lesson.returns.clone());
        }
        (None, None) if *command == Command::Hint => lines.push(narrator.blanks(view)),
        (None, None | Some(RepeatedLetter { .. } | PlacedLetter { .. } | PlayedElsewhere)) => {
            lines.push(String::new());
            lines.extend(question(screen, narrator)?);
        }
        (None, Some(_)) => {}
    }
    Ok(lines)
}

/// A test's mistakes, and then its mark.
fn marked(summary: &Summary) -> Vec<String> {
    let mistakes = summary.recap.words.iter().filter(|word| !word.right);
    let rows: Vec<_> = mistakes.map(wording::learn::result_row).collect();
    let mut lines = Vec::new();
    if !rows.is_empty() {
        let table = output::table(wording::learn::result_columns(), &rows);
        lines.extend([table, String::new(), say!("line-practise-mistakes")]);
    }
    lines.push(summary.heading.clone());
    lines
}
