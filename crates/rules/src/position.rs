use std::fmt;
use std::sync::Arc;

use foldhash::HashMap;

use crate::alphabet::Glyph;
use crate::letter::{Block, Letter, LetterSet};
use crate::lexicon::WordId;
use crate::{Error, Lexicon};

/// A player's move.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::Guess;
///
/// assert_eq!(Guess::Letter('e').to_string(), "e");
/// assert_eq!(Guess::Word("cool".into()).to_string(), "cool");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Guess {
    /// One letter, in either case.
    Letter(char),
    /// The whole answer. Only its letters count, so `tshirt` finds `T-shirt`.
    Word(String),
}

/// One cell of the outline. It prints as the player sees it.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::Cell;
///
/// let outline = [Cell::Letter("T".into()), Cell::Symbol("-".into()), Cell::Hidden];
/// assert_eq!(outline.iter().map(Cell::to_string).collect::<String>(), "T-_");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A letter that is still to be guessed.
    Hidden,
    /// A revealed letter, with its case and accents.
    Letter(String),
    /// A space, a digit or punctuation, shown from the start.
    Symbol(String),
}

/// All that the player knows: the letters guessed, and the words that still fit. At least one
/// does. It prints as its outline.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Guess, Lexicon, Position, Shape};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(4), ["beer", "here", "deer"])?;
/// let position = Position::new(&lexicon).after(&Guess::Letter('e'), &[1, 2])?;
/// assert_eq!(position.to_string(), "_ee_");
/// assert!(position.words().eq(["beer", "deer"]));
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone)]
pub struct Position {
    lexicon: Lexicon,
    /// In the list's order.
    words: Arc<[WordId]>,
    guessed: LetterSet,
}

/// One true answer to a guess: the words that hold it in exactly the same places.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Guess, Lexicon, Position, Shape};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(4), ["beer", "here", "ally"])?;
/// let families = Position::new(&lexicon).families(&Guess::Letter('e'))?;
/// assert_eq!(families[0].places(), [1, 2]);
/// assert_eq!(families[1].position().to_string(), "_e_e");
/// assert!(families[2].is_miss());
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Family {
    guess: Guess,
    places: Vec<usize>,
    position: Position,
}

impl Position {
    /// The position before any guess.
    pub fn new(lexicon: &Lexicon) -> Self {
        Self {
            lexicon: lexicon.clone(),
            words: lexicon.ids().collect(),
            guessed: LetterSet::default(),
        }
    }

    /// The lexicon that the words come from.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The words that still fit, in the list's order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(|&word| self.lexicon.spelling(word))
    }

    /// Whether this letter has been guessed.
    pub fn is_guessed(&self, letter: char) -> bool {
        let letter = self.lexicon.alphabet().guess(letter);
        letter.is_ok_and(|letter| self.guessed.contains(letter))
    }

    /// Whether this letter shows in the outline.
    pub fn is_revealed(&self, letter: char) -> bool {
        let letter = self.lexicon.alphabet().guess(letter);
        letter.is_ok_and(|letter| self.guessed.contains(letter) && self.sample().contains(&letter))
    }

    /// The number of letter cells that are still hidden.
    pub fn hidden(&self) -> usize {
        self.hidden_places().count()
    }

    /// What the player sees. A revealed cell has the real spelling where all the words agree on
    /// it, and the plain letter otherwise.
    pub fn outline(&self) -> Vec<Cell> {
        let alphabet = self.lexicon.alphabet();
        let mut outline = self.outline_as(self.lexicon.spelling(self.words[0]));
        let is_plain = |cell: &Cell| match cell {
            Cell::Letter(shown) => shown.parse().is_ok_and(|c| alphabet.letters().contains(&c)),
            _ => true,
        };
        for word in self.words().skip(1) {
            if outline.iter().all(is_plain) {
                break;
            }
            let mut cells = outline.iter_mut();
            alphabet.for_each_cell(word, |glyph, spelling| {
                if let (Glyph::Letter(letter), Some(Cell::Letter(shown))) = (glyph, cells.next())
                    && shown != spelling
                {
                    *shown = alphabet.plain(letter).to_string();
                }
            });
        }
        outline
    }

    /// Every true answer to a guess, in the order of each family's first word.
    ///
    /// # Errors
    /// If the guess is not in the alphabet, or is a letter that was guessed before.
    pub fn families(&self, guess: &Guess) -> Result<Vec<Family>, Error> {
        let alphabet = self.lexicon.alphabet();
        match guess {
            Guess::Letter(typed) => {
                let letter = alphabet.guess(*typed)?;
                if self.guessed.contains(letter) {
                    return Err(Error::Repeated);
                }
                Ok(self.split_by_letter(letter))
            }
            Guess::Word(text) => Ok(self.split_by_word(guess, &alphabet.letters_of(text)?)),
        }
    }

    /// The position once a guess has revealed exactly these [places](Family::places).
    ///
    /// # Errors
    /// As [`families`](Self::families), or if no word answers so.
    pub fn after(&self, guess: &Guess, places: &[usize]) -> Result<Self, Error> {
        Ok(self.family(guess, places)?.position)
    }

    pub(crate) fn family(&self, guess: &Guess, places: &[usize]) -> Result<Family, Error> {
        let mut families = self.families(guess)?.into_iter();
        let found = families.find(|family| family.places == places);
        found.ok_or(Error::NoWordFits)
    }

    /// The outline in the spelling of one text, which is composed and fits.
    pub(crate) fn outline_as(&self, text: &str) -> Vec<Cell> {
        let mut outline = Vec::new();
        let alphabet = self.lexicon.alphabet();
        alphabet.for_each_cell(text, |glyph, spelling| {
            outline.push(match glyph {
                Glyph::Letter(letter) if !self.guessed.contains(letter) => Cell::Hidden,
                Glyph::Letter(_) => Cell::Letter(spelling.to_owned()),
                Glyph::Symbol(_) | Glyph::Foreign(_) => Cell::Symbol(spelling.to_owned()),
            });
        });
        outline
    }

    /// Whether a word with these letters still fits.
    pub(crate) fn holds(&self, letters: &[Letter]) -> bool {
        let mut words = self.words.iter();
        words.any(|&word| self.lexicon.letters(word) == letters)
    }

    /// The words that fit here and not in a `later` position of the same game, in the list's order.
    #[doc(hidden)]
    pub fn words_ruled_out(&self, later: &Self) -> impl Iterator<Item = &str> {
        // Both lists are in ascending order, so one pass over each is enough.
        let mut kept = later.words.iter().peekable();
        let gone = self
            .words
            .iter()
            .filter(move |word| kept.next_if_eq(word).is_none());
        gone.map(|&word| self.lexicon.spelling(word))
    }

    /// The words that still fit, in ascending order.
    pub(crate) fn ids(&self) -> &[WordId] {
        &self.words
    }

    pub(crate) fn guessed(&self) -> LetterSet {
        self.guessed
    }

    /// The letters of one word. All the words agree on where the guessed letters are, so any will
    /// do.
    fn sample(&self) -> &[Letter] {
        self.lexicon.letters(self.words[0])
    }

    fn hidden_places(&self) -> impl Iterator<Item = usize> {
        let sample = self.sample();
        (0..sample.len()).filter(|&place| !self.guessed.contains(sample[place]))
    }

    fn split_by_letter(&self, letter: Letter) -> Vec<Family> {
        let length = self.lexicon.shape().letters();
        let mut groups = self.group(&self.words, letter, 0);
        for start in (Block::LETTERS..length).step_by(Block::LETTERS) {
            let finer = groups
                .iter()
                .flat_map(|words| self.group(words, letter, start));
            groups = finer.collect();
        }
        groups.sort_by_key(|words| words[0]);
        let guess = Guess::Letter(self.lexicon.alphabet().plain(letter));
        let family = |words: Vec<WordId>| {
            let letters = self.lexicon.letters(words[0]);
            Family {
                guess: guess.clone(),
                places: (0..length)
                    .filter(|&place| letters[place] == letter)
                    .collect(),
                position: self.narrowed(words, self.guessed.with(letter)),
            }
        };
        groups.into_iter().map(family).collect()
    }

    /// Groups words by where they hold a letter, in the block that begins at `start`.
    fn group(&self, words: &[WordId], letter: Letter, start: usize) -> Vec<Vec<WordId>> {
        let mut groups: HashMap<u64, Vec<WordId>> = HashMap::default();
        let block = self.lexicon.blocks(start);
        for &word in words {
            let places = block(word).places_of(letter);
            groups.entry(places).or_default().push(word);
        }
        groups.into_values().collect()
    }

    fn split_by_word(&self, guess: &Guess, letters: &[Letter]) -> Vec<Family> {
        let is_named = |word: &WordId| self.lexicon.letters(*word) == letters;
        let (named, others): (Vec<_>, Vec<_>) = self.words.iter().copied().partition(is_named);
        let solved = letters.iter().copied().fold(self.guessed, LetterSet::with);
        let mut groups = [
            (named, self.hidden_places().collect(), solved),
            (others, Vec::new(), self.guessed),
        ];
        groups.sort_by_key(|(words, ..)| words.first().copied());
        let groups = groups.into_iter().filter(|(words, ..)| !words.is_empty());
        let family = |(words, places, guessed)| Family {
            guess: guess.clone(),
            places,
            position: self.narrowed(words, guessed),
        };
        groups.map(family).collect()
    }

    fn narrowed(&self, words: Vec<WordId>, guessed: LetterSet) -> Self {
        Self {
            lexicon: self.lexicon.clone(),
            words: words.into(),
            guessed,
        }
    }
}

impl Family {
    /// The guess that this answers. A letter is in its plain, small form.
    pub fn guess(&self) -> &Guess {
        &self.guess
    }

    /// The letters that the answer reveals, counted from 0 and without spaces or punctuation.
    pub fn places(&self) -> &[usize] {
        &self.places
    }

    /// Whether the answer reveals nothing.
    pub fn is_miss(&self) -> bool {
        self.places.is_empty()
    }

    /// The position that the answer leads to.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hidden => "_".fmt(out),
            Self::Letter(text) | Self::Symbol(text) => text.fmt(out),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text: String = self.outline().iter().map(Cell::to_string).collect();
        out.pad(&text)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Position({self}, {} words)", self.words.len())
    }
}
