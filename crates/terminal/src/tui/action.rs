//! What a screen asks the app to do.

use game::players::Name;
use game::session::Command;
use game::settings::ListId;

use super::input::Input;
use crate::launch::{Opening, Start};

pub enum Action {
    Start(Start),
    Play(Command),
    /// Names the player of a game that is in a top ten.
    Sign {
        game: String,
        name: Name,
    },
    /// Renames the player, and then acts on the input that left the name's row.
    Rename(Name, Input),
    ChangePlayer(Name),
    /// Reads the file at a typed path.
    AddList(String),
    RemoveList(ListId),
    Scores,
    ToggleCount,
    Copy(String),
    /// Shows the menu, or brings it up to date after a change in it.
    Menu,
    Quit,
}

impl From<Opening> for Action {
    fn from(opening: Opening) -> Self {
        Self::Start(Start::Game(opening))
    }
}
