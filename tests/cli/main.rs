//! The `hangman` program, from outside.
#![cfg(feature = "app")]

mod answers;
mod course;
mod daily;
#[cfg(unix)]
mod docs;
mod evil;
mod grade;
mod honest;
mod learn;
mod lists;
mod locale;
mod releases;
#[cfg(unix)]
mod screen;
mod solve;
mod store;
mod support;
mod trace;
mod transcripts;
mod usage;
mod web;
