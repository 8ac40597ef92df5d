//! Lets the compiler check each use of a message against the Fluent files.

use super::key::key;

// `const fn arguments(id: u64) -> Option<&'static [u64]>`, from `build.rs`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Whether there is a message with this id that needs no argument but the given ones.
pub const fn can_say(id: &str, given: &[&str]) -> bool {
    let Some(mut needed) = arguments(key(id)) else {
        return false;
    };
    while let [argument, others @ ..] = needed {
        if !contains(given, *argument) {
            return false;
        }
        needed = others;
    }
    true
}

const fn contains(names: &[&str], wanted: u64) -> bool {
    matches!(names, [name, others @ ..] if key(name) == wanted || contains(others, wanted))
}

#[test]
fn a_message_needs_its_id_and_all_of_its_arguments() {
    assert!(can_say("range", &["last", "first", "unused"]));
    assert!(can_say("fault-BadName", &["most"]));
    assert!(!can_say("range", &["first"]));
    assert!(!can_say("ranges", &["first", "last"]));
}
