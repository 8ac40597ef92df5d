//! `hangman serve` and `hangman teach`: HTTP for the page's requests, and the page's own files.
//!
//! Each request is one transaction, and its reply leaves only once that is committed.

mod address;
mod ask;
mod auth;
mod clock;
mod connections;
mod csv;
mod guard;
mod join;
mod keys;
mod lanes;
mod launch;
mod limits;
mod news;
mod page;
mod problem;
mod rates;
mod rooms;
mod routes;
mod seat;
mod state;
mod upload;
mod watch;

pub use address::PublicUrl;
pub use launch::{CLASSROOM, play, serve, teach};
pub use state::Content;
