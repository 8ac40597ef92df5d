//! Takes a program that can be read through every check.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::assignment::Assignment;
use super::checks::{Bug, LENGTH};
use super::grades::{Failure, Grade, Mark};
use super::machine::Stop;
use super::player::{Player, Run, Sequel};
use super::reading::Reading;
use super::referee::Referee;
use super::script::Script;
use super::shrink::shrink;
use super::{crash, ending, puzzle};
use crate::flags::Check;

const SHRINK_TIME: Duration = Duration::from_secs(10);

/// A game that went wrong.
pub struct Fault {
    pub script: Script,
    pub run: Run,
    /// The bug that explains it, if one does.
    pub bug: Option<Bug>,
    /// What the outlines do not tell.
    pub detail: Option<String>,
}

impl Fault {
    pub fn new(script: &Script, run: Run, bug: Bug, detail: impl Into<Option<String>>) -> Self {
        Self {
            script: script.clone(),
            run,
            bug: Some(bug),
            detail: detail.into(),
        }
    }
}

pub struct Sitting<'a> {
    pub player: &'a Player<'a>,
    pub assignment: &'a Assignment,
    grade: Grade,
    /// A bug that was found, or is the course's rule, fails no later check.
    allowed: Vec<Bug>,
    /// The first check that failed with no bug to explain it.
    unexplained: Option<Check>,
}

impl<'a> Sitting<'a> {
    pub fn new(player: &'a Player<'a>, grade: Grade) -> Self {
        Self {
            player,
            assignment: player.assignment,
            grade,
            allowed: Vec::new(),
            unexplained: None,
        }
    }

    pub fn sit_all(mut self, papers: &[(Check, Vec<Script>)]) -> Result<Grade> {
        for &(check, ref scripts) in papers {
            if !self.assignment.applies(check) {
                self.allowed.extend(check.suspects());
                continue;
            }
            if self.grade.bugs().any(|bug| check.is_spoilt_by(bug)) {
                continue;
            }
            let fault = match check {
                Check::Crash => self.sit_crash()?,
                Check::Ending => self.confirmed(|| ending::check(&self))?,
                Check::Keypad => self.confirmed(|| puzzle::keypad(&self))?,
                Check::Spaces => self.confirmed(|| puzzle::spaces(&self))?,
                Check::Points => self.confirmed(|| puzzle::points(&self))?,
                _ => self.sit(check, scripts)?,
            };
            self.mark(check, fault)?;
        }
        Ok(self.grade)
    }

    pub fn allows(&self, bug: Bug) -> bool {
        self.allowed.contains(&bug)
    }

    pub fn has_passed(&self, check: Check) -> bool {
        self.grade.checks[&check] == Mark::Pass
    }

    /// The lives that are surely left after so many hits and no miss.
    pub fn lives_after(&self, hits: usize) -> usize {
        let for_hits = if self.allows(Bug::HitCosts) { hits } else { 0 };
        let lost = for_hits + usize::from(self.allows(Bug::LifeTooFew));
        self.assignment.lives().saturating_sub(lost)
    }

    /// Whether a host with these bugs, and those that are allowed, could have printed this.
    pub fn accepts(&self, script: &Script, reading: &Reading, bugs: &[Bug]) -> bool {
        let referee = Referee {
            script,
            lives: self.assignment.lives(),
            ties: self.assignment.flags.ties,
            bugs: &[&self.allowed, bugs].concat(),
            reading,
        };
        referee.accepts()
    }

    /// All that a program prints in a game. Only one that always crashes gives a crashed run.
    pub fn hear(&self, script: &Script, sequel: Sequel) -> io::Result<Run> {
        let play = || self.player.play_out(script, sequel);
        self.player.persist(play, |run| self.player.is_mishap(run))
    }

    fn mark(&mut self, check: Check, fault: Option<Fault>) -> Result<()> {
        let Some(fault) = fault else {
            self.grade.checks.insert(check, Mark::Pass);
            return Ok(());
        };
        match fault.bug {
            Some(bug) => self.allowed.push(bug),
            None => self.unexplained = self.unexplained.or(Some(check)),
        }
        self.grade.fail(Failure::new(self.player, check, fault)?);
        Ok(())
    }

    /// What a busy machine may have caused must happen again on a quiet one.
    fn confirmed(&self, find: impl Fn() -> io::Result<Option<Fault>>) -> io::Result<Option<Fault>> {
        match find()? {
            Some(fault) if fault.run.stop == Stop::TimedOut || self.player.manner.line_by_line => {
                self.player.alone(find)
            }
            found => Ok(found),
        }
    }

    /// A final word that is drawn at random may be wrong only now and then, so it is also judged in
    /// the many losses of this check.
    fn sit_crash(&mut self) -> Result<Option<Fault>> {
        let (fault, whole_games) = crash::check(self)?;
        let mut faults = whole_games
            .into_iter()
            .filter_map(|(script, run)| self.judge(Check::FinalWord, &script, run, true));
        let wrong_word = faults.find(|fault| fault.bug.is_some() && fault.run.has_exited);
        if wrong_word.is_some() && self.has_passed(Check::FinalWord) {
            self.mark(Check::FinalWord, wrong_word)?;
        }
        Ok(fault)
    }

    fn sit(&self, check: Check, scripts: &[Script]) -> io::Result<Option<Fault>> {
        for (game, script) in scripts.iter().enumerate() {
            let can_tell = check.can_tell(game, self.unexplained);
            let play = |script: &Script| self.play(check, script, can_tell);
            match self.confirmed(|| play(script))? {
                None => {}
                Some(fault) if check == Check::Speed || fault.run.has_crashed => {
                    return Ok(Some(fault));
                }
                Some(fault) => return smallest(fault, play).map(Some),
            }
        }
        Ok(None)
    }

    fn play(&self, check: Check, script: &Script, can_tell: bool) -> io::Result<Option<Fault>> {
        // Until a lost game's word is named, more may be coming.
        let mut when_finished = check.overlooks().to_vec();
        when_finished.retain(|&bug| bug != Bug::NoFinalWord);
        let is_enough = |reading: &Reading| self.accepts(script, reading, &when_finished);
        let play = || match check {
            // Here the fault would be to play on.
            Check::Lives => self.player.play_out(script, Sequel::Farewell),
            _ => self.player.play(script, Sequel::Farewell, is_enough),
        };
        let is_spoilt = |run: &Run| self.player.is_mishap(run) && !self.passes(check, script, run);
        let run = self.player.persist(play, is_spoilt)?;
        Ok(self.judge(check, script, run, can_tell))
    }

    fn passes(&self, check: Check, script: &Script, run: &Run) -> bool {
        let may_refuse = script.length() != LENGTH && check != Check::Speed;
        self.accepts(script, &run.reading, check.overlooks())
            || may_refuse && run.reading.hits().is_empty()
    }

    fn judge(&self, check: Check, script: &Script, run: Run, can_tell: bool) -> Option<Fault> {
        if self.passes(check, script, &run) {
            return None;
        }
        let explains =
            |bug: &Bug| self.accepts(script, &run.reading, &[check.overlooks(), &[*bug]].concat());
        let suspects = check.suspects().iter().copied();
        let usual = suspects.filter(|_| can_tell).find(explains);
        let bug = match (check, &run.stop) {
            _ if run.has_crashed => Some(Bug::Crashes),
            (Check::Outlines, Stop::TimedOut) => Some(Bug::Hangs),
            (Check::Speed, Stop::TimedOut) => Some(Bug::Slow),
            (Check::Largest, _) => usual.or(Some(Bug::SmallFamily).filter(explains)),
            _ => usual,
        };
        Some(Fault {
            script: script.clone(),
            run,
            bug,
            detail: None,
        })
    }
}

/// The smallest game that fails in the same way, or the smallest that was found in time.
fn smallest(
    mut fault: Fault,
    play: impl Fn(&Script) -> io::Result<Option<Fault>>,
) -> io::Result<Fault> {
    let (start, mut tried) = (Instant::now(), HashSet::new());
    let is_mute = |fault: &Fault| fault.run.reading.outlines.is_empty();
    shrink(fault.script.clone(), |smaller| -> io::Result<bool> {
        if start.elapsed() > SHRINK_TIME || !tried.insert(smaller.clone()) {
            return Ok(false);
        }
        let is_alike = |other: &Fault| other.bug == fault.bug && is_mute(other) == is_mute(&fault);
        let alike = play(smaller)?.filter(is_alike);
        Ok(alike.map(|alike| fault = alike).is_some())
    })?;
    Ok(fault)
}
