//! `hangman serve`, over HTTP.

mod refusals;
mod rooms;
pub mod server;
mod solo;
