//! Finds the submissions, copies each, and works out how to build and start it.

pub mod course;
mod files;
mod find;
mod platforms;
mod recipe;
mod sources;
mod workspace;

pub use find::{Submission, Submissions};
pub use recipe::{MAKE, Recipe, count_programs, count_projects, likeliest_program};
pub use sources::Sources;
pub use workspace::{Program, Workspace};
