//! The games that are designed to expose each bug.
//!
//! Only their outlines are judged. So a miss shows by the outline of a later hit, and a remaining
//! life by whether that hit is answered. No game depends on the last outline, which a program need
//! not print.

use dice::Dice;

use crate::assignment::Assignment;
use crate::flags::Check;
use crate::play::Script;

/// The word length that every program must accept. It may refuse another, except on the large list.
pub const LENGTH: usize = 5;
/// The index of the game of [`Check::Largest`] in which a hit is by far the largest family.
pub const CLEAR_HIT_GAME: usize = 2;

impl Check {
    /// Returns the games that the referee judges. An honest game's list has one entry, so its word
    /// is known.
    /// [`Script::from_patterns`] explains the notation.
    pub fn scripts(self, assignment: &Assignment, lives: usize) -> Vec<Script> {
        let is_evil = assignment.is_evil();
        let dice = &mut assignment.dice(self);
        let mut game =
            |words: &[(&str, usize)], guesses: &str| Script::from_patterns(words, guesses, dice);
        let plain = &plain_words(assignment);
        let narrow_misses = &[("a___z", 4), ("_b__z", 2), ("__c_z", 1), ("____z", 2)];
        let misses = |count| "x".repeat(count);
        match self {
            Self::Outlines => vec![game(plain, "axb")],
            Self::Largest => vec![
                // A program that picks its word at the start seldom passes both of these.
                game(narrow_misses, "abcz"),
                game(narrow_misses, "abcz"),
                // This is `CLEAR_HIT_GAME`.
                game(&[("_a__z", 5), ("____z", 1)], "az"),
                game(&[("_a__z", 1), ("__aaz", 2), ("____z", 4)], "az"),
                game(&[("_a__z", 2), ("____z", 1)], "az"),
                game(&[("_a__z", 1), ("____z", 2)], "az"),
                // A program that loses a family's first word at each hit has too few left by now.
                game(&[("a_cbz", 3), ("__cbz", 2)], "zbac"),
            ],
            Self::Places => {
                let words = [("_a__z", 1), ("__a_z", 1), ("___az", 1), ("____z", 2)];
                vec![game(&words, "az")]
            }
            Self::Occurrences if !is_evil => vec![game(&[("_a_az", 1)], "az")],
            Self::Occurrences => {
                let words = [("_a__z", 1), ("_aa_z", 1), ("_aaaz", 1), ("____z", 2)];
                vec![game(&[("_a_az", 2)], "az"), game(&words, "az")]
            }
            Self::Hit => vec![game(plain, &format!("{}abc", misses(lives - 2)))],
            Self::Vowels => vec![game(plain, &format!("av{}b", misses(lives - 2)))],
            // MIT's exercise charges for the fourth repeat.
            Self::Repeat => vec![
                game(plain, &format!("a{}rrrb", misses(lives - 3))),
                game(plain, &format!("{}arrrb", misses(lives - 3))),
            ],
            Self::Lives => vec![
                game(plain, &format!("a{}b", misses(lives - 1))),
                game(plain, &format!("a{}b", misses(lives))),
            ],
            Self::Win => vec![game(&[("cabz_", 1), ("cab_z", 1)], "azbc")],
            Self::FinalWord if !is_evil => vec![game(plain, &format!("a{}", misses(lives)))],
            // Neither end of the list fits, nor does the first word left before the last miss.
            Self::FinalWord => {
                let words = [("ac___", 2), ("bc___", 1), ("_c___", 2), ("z____", 3)];
                vec![game(&words, &format!("ca{}bx", misses(lives - 2)))]
            }
            Self::Ties => {
                let pairs = [
                    ("_z___", "_z_a_"),
                    ("_za__", "_z_a_"),
                    ("_za__", "_z_aa"),
                    ("az__a", "_zaa_"),
                    ("az__a", "_za_a"),
                ];
                Vec::from(pairs.map(|(one, other)| game(&[(one, 2), (other, 2)], "az")))
            }
            Self::Keys => {
                // A long word adds the keys that overflow, and those in which places 1 and 2 read
                // as place 12.
                let singles = (0..13).filter(|&place| place != 5).map(|place| 1 << place);
                let long = singles.chain([0, 0b011, 0b110]);
                vec![
                    many_families(0b1110, 0..0b1110, LENGTH, 4, dice),
                    many_families(0b1101_1000, long, 13, 5, dice),
                ]
            }
            Self::Random => {
                let guesses = if assignment.knows_lives() { 7 } else { 5 };
                let size = if is_evil { 30 } else { 1 };
                (0..4)
                    .map(|_| Script::random(size, guesses, dice))
                    .collect()
            }
            Self::Speed => vec![Script::large(dice)],
            _ => Vec::new(),
        }
    }
}

/// The words of a game in which any host must show `a`, `b` and `c` in the same places.
pub fn plain_words(assignment: &Assignment) -> [(&'static str, usize); 1] {
    [("bac__", if assignment.is_evil() { 2 } else { 1 })]
}

/// Makes a game that is won against any host, since its words are anagrams.
///
/// The guesses are one hit, `misses` misses, and the other hits. With `has_few_hits`, some letters
/// stand twice in the word, so that three hits win.
pub fn sure_win(assignment: &Assignment, has_few_hits: bool, misses: usize) -> Script {
    let (words, later_hits) = if has_few_hits {
        ([("bacab", 1), ("bcaab", 1)], "bc")
    } else {
        ([("bacdz", 1), ("bcadz", 1)], "bcdz")
    };
    let words = &words[..if assignment.is_evil() { 2 } else { 1 }];
    let guesses = format!("a{}{later_hits}", "x".repeat(misses));
    Script::from_patterns(words, &guesses, &mut assignment.dice(Check::Ending))
}

/// Makes a game in which any two families that a program merges outnumber the largest.
///
/// A family is given by the places of `a`, one bit each. Every word has `z` at `z_place`, so that
/// the second guess shows which family was kept.
fn many_families(
    largest: u32,
    others: impl Iterator<Item = u32>,
    length: usize,
    z_place: usize,
    dice: &mut Dice,
) -> Script {
    let pattern = |places: u32| -> String {
        let cell = |place| {
            if places >> place & 1 == 1 {
                'a'
            } else if place == z_place {
                'z'
            } else {
                '_'
            }
        };
        (0..length).map(cell).collect()
    };
    let mut words: Vec<_> = others.map(|places| (pattern(places), 2)).collect();
    words.push((pattern(largest), 3));
    Script::from_patterns(&words, "az", dice)
}
