//! Lists and homework that go from one device to another, in a link or through a learning platform.

mod link;
mod merge;
mod platform;
mod receive;

pub use link::{Activity, ListLink, title};
pub use platform::{PlatformState, Suspended};
pub use receive::{Origin, is_set_by_teacher, receive};
