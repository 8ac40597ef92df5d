//! What a screen asks for, beyond a change to itself.

use crate::launch::Start;

pub enum Action {
    Start(Start),
    Scores,
    Menu,
    Copy(String),
    Quit,
}
