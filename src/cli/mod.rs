//! The command line. Its doc comments are the help text.

mod choices;
mod games;
mod learn;
mod link;
mod lists;
mod look;
mod program;
mod reports;
mod serve;

pub use self::choices::LinkGame;
pub use self::games::{Bare, Daily, Evil, Game, Resume};
pub use self::learn::Learn;
pub use self::link::MakeLink;
pub use self::lists::{BuiltIn, Check, Reading, Words};
pub use self::look::Look;
pub use self::program::{Cli, Command};
pub use self::reports::{Scores, Solve, Trace};
pub use self::serve::{Serve, Teach};
