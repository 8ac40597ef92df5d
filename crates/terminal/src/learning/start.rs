//! Finding the sitting to go on with.

use anyhow::Result;
use game::{Error, Solo};
use messages::say;
use school::learning::{self, Deck, LearningPlan, Progress};

use super::dialogue;
use crate::launch::Learning;
use crate::profile::Profile;

/// Begins a sitting with a plan, or finds the one that was left open with it.
///
/// `prepare` makes the plan in the same transaction, so what it writes stays only if the plan is good.
/// If there is nothing to practise, this prints why, and returns `None`.
pub fn begin(
    profile: &mut Profile,
    prepare: impl Fn(&mut Solo) -> game::Result<LearningPlan>,
) -> Result<Option<Learning>> {
    let begun = profile.transact(|solo| {
        let plan = &prepare(solo)?;
        let reason = match learning::begin(solo, plan) {
            Err(Error::Fault(reason)) if !plan.test => reason,
            outcome => return Ok(Ok(outcome?)),
        };
        let progress = Progress::new(solo, &Deck::load(solo, plan)?)?;
        if progress.has_words_in(plan.scope) {
            return Err(Error::Fault(reason));
        }
        // This is no failure, so that the plan's test date is still kept.
        let more = say!("learn-more-flags");
        Ok(Err([progress.summary(), reason.text, more]))
    })?;
    profile.tell_of_trouble();
    match begun {
        Ok(sitting) => Ok(Some(Learning::Sitting {
            list: sitting.plan.list,
            id: sitting.id,
        })),
        Err(explanation) => {
            output::print(explanation.join("\n"))?;
            Ok(None)
        }
    }
}

/// Holds one sitting.
pub fn run(profile: &mut Profile, chosen: &Learning, spoken: bool) -> Result<()> {
    match chosen {
        Learning::Sitting { list, id } => dialogue::hold(profile, list, id, spoken),
        Learning::List(list) => {
            let plan = LearningPlan {
                list: list.clone(),
                ..LearningPlan::default()
            };
            match begin(profile, |_| Ok(plan.clone()))? {
                Some(sitting) => run(profile, &sitting, spoken),
                None => Ok(()),
            }
        }
    }
}
