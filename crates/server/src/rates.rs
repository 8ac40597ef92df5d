//! Limits on how often strangers may do things.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::limits;

const MINUTE: Duration = Duration::from_mins(1);

/// When this hour began, and the browsers that have saved something for the first time since.
#[derive(Default)]
pub struct Newcomers(Option<(Instant, u32)>);

impl Newcomers {
    pub fn admit(&mut self, now: Instant) -> bool {
        self.0.take_if(|(began, _)| now - *began >= limits::HOUR);
        let (_, count) = self.0.get_or_insert((now, 0));
        *count = count.saturating_add(1);
        *count <= limits::NEWCOMERS_AN_HOUR
    }
}

/// An address that has used up its wrong codes learns nothing about new ones for a while. A code
/// that has worked from there still works, so one prankster cannot lock out a class.
#[derive(Default)]
pub struct WrongCodes {
    /// For each address, when its minute began and the wrong codes since.
    counts: HashMap<IpAddr, (Instant, u32)>,
    known: HashSet<(IpAddr, String)>,
}

impl WrongCodes {
    /// Whether this attempt may be answered truthfully.
    pub fn admit(&mut self, address: IpAddr, code: &str, is_right: bool, now: Instant) -> bool {
        let attempt = (address, code.to_owned());
        if self.known.contains(&attempt) {
            return true;
        }
        self.counts.retain(|_, (began, _)| now - *began < MINUTE);
        let (_, wrong) = self.counts.entry(address).or_insert((now, 0));
        if *wrong >= limits::WRONG_CODES_A_MINUTE {
            return false;
        }
        *wrong += u32::from(!is_right);
        self.known.extend(is_right.then_some(attempt));
        true
    }

    /// Whoever has a room's key did not guess it.
    pub fn trust(&mut self, address: IpAddr, code: &str) {
        self.known.insert((address, code.to_owned()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_holds_for_one_address_and_one_minute() {
        let (mut codes, start) = (WrongCodes::default(), Instant::now());
        let [class, neighbour] = [1, 2].map(|host| IpAddr::from([127, 0, 0, host]));
        let answered = (0..99)
            .filter(|_| codes.admit(class, "WRONG", false, start))
            .count();
        assert_eq!(answered, limits::WRONG_CODES_A_MINUTE as usize);
        assert!(!codes.admit(class, "RIGHT", true, start));
        assert!(codes.admit(neighbour, "RIGHT", true, start));
        assert!(codes.admit(class, "RIGHT", true, start + MINUTE));
    }

    #[test]
    fn the_limit_on_newcomers_holds_for_an_hour() {
        let (mut newcomers, start) = (Newcomers::default(), Instant::now());
        let admitted = (0..limits::NEWCOMERS_AN_HOUR + 9).filter(|_| newcomers.admit(start));
        assert_eq!(admitted.count(), limits::NEWCOMERS_AN_HOUR as usize);
        assert!(newcomers.admit(start + limits::HOUR));
    }
}
