//! What each check is worth, and which bugs it looks for.

use super::Bug;
use super::games::CLEAR_HIT_GAME;
use crate::flags::{Check, Game};

impl Check {
    pub fn belongs_to(self, game: Game) -> bool {
        match self {
            Self::Largest
            | Self::Places
            | Self::Win
            | Self::Ties
            | Self::Keys
            | Self::Speed
            | Self::Length => game == Game::Evil,
            Self::Keypad | Self::Spaces | Self::Points => game == Game::Puzzle,
            Self::Secret => game != Game::Evil,
            Self::Vowels => game == Game::Classic,
            _ => true,
        }
    }

    /// Returns how much the check counts unless `--weight` says otherwise. In evil hangman, those
    /// on families make up about half.
    pub fn default_weight(self) -> u32 {
        match self {
            Self::Largest => 25,
            Self::Keypad => 15,
            Self::Places | Self::Points => 10,
            Self::Outlines | Self::Occurrences | Self::Random | Self::Spaces | Self::Secret => 8,
            Self::Crash | Self::Ending => 6,
            Self::Hit | Self::Lives => 5,
            Self::Win
            | Self::FinalWord
            | Self::Ties
            | Self::Keys
            | Self::Speed
            | Self::Input
            | Self::Length => 4,
            Self::Repeat | Self::Vowels => 3,
        }
    }

    /// Returns whether the check can run only if the number of lives is known.
    pub fn needs_lives(self) -> bool {
        matches!(
            self,
            Self::Hit | Self::Vowels | Self::Repeat | Self::Lives | Self::FinalWord | Self::Input
        )
    }

    /// Returns the bugs that this check looks for. If two explain a failure, the first is named.
    pub fn suspects(self) -> &'static [Bug] {
        match self {
            Self::Largest => &[Bug::AlwaysMisses],
            Self::Places => &[Bug::GroupsByCount],
            Self::Occurrences => &[Bug::FirstOccurrence],
            Self::Hit => &[Bug::HitCosts],
            Self::Vowels => &[Bug::VowelsCostTwo],
            Self::Repeat => &[Bug::RepeatCosts],
            Self::Lives => &[Bug::LifeTooFew, Bug::LifeTooMany],
            Self::Win => &[Bug::EarlyWin],
            Self::FinalWord => &[Bug::WrongFinalWord, Bug::NoFinalWord],
            Self::Ties => &[Bug::OtherTieRule],
            Self::Keys => &[Bug::KeysCollide],
            _ => &[],
        }
    }

    /// Returns whether a failure in this check's game number `game` may be blamed on its suspects.
    /// `unexplained` is the first check that failed with no known bug.
    pub fn can_name_bug(self, game: usize, unexplained: Option<Self>) -> bool {
        if unexplained == Some(Self::Outlines) {
            return false;
        }
        match self {
            // A miss by a narrow margin does not show that a program always misses.
            Self::Largest => game == CLEAR_HIT_GAME,
            // Once a program keeps wrong families for no known reason, any of them may look like
            // one of the usual mistakes.
            Self::Places | Self::Occurrences | Self::Ties | Self::Keys => {
                unexplained.is_none_or(|check| check > Self::Occurrences)
            }
            _ => true,
        }
    }

    /// Returns whether a bug leaves this check nothing to judge, so that it is not run.
    pub fn is_blocked_by(self, bug: Bug) -> bool {
        use Check::{Keys, Occurrences, Places, Random, Ties};
        let is_on_families = matches!(self, Places | Occurrences | Ties | Keys | Random);
        let has_no_families = matches!(bug, Bug::SmallFamily | Bug::AlwaysMisses);
        bug == Bug::Hangs
            || bug == Bug::NeverLoses && self >= Self::Hit
            || has_no_families && is_on_families
    }

    /// Returns the bugs that this check tolerates, because other checks look for them.
    pub fn ignored_bugs(self) -> &'static [Bug] {
        match self {
            Self::FinalWord | Self::Ties => &[],
            Self::Random => &[Bug::NoFinalWord],
            Self::Speed => &[Bug::NoFinalWord, Bug::KeysCollide],
            _ => &[Bug::NoFinalWord, Bug::OtherTieRule],
        }
    }
}
