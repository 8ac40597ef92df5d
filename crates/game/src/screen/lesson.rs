//! A round of a sitting or a test, and what follows the last one.

use serde::Serialize;
use ts_rs::TS;

use crate::deal::{Deck, Rung, Scope, Settings};
use crate::origin::Sitting;
use crate::session::{Closeness, Fit, Grade, Piece, Session, View};
use crate::solo::{Recap, Solo};
use crate::wording::{self, learn};
use messages::say;

/// Where a learner stands.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Lesson {
    pub settings: Settings,
    /// The list's name.
    pub list: String,
    /// "18 of 30 known", of all the chosen words.
    pub known: String,
    /// The share of the sitting that is done, and the same in words.
    pub done: f64,
    pub count: String,
    pub question: Asking,
    /// After a round whose word will return.
    pub returns: Option<String>,
    /// After the last round: in sentences, and as data.
    pub recap: Option<Vec<String>>,
    pub summary: Option<Summary>,
}

/// The word of one round. A test gives no feedback, even once the round is over.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Asking {
    pub rung: Rung,
    /// Whether the word has come back, and so is on its way up the ladder.
    pub is_climbing: bool,
    /// What to do now.
    pub instruction: String,
    /// Whether to draw the view's tiles, which give away the length.
    pub shows_blanks: bool,
    pub feedback: Option<Feedback>,
    /// The answer with its gender or plural, once it may be seen.
    pub answer: Option<String>,
    /// The word that is being learnt, once it may be heard, and its language.
    pub speech: Option<String>,
    pub language: String,
    /// The letters that the learner's keyboard may lack.
    pub keys: Vec<char>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Feedback {
    pub tone: Tone,
    pub text: String,
    /// The latest answer, if it was a near miss.
    pub typed: Vec<Piece>,
    /// What stays in the box, to be put right.
    pub keeps: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Right,
    Nearly,
    Plain,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Summary {
    #[serde(flatten)]
    pub recap: Recap,
    pub heading: String,
    /// What is known now, and when to come back.
    pub outlook: [String; 2],
    /// The label of the button that asks for the next round, if there is more to do.
    pub onward: Option<String>,
}

impl Lesson {
    pub fn new(solo: &Solo, round: &Session) -> Option<Self> {
        round.origin.sitting.as_ref()?;
        let settings = round.origin.settings.as_ref()?;
        let list = solo.shelf.as_written(settings).ok()?;
        let deck = Deck::new(settings, &list).ok()?;
        let sitting = solo.sitting(round, &deck)?;
        let progress = solo.progress_on(&deck, settings);
        let word = round.origin.sitting.as_ref()?.queue.first()?;
        let summary = solo
            .recap_of(round, &sitting, &deck, &progress)
            .map(|recap| Summary {
                heading: learn::heading(&recap),
                outlook: [
                    learn::known(&progress),
                    learn::come_back(&progress, solo.now.today()),
                ],
                onward: if settings.test {
                    (recap.right < recap.words.len()).then(|| say!("learn-practise-mistakes"))
                } else {
                    (recap.waiting > 0
                        || settings.scope == Scope::Everything && recap.of > recap.words.len())
                    .then(|| say!("learn-go-on"))
                },
                recap,
            });
        let words = sitting.words.len();
        Some(Self {
            settings: settings.clone(),
            list: list.name().to_owned(),
            known: learn::known(&progress),
            done: (words - sitting.queue.len()) as f64 / words as f64,
            count: count(&sitting),
            question: Asking::new(round, &deck, word)?,
            returns: (round.is_over() && sitting.queue.contains(word))
                .then(|| say!("learn-returns")),
            recap: summary.as_ref().map(Summary::lines),
            summary,
        })
    }

    /// What to say of a round that is over.
    pub(super) fn verdict(&self) -> String {
        let feedback = self.question.feedback.as_ref();
        feedback
            .map_or(&self.count, |feedback| &feedback.text)
            .clone()
    }
}

/// "3 of 20 done".
pub(super) fn count(sitting: &Sitting) -> String {
    let words = sitting.words.len();
    say!(
        "learn-count",
        done = words - sitting.queue.len(),
        words = words
    )
}

impl Summary {
    fn lines(&self) -> Vec<String> {
        let words = |right| {
            let words = self.recap.words.iter().filter(|word| word.right == right);
            let words: Vec<_> = words.map(|word| word.answer.as_str()).collect();
            (!words.is_empty()).then(|| words.join(", "))
        };
        let easy = words(true).map(|words| say!("learn-easy", words = words));
        let hard = words(false).map(|words| say!("learn-hard", words = words));
        let lines = [self.heading.clone()].into_iter().chain(easy).chain(hard);
        lines.chain(self.outlook.clone()).collect()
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

impl Asking {
    fn new(round: &Session, deck: &Deck, word: &str) -> Option<Self> {
        let (view, rung, card) = (round.view(), round.deal().terms.rung()?, deck.find(word));
        let is_test = rung == Rung::Test;
        let is_shown = round.shows_word() && !is_test;
        let feedback = feedback(round, &view).filter(|_| !is_test);
        let has_blanks = rung.shows_blanks() || view.meaning.is_none() || round.has_used_letters();
        Some(Self {
            rung,
            is_climbing: round
                .origin
                .sitting
                .as_ref()?
                .hard
                .iter()
                .any(|hard| hard == word),
            instruction: match &view.meaning {
                _ if is_shown => say!("learn-copy"),
                _ if feedback.as_ref().is_some_and(|said| said.keeps.is_some()) => {
                    say!("learn-correct")
                }
                None => say!("premise-no-meaning"),
                Some(_) if deck.is_turned && !has_blanks => say!("learn-ask-meaning"),
                Some(_) => say!("learn-ask", rung = crate::id(rung)),
            },
            shows_blanks: has_blanks && !is_shown && !is_test,
            feedback,
            answer: is_shown.then(|| card.map_or(round.word(), |card| &card.written).to_owned()),
            speech: (is_shown || deck.is_turned)
                .then(|| card.map_or(word, |card| &card.word).to_owned()),
            language: deck.list.alphabet().code().to_owned(),
            keys: deck.special_letters(),
        })
    }
}

/// On the latest move.
fn feedback(round: &Session, view: &View) -> Option<Feedback> {
    let typed = round.moves().last()?.typed();
    let attempt = round
        .attempts()
        .pop()
        .filter(|_| typed.is_some_and(|typed| !typed.is_empty()));
    let slip = attempt.filter(|attempt| attempt.closeness != Closeness::Right);
    let remark = view.remark.as_ref().map(ToString::to_string);
    let is_found = view.ending.as_ref().is_some_and(|ending| ending.won);
    let (tone, text) = match (remark, &slip) {
        _ if round.grade() == Some(Grade::Right) => (Tone::Right, say!("learn-right")),
        (Some(remark), _) => (Tone::Nearly, remark),
        (None, Some(slip)) if slip.closeness != Closeness::Wrong || is_found => {
            (Tone::Nearly, say!("remark-wrong-spelling"))
        }
        (None, Some(_)) => (Tone::Plain, say!("learn-not-that")),
        _ if is_found => (Tone::Right, say!("learn-found")),
        _ if round.is_over() => (Tone::Plain, say!("learn-shown")),
        _ => match &view.hint {
            Some(crate::moves::Hint::Letter(letter)) => (
                Tone::Plain,
                say!("learn-letter-given", letter = letter.to_string()),
            ),
            _ => (Tone::Plain, wording::turn(view.turns.last()?)),
        },
    };
    Some(Feedback {
        tone,
        text,
        typed: slip
            .as_ref()
            .filter(|_| tone == Tone::Nearly)
            .map(|slip| slip.differences())
            .unwrap_or_default(),
        keeps: slip.filter(|_| !round.shows_word()).map(|slip| slip.typed),
    })
}
