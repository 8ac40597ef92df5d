//! What a failed check finds.

use anyhow::Result;
use serde::Serialize;

use crate::play::PlayedGame;

/// A game that failed a check.
pub struct FailedGame {
    pub game: PlayedGame,
    /// The bug that explains it, if one does.
    pub bug: Option<Bug>,
    /// A sentence on what the outlines do not show.
    pub detail: Option<String>,
}

/// The game that failed a check, or `None` if the check passed.
pub type CheckResult = Result<Option<FailedGame>>;

/// Returns the result of a check that found a bug.
pub fn fail(game: PlayedGame, bug: Bug, detail: Option<String>) -> CheckResult {
    Ok(Some(FailedGame {
        game,
        bug: Some(bug),
        detail,
    }))
}

/// A common mistake. `grade.ftl` has a name and advice for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    Hangs,
    AlwaysMisses,
    SmallFamily,
    GroupsByCount,
    FirstOccurrence,
    HitCosts,
    VowelsCostTwo,
    RepeatCosts,
    LifeTooFew,
    LifeTooMany,
    OtherLives,
    NeverLoses,
    IgnoresLives,
    EarlyWin,
    WrongFinalWord,
    NoFinalWord,
    OtherTieRule,
    KeysCollide,
    Slow,
    Crashes,
    SameEnding,
    WrongEnding,
    PlaysOn,
    WrongCount,
    StaleGame,
    BadInput,
    OtherLengths,
    ShowsSecret,
    FirstWord,
    WrongKey,
    HiddenSpace,
    WrongPoints,
}
