//! Each screen keeps its own cursor and half-typed text, acts on an input, and writes itself on a
//! [`Page`](super::page::Page).

mod end;
mod menu;
mod play;

pub use end::End;
pub use menu::Menu;
pub use play::Play;
