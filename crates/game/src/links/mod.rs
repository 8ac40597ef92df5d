//! Links that carry a whole game in their fragment, so that no server has to know of it.

pub mod codec;
mod follow;
mod invitation;
mod link;
mod share;
mod short;

pub use invitation::{Invitation, Shareable};
pub use link::Link;
pub use share::Share;
