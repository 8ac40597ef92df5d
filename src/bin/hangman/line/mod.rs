//! The front end for pipes, screen readers and the two courses: a game in appended lines.

mod console;
mod course;
mod figure;
mod menu;
mod narrator;
mod report;

use anyhow::Result;

use crate::launch::{Launch, Start};
use crate::profile::Profile;
use crate::session::{Command, Name, Refusal, Session, wording};
use crate::store::Finish;
use console::Console;
use narrator::{Evil, Honest, Narrator, Spoken};

pub use console::InputEnded;
pub use course::course;
pub use report::scores;

const PROMPT: &str = "Guess a letter: ";
const HELP: [&str; 6] = [
    "Type a letter to guess it, or one of these:",
    "/hint       get a hint; the game is then not ranked",
    "/word WORD  guess the whole answer; a wrong one is a miss",
    "/state      repeat where the game stands",
    "/help       repeat this",
    "/quit       stop; `hangman resume` goes on later",
];

/// Plays one game.
pub fn run(profile: &Profile, mut launch: Launch) -> Result<()> {
    let console = Console::new();
    let session = match std::mem::take(&mut launch.start) {
        Start::Menu => menu::choose(&console, profile, &mut launch)?,
        Start::Game => Some(begin(&console, profile, &launch)?),
        Start::Resume(session) => Some(*session),
    };
    session.map_or(Ok(()), |session| play(&console, profile, &launch, session))
}

fn begin(console: &Console, profile: &Profile, launch: &Launch) -> Result<Session> {
    let list = launch.setup.list()?;
    let known = profile.preferences().name;
    // Hangman 2006 always asks. The evil dialogue has no such question, so a script gets none.
    let asks =
        !launch.setup.settings.mode.is_evil() || (known.is_none() && Console::is_interactive());
    let name = match &launch.name {
        Some(name) => name.clone(),
        None if asks => console.ask_for("Your name? ", |typed| match typed {
            "" => Ok(known.clone().unwrap_or_default()),
            _ => typed.parse(),
        })?,
        None => known.unwrap_or_default(),
    };
    if name != Name::default() {
        profile.remember(|preferences| preferences.name = Some(name.clone()));
    }
    profile.begin(&name, &launch.setup.settings, &list)
}

fn play(console: &Console, profile: &Profile, launch: &Launch, mut session: Session) -> Result<()> {
    let view = session.view();
    let narrator: &dyn Narrator = match view.mode.is_evil() {
        _ if launch.spoken => &Spoken,
        true => &Evil {
            lives: view.lives.into(),
            hide_count: launch.hide_count,
        },
        false => &Honest {
            picture: profile.preferences().picture,
        },
    };
    if !session.moves().is_empty() {
        let guesses = Vec::from_iter(view.turns.iter().map(|turn| turn.guess.as_str()));
        console.say([format!("Resuming after: {}", guesses.join(" "))])?;
    }
    console.say(narrator.opening(&view))?;

    loop {
        let typed = console.ask(PROMPT)?;
        let (verb, rest) = typed
            .split_once(char::is_whitespace)
            .unwrap_or((&typed, ""));
        let command = match verb.to_lowercase().as_str() {
            "/quit" => return Ok(()),
            "/hint" => Command::Hint,
            "/word" => Command::Word(rest.to_owned()),
            "/state" => {
                console.say(narrator.state(&session.view()))?;
                continue;
            }
            other if other.starts_with('/') || other == "?" => {
                console.say(HELP)?;
                continue;
            }
            _ => Command::Letter(typed),
        };
        // Saved before it is told, so that a closed pipe loses nothing.
        let outcome = session.apply(&command);
        let finish = outcome.is_ok().then(|| profile.keep(&session)).flatten();
        tell(console, narrator, &session, &command, outcome)?;
        if session.is_over() {
            return wrap_up(console, profile, launch.spoken, &mut session, finish);
        }
    }
}

/// Says what came of a command.
fn tell(
    console: &Console,
    narrator: &dyn Narrator,
    session: &Session,
    command: &Command,
    outcome: Result<(), Refusal>,
) -> Result<()> {
    let view = session.view();
    match (outcome, command) {
        (Err(repeat @ (Refusal::RepeatedLetter(_) | Refusal::PlacedLetter(_))), _) => {
            console.say([repeat.to_string()])?;
            console.say(narrator.state(&view))
        }
        (Err(refusal), _) => console.say([refusal.to_string()]),
        (Ok(()), Command::Hint) => console.say(view.hint.as_ref().map(wording::hint)),
        (Ok(()), Command::Letter(typed) | Command::Word(typed)) => {
            console.say(narrator.turn(&view, typed))?;
            console.say(
                view.ending
                    .iter()
                    .flat_map(|ending| narrator.ending(&view, ending)),
            )
        }
    }
}

/// What follows the answer: the review, the top ten, and the lines to share.
fn wrap_up(
    console: &Console,
    profile: &Profile,
    spoken: bool,
    session: &mut Session,
    finish: Option<Finish>,
) -> Result<()> {
    if let Some(Finish { record, place }) = &finish {
        console.say(wording::standing(record, *place))?;
        if place.is_some() && !spoken {
            let board = record.board();
            console.say([String::new(), report::board(board, &profile.board(board))])?;
        }
    }
    console.say(
        session
            .review()
            .map(|review| report::review(&review, spoken)),
    )?;
    if let Some([title, result, marks]) =
        wording::share(&session.view(), profile.preferences().picture)
    {
        console.say(["", "To share:", &title, &result])?;
        console.say((!spoken).then_some(marks))?;
    }
    Ok(())
}
