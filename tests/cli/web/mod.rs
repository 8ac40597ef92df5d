//! `hangman serve`, over HTTP.

pub mod browser;
mod lessons;
mod links;
#[cfg(target_os = "linux")]
mod networks;
mod players;
mod refusals;
mod review;
pub mod room;
mod rooms;
pub mod server;
mod solo;
#[cfg(target_os = "linux")]
mod teach;
mod writes;
