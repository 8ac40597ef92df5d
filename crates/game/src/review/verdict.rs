//! The review's one sentence on the whole game.

use messages::say;

use super::step::Step;
use crate::deal::Opponent;
use crate::session::Session;
use crate::settings::EvilHost;

/// Says what a win gave away, and how much of that a greedy host did not take.
pub fn on_win(session: &Session, steps: &[Step]) -> String {
    let gave_away: u64 = steps.iter().map(|step| step.gave_away).sum();
    let verdict = say!("verdict-won", misses = gave_away);
    let terms = &session.deal().terms;
    if let Opponent::Evil { host, .. } = terms.opponent
        && host == EvilHost::Greedy
        && let Some(par) = terms.par
        && let taken = session.game().misses().saturating_sub(par.misses)
        && taken < gave_away
    {
        return verdict + " " + &say!("verdict-handed-back", misses = gave_away - taken);
    }
    verdict
}

/// Names the move that lost the game, but only if there is a better letter to show beside it.
pub fn on_loss(last_chance: Option<&Step>) -> String {
    let Some(step) = last_chance else {
        return say!("verdict-never");
    };
    let Some(better) = step.better else {
        return say!("verdict-unseen");
    };
    if step.was_in_no_word() {
        return say!(
            "verdict-not-held",
            number = step.number,
            guess = step.guess()
        );
    }
    say!(
        "verdict-lost-better",
        sure = if step.was_winnable.is_some() {
            "at"
        } else {
            "by"
        },
        number = step.number,
        guess = step.guess(),
        letter = better.to_string()
    )
}
