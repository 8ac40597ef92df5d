//! Confines a student's build or program to its own folder and the toolchain, with no network.
//!
//! Confining a child between `fork` and `exec` needs `unsafe`. So the grader starts a copy of
//! itself, which confines itself and then becomes the program.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;
#[cfg(target_os = "linux")]
mod toolchain;

pub use system::{Sandbox, enter_if_asked};
