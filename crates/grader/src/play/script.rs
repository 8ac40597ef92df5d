//! The script of one test game: a word list and the guesses, in letters drawn from a seed.

use std::collections::BTreeSet;

use dice::Dice;
use itertools::Itertools;

/// The letters that scripts use. A program may take n, q or y for a command, and z is kept for
/// the word that ends a list.
const LETTERS: &str = "abcdefghijklmoprstuvwx";
/// How many letters the words of a small list use. The others are for misses.
const USED: usize = 7;
pub const MOST_MISSES: usize = LETTERS.len() - USED;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Script {
    /// Sorted, distinct, and of one length.
    pub words: Vec<String>,
    pub guesses: Vec<char>,
    /// How many letters stand before the space of a phrase. `words` holds only letters.
    pub space: Option<usize>,
    /// The list's words of other lengths.
    pub other_words: Vec<String>,
    /// Whether spaces stand between the list's words, in place of line breaks.
    pub is_one_line: bool,
    /// What a program is told, if not the assignment's lives.
    pub lives: Option<usize>,
    /// A line that is typed before the last guess, and should change nothing.
    pub slip: Option<String>,
}

impl Script {
    pub fn new(words: impl IntoIterator<Item = String>, guesses: Vec<char>) -> Self {
        Self {
            words: words.into_iter().sorted().collect(),
            guesses,
            ..Self::default()
        }
    }

    /// Makes a script with the given number of words of each pattern.
    ///
    /// In patterns and guesses, each symbol stands for a random letter:
    ///
    /// - `a`, `b`, `c`, `d` and `z` are five letters in alphabetical order.
    /// - `_` is `d`, or one of two letters between `d` and `z` that are never guessed.
    /// - The guess `x` is a new letter that no word has. Only the last of them is a vowel.
    /// - The guess `v` is a vowel that no word has.
    /// - The guess `r` repeats the last guess.
    pub fn from_patterns(
        patterns: &[(impl AsRef<str>, usize)],
        guesses: &str,
        dice: &mut Dice,
    ) -> Self {
        let mut used = shuffled(LETTERS.chars(), dice);
        // Some courses charge more for a missed vowel, so the words use them up, all but one.
        let vowel = used
            .iter()
            .position(|&letter| is_vowel(letter))
            .map(|at| used.remove(at));
        used.sort_by_key(|&letter| !is_vowel(letter));
        let mut absent = used.split_off(USED);
        absent.splice(..0, vowel);
        used.sort_unstable();
        let mut draw = |symbol: char| match symbol {
            'a'..='d' => used[symbol as usize - 'a' as usize],
            'z' => used[USED - 1],
            '_' => used[3 + dice.below(3)],
            'v' => absent.remove(0),
            _ => absent.pop().expect("the range of --lives leaves enough"),
        };
        let mut words = BTreeSet::new();
        for (pattern, count) in patterns {
            let wanted = words.len() + count;
            while words.len() < wanted {
                words.insert(pattern.as_ref().chars().map(&mut draw).collect());
            }
        }
        let mut letters = Vec::new();
        for symbol in guesses.chars() {
            let letter = if symbol == 'r' {
                letters[letters.len() - 1]
            } else {
                draw(symbol)
            };
            letters.push(letter);
        }
        Self::new(words, letters)
    }

    /// Makes a script of `size` random five-letter words.
    pub fn random(size: usize, guesses: usize, dice: &mut Dice) -> Self {
        let used = shuffled(LETTERS.chars(), dice);
        let mut words = vec![(0..5).map(|_| used[dice.below(USED)]).collect_vec()];
        // Each word is an earlier one with a letter changed. Unrelated words would make nearly every
        // guess a miss.
        while words.len() < size {
            let mut word = words[dice.below(words.len())].clone();
            word[dice.below(5)] = used[dice.below(USED)];
            if !words.contains(&word) {
                words.push(word);
            }
        }
        Self::new(
            words.iter().map(String::from_iter),
            used[..guesses].to_vec(),
        )
    }

    /// Makes a script with as many eight-letter words as the assignment's dictionary has.
    ///
    /// Every word holds the first guess and the last, so the first reply leaves the list whole and
    /// the last one is a hit.
    pub fn large(dice: &mut Dice) -> Self {
        let letters = shuffled(LETTERS.chars(), dice);
        let first = letters[0];
        let inner = &letters[1..15];
        let last = letters[15];
        let mut words = BTreeSet::new();
        while words.len() < 20_000 {
            let middle: String = (0..6).map(|_| inner[dice.below(inner.len())]).collect();
            words.insert(format!("{first}{middle}{last}"));
        }
        Self::new(words, vec![first, inner[0], inner[1], last])
    }

    /// Returns a script with the same list and other guesses.
    pub fn with_guesses(&self, guesses: &[char]) -> Self {
        Self {
            guesses: guesses.to_vec(),
            ..self.clone()
        }
    }

    /// Returns the first word's outline after all the guesses.
    pub fn last_outline(&self) -> String {
        self.words[0].replace(|cell| !self.guesses.contains(&cell), "_")
    }

    /// Returns the length of each word.
    pub fn length(&self) -> usize {
        self.words[0].len()
    }

    /// Returns guesses that make a program end by itself: misses until the game is lost, and around
    /// them `n`, which is a miss or declines another game.
    pub fn quitting_guesses(&self) -> Vec<char> {
        let mut guesses = vec!['n'];
        for miss in self.unused_letters() {
            guesses.extend([miss, 'n']);
        }
        guesses
    }

    /// Returns the letters that are in no word and no guess, the consonants first.
    pub fn unused_letters(&self) -> Vec<char> {
        let in_words = self.words.concat();
        LETTERS
            .chars()
            .filter(|&letter| !self.guesses.contains(&letter) && !in_words.contains(letter))
            .sorted_by_key(|&letter| is_vowel(letter))
            .collect()
    }
}

pub fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

pub fn shuffled(letters: impl Iterator<Item = char>, dice: &mut Dice) -> Vec<char> {
    let mut letters: Vec<_> = letters.collect();
    dice.shuffle(&mut letters);
    letters
}
