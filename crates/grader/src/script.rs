//! One test game: a word list and the guesses, in letters drawn from a seed.

use std::collections::BTreeSet;

use dice::Dice;

/// A program may take n, q or y for a command. Without z as well, y sorts last.
const LETTERS: &str = "abcdefghijklmoprstuvwx";
/// The letters of a small list. The others miss.
const USED: usize = 7;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Script {
    /// Sorted, distinct, and of one length.
    pub words: Vec<String>,
    pub guesses: Vec<char>,
    /// How many letters stand before the space of a phrase. `words` holds only letters.
    pub space: Option<usize>,
}

impl Script {
    /// So many words of each pattern. In patterns and guesses `a`, `b`, `c` and `z` stand for four
    /// letters in that order. `_` is any of three that sort between `c` and `z` and are never
    /// guessed, but for the first of them, as `d`. The guess `x` is a new letter that no word has, and `r` repeats the last guess.
    pub fn crafted(patterns: &[(impl AsRef<str>, usize)], guesses: &str, dice: &mut Dice) -> Self {
        let mut used = shuffled(LETTERS.chars(), dice);
        let mut absent = used.split_off(USED);
        used.sort_unstable();
        let mut letter = |role: char| match role {
            'a'..='d' => used[role as usize - 'a' as usize],
            'z' => used[USED - 1],
            '_' => used[3 + dice.below(3)],
            _ => absent.pop().expect("the range of --lives leaves enough"),
        };
        let mut words = BTreeSet::new();
        for (pattern, count) in patterns {
            let wanted = words.len() + count;
            while words.len() < wanted {
                words.insert(pattern.as_ref().chars().map(&mut letter).collect());
            }
        }
        let guesses = guesses.chars().scan(' ', |last, role| {
            *last = if role == 'r' { *last } else { letter(role) };
            Some(*last)
        });
        Self {
            guesses: guesses.collect(),
            words: Vec::from_iter(words),
            space: None,
        }
    }

    /// Each word is an earlier one with a letter changed. Unrelated words would make nearly every
    /// guess a miss.
    pub fn random(size: usize, guesses: usize, dice: &mut Dice) -> Self {
        let used = &shuffled(LETTERS.chars(), dice)[..USED];
        let mut words = vec![(0..5).map(|_| used[dice.below(USED)]).collect::<Vec<_>>()];
        while words.len() < size {
            let mut word = words[dice.below(words.len())].clone();
            word[dice.below(5)] = used[dice.below(USED)];
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words.sort_unstable();
        Self {
            words: words.iter().map(String::from_iter).collect(),
            guesses: used[..guesses].to_vec(),
            space: None,
        }
    }

    /// As many eight-letter words as the assignment's dictionary has. All hold the first guess and
    /// the last, so the first reply leaves the list whole and the last one shows.
    pub fn large(dice: &mut Dice) -> Self {
        let letters = shuffled(LETTERS.chars(), dice);
        let (first, inner, last) = (letters[0], &letters[1..15], letters[15]);
        let mut words = BTreeSet::new();
        while words.len() < 20_000 {
            let middle = (0..6).map(|_| inner[dice.below(inner.len())]);
            words.insert([first].into_iter().chain(middle).chain([last]).collect());
        }
        Self {
            words: Vec::from_iter(words),
            space: None,
            guesses: vec![first, inner[0], inner[1], last],
        }
    }

    /// The same list, with other guesses.
    pub fn guessing(&self, guesses: &[char]) -> Self {
        Self {
            guesses: guesses.to_vec(),
            ..self.clone()
        }
    }

    /// The words as the list spells them.
    pub fn entries(&self) -> impl Iterator<Item = String> {
        self.words.iter().map(|word| match self.space {
            Some(at) => format!("{} {}", &word[..at], &word[at..]),
            None => word.clone(),
        })
    }

    pub fn length(&self) -> usize {
        self.words[0].len()
    }

    /// Enough to tip a narrow game, for a program that forgets to leave them out. They are always
    /// fewer than the real words, so a sure hit stays one.
    pub fn longer_words(&self) -> impl Iterator<Item = String> {
        let letters = ["y", "z"].into_iter().take(self.words.len() - 1);
        letters.map(|letter| letter.repeat(self.length() + 2))
    }

    /// What is typed after the guesses, so that a program ends by itself: misses until the game is
    /// lost, and between them `n`, which is a miss or declines another game.
    pub fn farewell(&self) -> impl Iterator<Item = char> {
        let misses = self.spare_letters();
        misses.flat_map(|letter| ['n', letter]).chain(['n'])
    }

    /// Those that are in no word and no guess.
    pub fn spare_letters(&self) -> impl Iterator<Item = char> {
        let is_spare = |&letter: &char| {
            !self.guesses.contains(&letter) && !self.words.iter().any(|word| word.contains(letter))
        };
        LETTERS.chars().filter(is_spare)
    }
}

/// Not `Dice::shuffle`, whose order would change the games of every seed.
pub fn shuffled(letters: impl Iterator<Item = char>, dice: &mut Dice) -> Vec<char> {
    let mut letters: Vec<_> = letters.collect();
    for last in 1..letters.len() {
        letters.swap(last, dice.below(last + 1));
    }
    letters
}
