//! Hangman for one player over time: dealing, playing, the review, the daily game, scores and links.
//!
//! This crate has no file, clock, randomness or thread, so it runs in a browser as it does in a
//! terminal. A front end supplies those as a [`storage::Store`] and a [`Client`], and gets back
//! screens whose sentences are ready to show.

pub mod api;
pub mod daily;
pub mod deal;
mod error;
pub mod games;
pub mod home;
pub mod labels;
pub mod links;
pub mod moves;
pub mod players;
pub mod review;
pub mod scores;
pub mod screen;
pub mod session;
pub mod settings;
pub mod shelf;
mod solo;
pub mod storage;
pub mod text;

pub use error::{Error, Fault, Result};
pub use solo::{Client, Moment, Solo};
