//! The perfect host's choice. It needs to know which family is hardest, not how hard: the others
//! get only upper bounds, and one loss shows that the leader is at least as hard as any of them.

use std::cmp::Reverse;

use super::budget::{Budget, Halt, Meter};
use super::index::Index;
use super::search::Search;
use super::set::Set;
use crate::Family;

/// A family, with bounds on the misses that keeping it forces, counting this one.
struct Candidate {
    search: Search,
    set: Set,
    miss: u8,
}

impl Candidate {
    fn new(family: &Family, meter: &mut Meter) -> Result<Self, Halt> {
        meter.charge(Index::cost(family.position()))?;
        let mut search = Search::new(family.position());
        let set = Set::all(&search.index);
        search.greedy(&set, 0, meter)?;
        let miss = family.is_miss().into();
        Ok(Self { search, set, miss })
    }

    fn at_least(&self) -> u8 {
        self.search.table.bounds(&self.set).lower + self.miss
    }

    fn at_most(&self) -> u8 {
        self.search.table.bounds(&self.set).upper + self.miss
    }
}

/// The first of the families that force the most misses, and whether that is proved. Past the
/// budget it is the first with the highest upper bound, of those that there was time to look at.
pub(crate) fn hardest(families: &[Family], budget: Budget) -> (usize, bool) {
    if families.len() == 1 {
        return (0, true);
    }
    let mut candidates = Vec::new();
    let is_proved = compare(families, &mut candidates, &mut Meter::new(budget)).is_ok();
    (leader(&candidates), is_proved)
}

fn compare(
    families: &[Family],
    candidates: &mut Vec<Candidate>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    for family in families {
        candidates.push(Candidate::new(family, meter)?);
    }
    loop {
        let leader = leader(candidates);
        let needed = needed_to_win(leader, candidates);
        let leader = &mut candidates[leader];
        if leader.at_least() >= needed {
            return Ok(());
        }
        // Either answer is progress: a loss ends the contest, and a win costs the leader its lead.
        let misses = needed - 1 - leader.miss;
        leader.search.decide(&leader.set, misses, meter)?;
    }
}

fn leader(candidates: &[Candidate]) -> usize {
    let ranks = 0..candidates.len();
    let leader = ranks.min_by_key(|&rank| Reverse(candidates[rank].at_most()));
    leader.unwrap_or(0)
}

/// The misses that a candidate must force: more than any before it might, and as many as any after.
fn needed_to_win(rank: usize, candidates: &[Candidate]) -> u8 {
    let before = candidates[..rank].iter().map(|rival| rival.at_most() + 1);
    let after = candidates[rank + 1..].iter().map(Candidate::at_most);
    before.chain(after).max().unwrap_or(0)
}
