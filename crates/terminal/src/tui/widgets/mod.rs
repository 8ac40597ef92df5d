//! The pieces that screens are made of.

pub mod figure;
pub mod hand;
pub mod keyboard;
mod page;
mod text;
pub mod tiles;

pub use page::{Legend, Page, SMALLEST, Targets};
pub use text::{table, wrap};
