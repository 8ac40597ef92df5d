//! A round of a sitting or a test as it is shown, and what follows the last one.

use game::moves::Hint;
use game::screen::{sentences, spoken};
use game::session::{ExpectedState, Session, Tile, View};
use game::{Result, Solo, text};
use messages::{Message, say};
use serde::Serialize;
use ts_rs::TS;

use super::host::HostInSitting;
use super::plan::LearningPlan;
use super::recap::Summary;
use super::round::{Grade, Round, Rung};
use super::set_work::test_under_way;
use super::sitting::Sitting;
use crate::answers::{Attempt, Closeness, Fit, Piece};

/// A test gives no feedback, even once a round is over.
#[derive(Serialize, TS)]
pub struct SittingScreen {
    pub id: String,
    pub plan: LearningPlan,
    /// Whether it is a test that was set, which must be ended before anything else is shown.
    pub is_binding: bool,
    /// What the next command must quote.
    pub state: ExpectedState,
    /// The share of the sitting that is done.
    pub done: f64,
    /// The same in words.
    pub count: String,

    /// A test has none, since it gives nothing away.
    pub host: Option<HostInSitting>,

    /// Whether a letter can be given.
    pub has_hints: bool,
    pub category: Option<String>,
    pub prompt: Option<String>,
    /// They give away the length, so they are only there when the learner may see them.
    pub blanks: Option<Blanks>,
    /// The answer with its gender or plural, once it may be seen.
    pub answer: Option<String>,
    pub answer_language: String,
    pub question_language: String,
    /// The word that is being learnt, once it may be heard.
    pub speech: Option<String>,
    /// The language that is being learnt.
    pub language: String,
    /// The letters that the learner's keyboard may lack.
    pub keys: Vec<char>,

    /// What to do now.
    pub instruction: String,
    pub feedback: Option<Feedback>,
    /// Why the latest command did not count.
    pub objection: Option<String>,
    pub is_round_over: bool,
    /// After a round whose word will return.
    pub returns: Option<String>,
    /// After the last round.
    pub summary: Option<Summary>,
}

#[derive(Serialize, TS)]
pub struct Blanks {
    pub tiles: Vec<Tile>,
    pub right_to_left: bool,
    /// For a screen reader.
    pub spoken: String,
}

#[derive(Serialize, TS)]
pub struct Feedback {
    pub tone: Tone,
    pub text: String,
    /// The latest answer, if it was a near miss.
    pub typed: Vec<Piece>,
    /// What stays in the box, to be put right.
    pub keeps: Option<String>,
}

#[derive(PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Right,
    Nearly,
    Plain,
}

impl SittingScreen {
    pub fn new(solo: &Solo, sitting: &Sitting, objection: Option<Message>) -> Result<Self> {
        let round = &sitting.round;
        let card = &round.card;
        let game = sitting.game()?;
        let view = game.view();

        let is_test = round.rung == Rung::Test;
        let shows_word = round.shows_word(&game) && !is_test;
        let has_blanks = round.starts_with_blanks() || round.has_used_letters();
        let feedback = feedback(round, &game, &view).filter(|_| !is_test);
        let instruction = if shows_word {
            say!("learn-copy")
        } else if feedback.as_ref().is_some_and(|said| said.keeps.is_some()) {
            say!("learn-correct")
        } else if card.question.meaning.is_none() {
            say!("premise-no-meaning")
        } else if sitting.plan.turned && !has_blanks {
            say!("learn-ask-meaning")
        } else {
            say!("learn-ask", rung = text::id(round.rung))
        };
        let blanks = Blanks {
            spoken: spoken::outline(&view),
            tiles: view.tiles,
            right_to_left: view.right_to_left,
        };
        let summary = sitting.is_finished().then(|| Summary::new(solo, sitting));
        Ok(Self {
            id: sitting.id.clone(),
            plan: sitting.plan.clone(),
            is_binding: test_under_way(solo)?.is_some(),
            state: ExpectedState::of(&game),
            done: sitting.score.done / sitting.words as f64,
            count: sitting.count(),
            host: (!is_test).then(|| HostInSitting::new(sitting, round.grade(&game))),
            has_hints: !round.is_one_shot(),
            category: view.category,
            prompt: card.question.shown(),
            blanks: (has_blanks && !shows_word && !is_test).then_some(blanks),
            answer: shows_word.then(|| card.written.clone()),
            answer_language: card.question.key.language.clone(),
            question_language: sitting.setting.question_language.clone(),
            speech: (shows_word || sitting.plan.turned).then(|| card.subject.word.clone()),
            language: card.subject.language.clone(),
            keys: sitting.setting.keys.clone(),
            instruction,
            feedback,
            objection: objection.map(|message| message.text),
            is_round_over: game.is_over(),
            returns: round.returns.then(|| say!("learn-returns")),
            summary: summary.transpose()?,
        })
    }
}

impl Feedback {
    /// The latest answer as plain text, with brackets around what is wrong in it.
    pub fn marked(&self) -> Option<String> {
        let pieces = self.typed.iter().map(|piece| match piece.fit {
            Fit::Wrong => format!("[{}]", piece.text),
            Fit::Right | Fit::Missing => piece.text.clone(),
        });
        (!self.typed.is_empty()).then(|| pieces.collect())
    }
}

/// What to say about the latest move.
fn feedback(round: &Round, game: &Session, view: &View) -> Option<Feedback> {
    let typed = round
        .moves
        .last()?
        .typed()
        .filter(|typed| !typed.is_empty());
    let attempt = typed.map(|typed| round.card.question.judge(typed));
    let slip = attempt.filter(|attempt| attempt.closeness != Closeness::Right);
    let is_found = round.is_found(game);

    let (tone, text) = if round.grade(game) == Some(Grade::Right) {
        (Tone::Right, say!("learn-right"))
    } else if let Some(remark) = round.card.question.remark(game) {
        (Tone::Nearly, remark.to_string())
    } else if let Some(slip) = &slip {
        if slip.closeness != Closeness::Wrong || is_found {
            (Tone::Nearly, say!("remark-wrong-spelling"))
        } else {
            (Tone::Plain, say!("learn-not-that"))
        }
    } else if is_found {
        (Tone::Right, say!("learn-found"))
    } else if game.is_over() {
        (Tone::Plain, say!("learn-shown"))
    } else if let Some(Hint::Letter(letter)) = view.hint {
        (
            Tone::Plain,
            say!("learn-letter-given", letter = letter.to_string()),
        )
    } else {
        (Tone::Plain, sentences::turn(view.turns.last()?))
    };

    let near_miss = slip.as_ref().filter(|_| tone == Tone::Nearly);
    Some(Feedback {
        typed: near_miss.map(Attempt::differences).unwrap_or_default(),
        keeps: slip
            .filter(|_| !round.shows_word(game))
            .map(|slip| slip.typed),
        tone,
        text,
    })
}
