//! The search as a whole: its argument, its values and its work.

use super::search::Search;
use super::set::Set;
use super::testing::{for_small_openings, position, subsets, unlimited};
use super::verdict::{Loss, Verdict};
use crate::Position;

#[test]
fn every_loss_keeps_its_promise_and_many_needed_only_some_letters() {
    for_small_openings(100, |search, set, plain| {
        let mut fired = false;
        for misses in (0..8).rev() {
            let verdict = search.decide(set, misses, &mut unlimited()).unwrap();
            assert_eq!(verdict == Verdict::Won, plain.par(set) <= misses);
            let Verdict::Lost(Loss { critical, .. }) = verdict else {
                continue;
            };
            for missed in subsets(set.letters() - critical) {
                if missed.len() <= usize::from(misses) + 1 {
                    let par = plain.par_without(set, missed).expect("some word is left");
                    assert!(missed.len() + usize::from(par) > misses.into());
                }
            }
            fired |= critical != set.placed() && critical != set.letters();
        }
        fired
    });
}

/// Word-like strings from a fixed generator: `c` is a consonant and `v` a vowel, the early ones
/// commoner. They stand in for a dictionary, which could change.
fn made_up(form: &str, count: usize) -> Position {
    let mut state = 1_u32;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as usize % limit
    };
    let mut letter = |kind| {
        let from: &[u8] = match kind {
            'v' => b"aeoiuy",
            _ => b"stnrldcmpbhgfkwvzxjq",
        };
        char::from(from[below(from.len()).min(below(from.len()))])
    };
    let words = (0..count).map(|_| form.chars().map(&mut letter).collect::<String>());
    position(&words.collect::<Vec<_>>())
}

/// The par of each of a few lists that need every part of the search, and the work for them all.
fn reference_run() -> ([u8; 5], u64) {
    let mut meter = unlimited();
    let lists = [
        ("cc", 150),
        ("cvc", 900),
        ("cvcc", 2_000),
        ("cvcvc", 4_000),
        ("cvccvcc", 8_000),
    ];
    let pars = lists.map(|(form, count)| {
        let mut search = Search::new(&made_up(form, count));
        let bounds = search.narrow(&Set::all(&search.index), &mut meter);
        assert!(bounds.is_proved());
        bounds.upper
    });
    (pars, meter.done())
}

/// No change to the search may alter these.
#[test]
fn the_reference_values_hold() {
    assert_eq!(reference_run().0, [12, 16, 13, 12, 9]);
}

/// A change that alters this total has altered the search, and so perhaps the hints and the
/// replies that are not proved. If that was meant, run the benchmark and put the new total here.
#[test]
fn the_reference_work_is_unchanged() {
    assert_eq!(reference_run().1, 4_500_701);
}
