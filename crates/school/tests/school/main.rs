//! The crate from outside, as a page meets it: JSON in, and JSON out.

extern crate hangman_school as school;

#[path = "../../../game/tests/game/device.rs"]
mod device;
mod homework;
mod learner;
mod learning;
mod lessons;
mod reading;
mod schedule;

use learner::serve;
