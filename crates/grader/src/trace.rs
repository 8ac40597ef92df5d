//! The right answer to a scripted game: every family at every turn.

use messages::{messages, say};
use rules::{Error, Family, Game, Guess, Status, Ties};
use serde::Serialize;

#[derive(Serialize)]
pub struct Trace {
    pub start: usize,
    pub outcome: &'static str,
    pub word: Option<String>,
    pub turns: Vec<Turn>,
    #[serde(skip)]
    pub notes: Vec<Note>,
}

#[derive(Serialize)]
pub struct Turn {
    guess: String,
    #[serde(flatten)]
    pub kept: Group,
    /// The total so far.
    misses: u64,
    /// Whether another family is as large as the one kept.
    tied: bool,
    /// In the greedy host's order of preference.
    families: Vec<Group>,
}

#[derive(PartialEq, Serialize)]
pub struct Group {
    pub pattern: String,
    words: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    members: Vec<String>,
    #[serde(skip)]
    pub is_miss: bool,
}

messages! {
    pub enum Note: "trace" {
        Repeated { letter: char },
        Unplayed { guesses: String },
    }
}

impl Trace {
    /// Where the largest families tie, `keep` may overrule the host by naming one of them.
    pub fn play(
        mut game: Game,
        guesses: &[char],
        ties: Ties,
        with_members: bool,
        mut keep: impl FnMut(&[Group]) -> Option<usize>,
    ) -> Result<Self, Error> {
        let (mut turns, mut notes) = (Vec::new(), Vec::new());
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

    pub fn table(&self) -> String {
        let mut rows = Vec::new();
        for (number, turn) in (1..).zip(&self.turns) {
            let mut lead = [
                format!("{number}"),
                turn.guess.clone(),
                turn.misses.to_string(),
            ];
            for family in &turn.families {
                let remark = match (*family == turn.kept, turn.tied) {
                    (true, true) => say!("trace-kept-tied"),
                    (true, false) => say!("trace-kept"),
                    (false, _) if family.words == turn.kept.words => say!("trace-tied"),
                    (false, _) => String::new(),
                };
                let [number, guess, misses] = std::mem::take(&mut lead);
                let (pattern, words) = (family.pattern.clone(), family.words.to_string());
                let members = family.members.join(", ");
                rows.push([number, guess, misses, pattern, words, remark, members]);
            }
        }
        let [turn, guess, misses, family, words] = [
            say!("trace-turn"),
            say!("trace-guess"),
            say!("trace-misses"),
            say!("trace-family"),
            say!("trace-words"),
        ];
        output::table([&turn, &guess, &misses, &family, &words, "", ""], &rows)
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
        let group = |family: &Family| {
            let members = family.position().words().take_while(|_| with_members);
            Group {
                pattern: family.position().to_string(),
                words: family.position().words().len(),
                members: members.map(str::to_owned).collect(),
                is_miss: family.is_miss(),
            }
        };
        let guess = Guess::Letter(letter);
        let mut ranked = game.position().families(&guess)?;
        ties.rank(&mut ranked);
        let families: Vec<_> = ranked.iter().map(group).collect();
        let largest = families.partition_point(|family| family.words == families[0].words);
        let chosen = (largest > 1).then(|| keep(&families[..largest])).flatten();
        let kept = group(match chosen {
            Some(chosen) => game.replay(&guess, ranked[chosen].places())?,
            None => game.play(&guess)?,
        });
        Ok(Self {
            guess: letter.to_string(),
            misses: game.misses(),
            tied: families
                .iter()
                .any(|other| *other != kept && other.words == kept.words),
            kept,
            families,
        })
    }
}
