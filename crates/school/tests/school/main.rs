//! The crate from outside, as a page meets it: JSON in, and JSON out.

extern crate hangman_school as school;

mod codes;
#[path = "../../../game/tests/game/device.rs"]
mod device;
mod homework;
mod learner;
mod learning;
mod lessons;
mod markbook;
mod reading;
mod schedule;

use learner::serve;
