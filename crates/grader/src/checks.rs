//! What each check is worth, the usual bugs, and the games that are crafted to show each.
//!
//! These games read only outlines, so a miss shows by the outline of a later hit, and a life by whether
//! that hit is answered. No game rests on the last outline, which a program need not print.

use serde::Serialize;

use super::assignment::Assignment;
use super::script::Script;
use crate::flags::{Check, Game};

/// The length that every program must accept. It may refuse another, except on the large list.
pub const LENGTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    Hangs,
    AlwaysMisses,
    SmallFamily,
    GroupsByCount,
    FirstOccurrence,
    HitCosts,
    RepeatCosts,
    LifeTooFew,
    LifeTooMany,
    EarlyWin,
    WrongFinalWord,
    NoFinalWord,
    OtherTieRule,
    KeysCollide,
    Slow,
    Crashes,
    SameEnding,
    PlaysOn,
    WrongCount,
    StaleGame,
    WrongKey,
    HiddenSpace,
    WrongPoints,
}

impl Check {
    pub fn belongs_to(self, game: Game) -> bool {
        match self {
            Self::Largest | Self::Places | Self::Win | Self::Ties | Self::Keys | Self::Speed => {
                game == Game::Evil
            }
            Self::Keypad | Self::Spaces | Self::Points => game == Game::Puzzle,
            _ => true,
        }
    }

    /// Evil hangman's come to 100 without `Ties`, and those on families to more than half.
    pub fn weight(self) -> u32 {
        match self {
            Self::Largest => 25,
            Self::Keypad => 15,
            Self::Places | Self::Points => 10,
            Self::Outlines | Self::Occurrences | Self::Random | Self::Spaces => 8,
            Self::Crash | Self::Ending => 6,
            Self::Hit | Self::Lives => 5,
            Self::Win | Self::FinalWord | Self::Ties | Self::Keys | Self::Speed => 4,
            Self::Repeat => 3,
        }
    }

    pub fn needs_lives(self) -> bool {
        matches!(
            self,
            Self::Hit | Self::Repeat | Self::Lives | Self::FinalWord
        )
    }

    /// The bugs that this check looks for. Of two that explain a failure, the first is named.
    pub fn suspects(self) -> &'static [Bug] {
        match self {
            Self::Largest => &[Bug::AlwaysMisses],
            Self::Places => &[Bug::GroupsByCount],
            Self::Occurrences => &[Bug::FirstOccurrence],
            Self::Hit => &[Bug::HitCosts],
            Self::Repeat => &[Bug::RepeatCosts],
            Self::Lives => &[Bug::LifeTooFew, Bug::LifeTooMany],
            Self::Win => &[Bug::EarlyWin],
            Self::FinalWord => &[Bug::WrongFinalWord, Bug::NoFinalWord],
            Self::Ties => &[Bug::OtherTieRule],
            Self::Keys => &[Bug::KeysCollide],
            _ => &[],
        }
    }

    /// Whether a failure of this check's game number `game` points to its suspects, given the first
    /// check that failed for no known reason. Any wrong family looks like one of the usual ones, and
    /// a miss by a narrow margin does not show that a program always misses.
    pub fn can_tell(self, game: usize, unexplained: Option<Self>) -> bool {
        let chooses_badly = unexplained.is_some_and(|check| check <= Self::Occurrences);
        match self {
            _ if unexplained == Some(Self::Outlines) => false,
            Self::Largest => game == 2,
            Self::Places | Self::Occurrences | Self::Ties | Self::Keys => !chooses_badly,
            _ => true,
        }
    }

    /// Whether a bug leaves this check nothing to judge.
    pub fn is_spoilt_by(self, bug: Bug) -> bool {
        use Check::{Keys, Occurrences, Places, Random, Ties};
        let is_on_families = matches!(self, Places | Occurrences | Ties | Keys | Random);
        let has_no_families = matches!(bug, Bug::SmallFamily | Bug::AlwaysMisses);
        bug == Bug::Hangs || has_no_families && is_on_families
    }

    /// The bugs that this check leaves to others.
    pub fn overlooks(self) -> &'static [Bug] {
        match self {
            Self::FinalWord | Self::Ties => &[],
            Self::Random => &[Bug::NoFinalWord],
            Self::Speed => &[Bug::NoFinalWord, Bug::KeysCollide],
            _ => &[Bug::NoFinalWord, Bug::OtherTieRule],
        }
    }

    /// The games that the referee judges. An honest game's list has one entry, so its word is known.
    /// [`Script::crafted`] explains the notation.
    pub fn scripts(self, assignment: &Assignment) -> Vec<Script> {
        let (lives, is_evil) = (assignment.lives(), assignment.is_evil());
        let dice = &mut assignment.dice(self);
        let mut game =
            |words: &[(&str, usize)], guesses: &str| Script::crafted(words, guesses, dice);
        let plain = &[("bac__", if is_evil { 2 } else { 1 })];
        let narrow_misses = &[("a___z", 4), ("_b__z", 2), ("__c_z", 1), ("____z", 2)];
        let (misses, repeats) = (|n| "x".repeat(n), "r".repeat(lives));
        match self {
            Self::Outlines => vec![game(plain, "axb")],
            // A word that is picked at the start seldom gets through the first two.
            Self::Largest => vec![
                game(narrow_misses, "abcz"),
                game(narrow_misses, "abcz"),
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
            Self::Repeat => vec![
                game(plain, &format!("ax{repeats}b")),
                game(plain, &format!("a{repeats}b")),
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
            // Any two families that merge outnumber the largest. A long word adds the keys that
            // overflow, and those in which places 1 and 2 read as place 12.
            Self::Keys => {
                let mut crowd = |largest: u32, others: Vec<u32>, length, witness| {
                    let sizes = others.into_iter().map(|places| (places, 2));
                    let words = sizes.chain([(largest, 3)]);
                    let words =
                        words.map(|(places, size)| (pattern(places, length, witness), size));
                    Script::crafted(&words.collect::<Vec<_>>(), "az", dice)
                };
                let singles = (0..13).filter(|&place| place != 5).map(|place| 1 << place);
                let long = singles.chain([0, 0b011, 0b110]).collect();
                vec![
                    crowd(0b1110, (0..0b1110).collect(), LENGTH, 4),
                    crowd(0b1101_1000, long, 13, 5),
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
            Self::Crash | Self::Ending | Self::Keypad | Self::Spaces | Self::Points => Vec::new(),
        }
    }
}

/// A game that is won against any host, since its words are anagrams: `misses` misses after the first hit, and
/// then the other hits. With few hits, some letters stand twice in the word.
pub fn sure_win(assignment: &Assignment, has_few_hits: bool, misses: usize) -> Script {
    let (words, later_hits) = if has_few_hits {
        ([("bacab", 1), ("bcaab", 1)], "bc")
    } else {
        ([("bacdz", 1), ("bcadz", 1)], "bcdz")
    };
    let words = &words[..if assignment.is_evil() { 2 } else { 1 }];
    let guesses = format!("a{}{later_hits}", "x".repeat(misses));
    Script::crafted(words, &guesses, &mut assignment.dice(Check::Ending))
}

/// `a` at each of a set of places, and `z` at the witness's.
fn pattern(places: u32, length: usize, witness: usize) -> String {
    let cell = |place| match places >> place & 1 {
        1 => 'a',
        _ if place == witness => 'z',
        _ => '_',
    };
    (0..length).map(cell).collect()
}
