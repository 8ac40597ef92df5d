//! The usual bugs, and the games that are crafted to show each.
//!
//! Only outlines are read, so a miss shows by the outline of a later hit, and a life by whether
//! that hit is answered. No game rests on the last outline, which a program need not print.

use clap::ValueEnum;
use serde::Serialize;

use super::script::Script;
use evil_hangman::play::dice::Dice;

/// The length that every program must accept. It may refuse another, except on the large list.
pub const LENGTH: usize = 5;

/// In the order in which they run. A check's games are passed by the bugs of the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Check {
    /// Shows each hit in an outline
    Outlines,
    /// Keeps the largest family, even if that is a hit
    Largest,
    /// Groups by a letter's places, not by its count
    Places,
    /// Uses every occurrence of a letter
    Occurrences,
    /// A hit costs no life
    Hit,
    /// A repeated guess costs no life
    Repeat,
    /// Ends at the miss that takes the last life
    Lives,
    /// Plays on when one word is left
    Win,
    /// Names a word that fits after a loss
    FinalWord,
    /// Follows the rule of --ties
    Ties,
    /// Never merges two families
    Keys,
    /// Plays whole games on random lists
    Random,
    /// Replies in time on a large list
    Speed,
}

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
}

impl Check {
    pub fn needs_lives(self) -> bool {
        matches!(
            self,
            Self::Hit | Self::Repeat | Self::Lives | Self::FinalWord
        )
    }

    /// The bugs that this check looks for. Of two that explain a failure, the first is named.
    pub fn suspects(self) -> &'static [Bug] {
        match self {
            Self::Outlines | Self::Random | Self::Speed => &[],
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
        bug == Bug::Hangs || bug == Bug::SmallFamily && is_on_families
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

    /// [`Script::crafted`] explains the notation.
    pub fn scripts(self, lives: usize, knows_lives: bool, dice: &mut Dice) -> Vec<Script> {
        let mut game =
            |words: &[(&str, usize)], guesses: &str| Script::crafted(words, guesses, dice);
        let plain = &[("bac__", 2)];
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
            ],
            Self::Places => {
                let words = [("_a__z", 1), ("__a_z", 1), ("___az", 1), ("____z", 2)];
                vec![game(&words, "az")]
            }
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
                    Script::crafted(&Vec::from_iter(words), "az", dice)
                };
                let singles = (0..13).filter(|&place| place != 5).map(|place| 1 << place);
                let long = singles.chain([0, 0b011, 0b110]).collect();
                vec![
                    crowd(0b1110, (0..0b1110).collect(), LENGTH, 4),
                    crowd(0b1101_1000, long, 13, 5),
                ]
            }
            Self::Random => {
                let guesses = if knows_lives { 7 } else { 5 };
                (0..4).map(|_| Script::random(guesses, dice)).collect()
            }
            Self::Speed => vec![Script::large(dice)],
        }
    }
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
