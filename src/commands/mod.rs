//! Turns each command line into a game or a report.

mod about;
mod check;
mod dispatch;
mod learn;
mod link;
mod play;
mod scores;
mod serve;
mod solve;
mod trace;
mod words;

pub use dispatch::{parse, run};
