//! The pieces that screens are made of.

pub mod hand;
pub mod keyboard;
pub mod tiles;
