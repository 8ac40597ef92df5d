//! The right answer to a scripted game: every family at every turn.

use messages::{messages, say};
use rules::{Error, Family, Game, Guess, Status, Ties};
use serde::Serialize;

/// The record of a game. These are the fields of `hangman trace --json`.
#[derive(Clone, Serialize)]
pub struct Trace {
    /// The number of words at the opening.
    pub start: usize,
    pub outcome: &'static str,
    pub word: Option<String>,
    pub turns: Vec<Turn>,
    #[serde(skip)]
    pub notes: Vec<Note>,
}

#[derive(Clone, Serialize)]
pub struct Turn {
    guess: char,
    #[serde(flatten)]
    pub kept: Group,
    /// The number of misses so far.
    misses: u64,
    /// Whether another family is as large as the one kept.
    tied: bool,
    /// Every family, in the greedy host's order of preference.
    families: Vec<Group>,
}

/// A family of words, as a trace shows it.
#[derive(Clone, PartialEq, Serialize)]
pub struct Group {
    pub pattern: String,
    words: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    members: Vec<String>,
    #[serde(skip)]
    pub is_miss: bool,
}

messages! {
    /// A remark on guesses that were not played.
    pub enum Note: "trace" {
        Repeated { letter: char },
        Unplayed { guesses: String },
    }
}

impl Trace {
    /// Plays the guesses, and records the families at each turn.
    ///
    /// Where the largest families tie, `keep` may overrule the host by returning the index of one.
    pub fn play(
        mut game: Game,
        guesses: &[char],
        ties: Ties,
        with_members: bool,
        mut keep: impl FnMut(&[Group]) -> Option<usize>,
    ) -> Result<Self, Error> {
        let mut turns = Vec::new();
        let mut notes = Vec::new();
        for (at, &letter) in guesses.iter().enumerate() {
            if game.status() != Status::Open {
                let guesses = String::from_iter(&guesses[at..]);
                notes.push(Note::Unplayed { guesses });
                break;
            }
            match Turn::play(&mut game, letter, ties, with_members, &mut keep) {
                Err(Error::Repeated) => notes.push(Note::Repeated { letter }),
                turn => turns.push(turn?),
            }
        }
        Ok(Self {
            start: game.opening().words().len(),
            outcome: match game.status() {
                Status::Open => "open",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            word: game.answer().map(str::to_owned),
            turns,
            notes,
        })
    }

    /// Formats the turns as a table, with a row for each family.
    pub fn table(&self) -> String {
        let mut rows = Vec::new();
        for (number, turn) in (1..).zip(&self.turns) {
            let mut turn_cells = [
                number.to_string(),
                turn.guess.to_string(),
                turn.misses.to_string(),
            ];
            for family in &turn.families {
                // Only a turn's first row shows these, so `take` leaves them empty for the others.
                let [number, guess, misses] = std::mem::take(&mut turn_cells);
                rows.push([
                    number,
                    guess,
                    misses,
                    family.pattern.clone(),
                    family.words.to_string(),
                    turn.remark(family),
                    family.members.join(", "),
                ]);
            }
        }
        let header = [
            &say!("trace-turn"),
            &say!("trace-guess"),
            &say!("trace-misses"),
            &say!("trace-family"),
            &say!("trace-words"),
            "",
            "",
        ];
        output::table(header, &rows)
    }
}

impl Turn {
    fn play(
        game: &mut Game,
        letter: char,
        ties: Ties,
        with_members: bool,
        keep: impl FnOnce(&[Group]) -> Option<usize>,
    ) -> Result<Self, Error> {
        let guess = Guess::Letter(letter);
        let mut ranked = game.position().families(&guess)?;
        ties.rank(&mut ranked);
        let families: Vec<_> = ranked
            .iter()
            .map(|family| Group::new(family, with_members))
            .collect();
        let largest = families.partition_point(|family| family.words == families[0].words);
        let family = if largest > 1
            && let Some(chosen) = keep(&families[..largest])
        {
            game.replay(&guess, ranked[chosen].places())?
        } else {
            game.play(&guess)?
        };
        let kept = Group::new(family, with_members);
        Ok(Self {
            guess: letter,
            misses: game.misses(),
            tied: families
                .iter()
                .any(|other| *other != kept && other.words == kept.words),
            kept,
            families,
        })
    }

    /// Returns the table's note on whether a family was kept or tied.
    fn remark(&self, family: &Group) -> String {
        if family.words != self.kept.words {
            String::new()
        } else if *family != self.kept {
            say!("trace-tied")
        } else if self.tied {
            say!("trace-kept-tied")
        } else {
            say!("trace-kept")
        }
    }
}

impl Group {
    fn new(family: &Family, with_members: bool) -> Self {
        let position = family.position();
        let mut members = Vec::new();
        if with_members {
            members.extend(position.words().map(str::to_owned));
        }
        Self {
            pattern: position.to_string(),
            words: position.words().len(),
            members,
            is_miss: family.is_miss(),
        }
    }
}
