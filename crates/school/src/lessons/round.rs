//! One game of a lesson.

use std::sync::Arc;

use game::Result;
use game::deal::Deal;
use game::moves::Move;
use game::screen::Screen;
use game::session::{Command, Session};
use game::settings::Picture;
use messages::{Message, say};
use output::printable;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answers::{Question, Remark};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LessonRound {
    pub deal: Arc<Deal>,
    /// Where the word is asked for by its meaning.
    pub question: Option<Question>,
}

/// A round as a phone or the projector shows it.
#[derive(Serialize, TS)]
pub struct BoardScreen {
    #[serde(flatten)]
    screen: Screen,
    meaning: Option<String>,
    /// Whether what a pupil types is the whole answer, and not a guess for each letter.
    asks_for_word: bool,
}

impl LessonRound {
    pub fn game(&self, id: String, moves: &[Move]) -> Result<Session> {
        Session::new(id, Arc::clone(&self.deal), moves.to_vec())
    }

    /// An honest round's answer.
    pub fn secret(&self) -> Option<String> {
        self.deal.terms.secret().map(str::to_owned)
    }

    pub fn clue(&self, answer: &str) -> Option<String> {
        self.deal.terms.clues.get(answer).cloned()
    }

    /// Carries out a command in this round's game. A refusal changes nothing.
    pub fn apply(&self, game: &mut Session, command: &Command) -> Result<(), Message> {
        let (Some(question), Command::Word(typed) | Command::Answer(typed)) =
            (&self.question, command)
        else {
            return Ok(game.apply(command)?);
        };
        // A pupil who is asked for a word has one box, for a letter or for the word.
        let typed = printable(typed);
        if self.deal.alphabet().letter(typed.trim()).is_ok() {
            return Ok(game.guess_letter(typed.trim())?);
        }
        let checks_length = matches!(command, Command::Answer(_));
        let word = question.whole_answer(game, typed.trim(), checks_length)?;
        Ok(game.guess_word(word)?)
    }

    pub fn screen(
        &self,
        game: &Session,
        picture: Picture,
        objection: Option<Message>,
    ) -> BoardScreen {
        // A lesson has its own rule for points.
        let mut view = game.view();
        view.points = None;
        let mut screen = Screen::with_view(game, view, picture);
        screen.objection = objection.map(|message| message.text);
        let question = self.question.as_ref();
        match question.and_then(|question| question.remark(game)) {
            // A lesson's game is won by its letters, and these two are only for learning.
            None | Some(Remark::WrongSpelling | Remark::MindTheCapital { .. }) => {}
            Some(remark) => screen.text.remark = Some(remark.to_string()),
        }
        let meaning = question.and_then(Question::shown);
        if let Some(meaning) = &meaning
            && screen.view.turns.is_empty()
        {
            let asked = say!("line-meaning", meaning = meaning);
            screen.text.spoken = format!("{asked}. {}", screen.text.spoken);
        }
        BoardScreen {
            screen,
            meaning,
            asks_for_word: question.is_some(),
        }
    }
}
