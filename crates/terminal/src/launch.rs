//! What the command line or a menu asks for.

use game::players::Name;
use game::settings::{ListId, Picture, Settings};

pub struct Launch {
    pub start: Start,
    pub name: Option<Name>,
    pub style: Style,
}

/// How the command line wants a game to be shown.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// In lines, even where the full screen would work.
    pub plain: bool,
    /// In lines that are worded for a screen reader.
    pub spoken: bool,
    pub hide_count: bool,
    /// In place of the remembered picture, from now on.
    pub picture: Option<Picture>,
}

#[derive(Clone)]
pub enum Start {
    Menu {
        settings: Settings,
        /// Whether the command line has chosen the settings' list.
        has_list: bool,
    },
    Game(Opening),
    Learning(Learning),
    Browser(InBrowser),
}

/// What a menu leaves the terminal for. Whoever has called [`run`](crate::run) then starts a server.
#[derive(Clone, Copy)]
pub enum InBrowser {
    Play,
    Teach,
}

/// A way to arrive at a game. A `String` is the id of a stored one.
#[derive(Clone)]
pub enum Opening {
    /// A new game with exactly these settings.
    Begin(Settings),
    /// What a menu's choices stand for. Those that the list does not offer are dropped.
    Chosen(Settings),
    Show(String),
    /// Another game of the same kind.
    Next(String),
    /// A finished evil game again, from just before a turn that is counted from 1.
    Retry {
        game: String,
        turn: usize,
        perfectly: bool,
    },
}

/// A way to arrive at a sitting.
#[derive(Clone)]
pub enum Learning {
    List(ListId),
    Sitting { list: ListId, id: String },
}
