//! Drawing a game with a secret.

use super::{Deal, Met, Mode, Opponent, Pool, Question, Settings, Terms};
use crate::Result;
use dice::Dice;
use lists::{Entry, WordList};
use rules::{Lexicon, Shape};

pub const LIVES: u64 = 6;
/// A deal is stored with its words, and split by them at every move.
const MOST_LOOKALIKES: usize = 2000;

pub fn draw(settings: &Settings, list: &WordList, met: &mut Met, dice: &mut Dice) -> Result<Deal> {
    let pool = Pool::new(list, settings.category.as_deref())?;
    let mut entries = pool.entries();
    if let Some(length) = settings.length {
        entries.retain(|entry| Shape::of(list.alphabet(), entry.text) == Ok(Shape::word(length)));
        if entries.is_empty() {
            return Err(pool.lacks_length(length));
        }
    }
    with_answer(draw_unmet(&entries, met, dice), &entries, settings, list)
}

/// The game in which `answer` was drawn from `entries`.
fn with_answer(
    answer: Entry,
    entries: &[Entry],
    settings: &Settings,
    list: &WordList,
) -> Result<Deal> {
    let secret = answer.text.to_owned();
    let clue = answer.hint.map(|hint| (secret.clone(), hint.to_owned()));
    let written = (answer.written() != secret).then(|| answer.written().to_owned());
    let is_lesson = settings.meaning;
    let terms = Terms {
        category: answer.category.map(str::to_owned),
        clues: clue.into_iter().collect(),
        variants: answer.variants().into_iter().chain(written).collect(),
        question: is_lesson.then(|| question(answer, list)),
        ranked: settings.seed.is_none() && settings.lives.is_none() && !is_lesson,
        ..Terms::new(
            settings.mode,
            list.name(),
            Opponent::Honest { secret },
            settings.lives.unwrap_or(LIVES),
        )
    };
    // A learner's hint is a letter of the word, since the meaning has told it from the rest.
    let entries = if is_lesson { &[answer] } else { entries };
    Deal::new(terms, &lookalikes(answer, entries, settings.mode, list)?)
}

/// Once every entry has been met, they all count as new again.
fn draw_unmet<'a>(entries: &[Entry<'a>], met: &mut Met, dice: &mut Dice) -> Entry<'a> {
    if entries.iter().all(|entry| met.contains(entry.text)) {
        for entry in entries {
            met.remove(entry.text);
        }
    }
    let unmet: Vec<_> = entries
        .iter()
        .filter(|entry| !met.contains(entry.text))
        .collect();
    let answer = **dice.pick(&unmet).expect("a pool is never empty");
    met.insert(answer.text.to_owned());
    answer
}

fn question(answer: Entry, list: &WordList) -> Question {
    Question {
        meaning: answer.meaning().map(str::to_owned),
        synonyms: synonyms(answer.text, answer.meaning(), &list.entries()),
        lesson: None,
        minds_case: false,
    }
}

/// Two words are synonyms if their meanings share a sense, as "big, large" and "large" do.
pub fn synonyms(word: &str, meaning: Option<&str>, entries: &[Entry]) -> Vec<String> {
    let senses = |meaning: Option<&str>| {
        let senses = meaning.unwrap_or_default().split([',', ';', '/']);
        let senses = senses.map(|sense| sense.trim().to_lowercase());
        senses.filter(|sense| !sense.is_empty()).collect::<Vec<_>>()
    };
    let wanted = senses(meaning);
    let others = entries.iter().filter(|other| {
        other.text != word
            && senses(other.meaning())
                .iter()
                .any(|sense| wanted.contains(sense))
    });
    others.map(|other| other.text.to_owned()).collect()
}

/// The entries that the opening screen does not tell from the answer. A hint is worked out from
/// these, so it knows no more than the player could. Of very many, an even sample serves.
fn lookalikes(answer: Entry, entries: &[Entry], mode: Mode, list: &WordList) -> Result<Lexicon> {
    let (alphabet, shape) = (list.alphabet(), Shape::of(list.alphabet(), answer.text)?);
    let keys = (mode == Mode::Puzzle).then(|| alphabet.keypad(answer.text));
    let alike = entries
        .iter()
        .filter(|entry| entry.category == answer.category)
        .map(|entry| entry.text);
    let alike = alike.filter(|text| {
        keys.as_ref()
            .is_none_or(|keys| *keys == alphabet.keypad(text))
    });
    let all = Lexicon::new(alphabet, &shape, alike)?;
    let sample = all
        .words()
        .step_by(all.words().len().div_ceil(MOST_LOOKALIKES));
    Ok(Lexicon::new(alphabet, &shape, sample.chain([answer.text]))?)
}
