//! Learning a list, which is always a dialogue in lines.

mod dialogue;
mod start;

pub use start::begin;
pub(crate) use start::run;
