//! Lists that go out from a teacher in a link, and the results that come back.

mod edition;
mod link;
mod platform;
mod receive;
mod results;

pub use edition::{Ages, title};
pub use link::{Activity, ListLink};
pub use platform::HomeworkState;
pub use receive::{Opened, follow, receive};
pub use results::{HandInChanges, HandIns, hand_ins};
