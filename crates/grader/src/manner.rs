//! The habits of a program that no flag states, and the first games, which find them out.

use std::io;

use super::assignment::{Assignment, has_field};
use super::checks::sure_win;
use super::machine::Stop;
use super::player::{Player, Run, Sequel};
use super::reading::Reading;
use super::script::Script;

const NAME: &str = "Ada";

/// What a program needs in order to understand us.
#[derive(Clone, PartialEq)]
pub struct Manner {
    /// Those that it asks for, in its order.
    pub answers: Vec<String>,
    capitals: bool,
    /// Whether it waits for Enter after some guesses.
    pauses: bool,
    /// A program that makes a new reader for each question loses what was typed ahead.
    pub line_by_line: bool,
    /// Whether it fails on the letters that we type after a game, as a menu of numbers may. That
    /// is no crash of the game.
    pub chokes_after_game: bool,
    /// Whether it falls silent after a game, and neither ends nor asks again.
    pub lingers: bool,
}

impl Manner {
    pub fn new(assignment: &Assignment) -> Self {
        Self {
            answers: assignment.answers.clone(),
            capitals: false,
            pauses: false,
            line_by_line: false,
            chokes_after_game: false,
            lingers: false,
        }
    }

    pub fn in_case(&self, text: String) -> String {
        if self.capitals {
            text.to_ascii_uppercase()
        } else {
            text
        }
    }

    /// The lines that guess a letter.
    pub fn guess(&self, letter: char) -> impl Iterator<Item = String> + use<> {
        let enter = self.pauses.then(String::new);
        [self.in_case(letter.into())].into_iter().chain(enter)
    }

    fn drop_plain_answer(&mut self) -> Option<String> {
        self.answers.pop_if(|last| !has_field(last))
    }

    /// What to change if a program does not understand us. The slowest comes last.
    const CHANGES: [fn(&mut Self); 6] = [
        |manner| manner.capitals = true,
        |manner| {
            let place = |field| manner.answers.iter().position(|answer| answer == field);
            if let (Some(length), Some(lives)) = (place("{length}"), place("{lives}")) {
                manner.answers.swap(length, lives);
            }
        },
        |manner| drop(manner.drop_plain_answer()),
        // It also gets past "Press Enter to start".
        |manner| manner.answers.insert(0, NAME.to_owned()),
        |manner| manner.pauses = true,
        |manner| manner.line_by_line = true,
    ];
}

/// Gives the player the manner in which the program shows the most of a first game's hits. If it
/// shows none in any, gives its run.
pub fn meet(player: &mut Player, script: &Script) -> io::Result<Option<Run>> {
    let hits = [1, script.guesses.len()]
        .map(|turns| script.words[0].replace(|cell| !script.guesses[..turns].contains(&cell), "_"));
    let shown = |reading: &Reading| {
        let shown = hits.iter().take_while(|hit| reading.find(hit, 0).is_some());
        shown.count()
    };
    let is_enough = |reading: &Reading| shown(reading) == hits.len();
    let greet = |player: &Player| {
        let play = || player.play(script, Sequel::Farewell, is_enough);
        let run = player.persist(play, |run| {
            player.is_mishap(run) && !is_enough(&run.reading)
        })?;
        let is_late = run.stop == Stop::TimedOut && shown(&run.reading) == 0;
        if is_late { player.alone(play) } else { Ok(run) }
    };

    let run = greet(player)?;
    let (mut best, mut most) = (player.manner.clone(), shown(&run.reading));
    for change in Manner::CHANGES {
        player.manner = best.clone();
        change(&mut player.manner);
        if most < hits.len() && run.stop != Stop::TimedOut && player.manner != best {
            let count = shown(&greet(player)?.reading);
            if count > most {
                (best, most) = (player.manner.clone(), count);
            }
        }
    }
    player.manner = best;
    if most == 0 {
        return Ok(Some(run));
    }
    // An answer to a question that is not asked would be a guess, and cost a life.
    if let Some(last) = player.manner.drop_plain_answer()
        && shown(&greet(player)?.reading) < most
    {
        player.manner.answers.push(last);
    }
    see_off(player)?;
    Ok(None)
}

/// Finds out what a program does after a win. It chokes if it always fails on a stray letter there,
/// and waits if none is typed.
fn see_off(player: &mut Player) -> io::Result<()> {
    let script = sure_win(player.assignment, true, 0);
    let stray = player.typed(script.spare_letters().take(1));
    let hear = |sequel| player.persist(|| player.play_out(&script, sequel), |run| run.has_crashed);
    let run = hear(Sequel::Lines(&stray))?;
    player.manner.chokes_after_game = run.has_crashed && !hear(Sequel::Silence)?.has_exited;
    player.manner.lingers = run.stop == Stop::TimedOut;
    Ok(())
}
