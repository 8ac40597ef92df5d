//! The full-screen front end.

mod action;
mod app;
mod input;
mod page;
mod run;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use self::run::run;
pub use self::terminal::is_available;
