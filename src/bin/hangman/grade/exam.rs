//! Takes one submission through every check.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;

use super::args::{Args, has_field};
use super::checks::{Bug, Check, LENGTH};
use super::grades::{Failure, Grade, Mark};
use super::player::{Manner, Player, Run, Stop};
use super::reading::Reading;
use super::referee::Referee;
use super::script::Script;
use super::shrink::shrink;
use super::workspace::Workspace;
use evil_hangman::play::dice::Dice;

const PAUSE: Duration = Duration::from_millis(10);
/// Where the fault would be to play on, a program gets longer to do so.
const LONG_PAUSE: Duration = Duration::from_millis(200);
const SHRINK_TIME: Duration = Duration::from_secs(10);

/// What every submission sits.
pub struct Exam<'a> {
    args: &'a Args,
    signal: &'a AtomicUsize,
    papers: Vec<(Check, Vec<Script>)>,
    /// Shared by all that runs, and taken whole to time a program on a quiet machine.
    machine: RwLock<()>,
}

/// What the checks so far have shown.
#[derive(Default)]
struct Known {
    /// A bug that was found, or is the course's rule, fails no later check.
    bugs: Vec<Bug>,
    /// The first check that failed with no bug to explain it.
    unexplained: Option<Check>,
}

/// A game that went wrong, and the bug that explains it if one does.
struct Fault {
    run: Run,
    bug: Option<Bug>,
}

impl<'a> Exam<'a> {
    pub fn new(args: &'a Args, signal: &'a AtomicUsize) -> Self {
        let paper = |&check: &Check| {
            let mut dice = Dice::from_phrase(&format!("{} {}", super::id(check), args.seed));
            let scripts = check.scripts(args.lives(), args.knows_lives(), &mut dice);
            (check, scripts)
        };
        Self {
            args,
            signal,
            papers: Check::value_variants().iter().map(paper).collect(),
            machine: RwLock::default(),
        }
    }

    pub fn grade(&self, folder: &Path) -> Result<Grade> {
        let mut grade = Grade::new(folder, self.args);
        let workspace = Workspace::new()?;
        let mut player = Player {
            args: self.args,
            workspace: &workspace,
            signal: self.signal,
            manner: Manner {
                answers: self.args.answers.clone(),
                ..Manner::default()
            },
        };
        player.heed_signal()?;
        if let Err(error) = workspace.copy(folder) {
            let error = format!("{error:#}");
            return Ok(grade.not_built(b"", Stop::NotCopied { error }));
        }
        if let Some(line) = &self.args.build {
            let (output, stop) = self.beside_others(|| player.build(line))?;
            if stop != Stop::Ended {
                return Ok(grade.not_built(&output, stop));
            }
        }
        if let Some(run) = self.meet(&mut player)? {
            return Ok(grade.unreadable(&player, self.first_script(), run));
        }

        let mut known = Known::default();
        for (check, scripts) in &self.papers {
            if !self.args.applies(*check) {
                known.bugs.extend(check.suspects());
            } else if known.bugs.iter().any(|&bug| check.is_spoilt_by(bug)) {
                continue;
            } else if let Some(failure) = self.sit(&player, *check, scripts, &known)? {
                match failure.bug {
                    Some(bug) => known.bugs.push(bug),
                    None => known.unexplained = known.unexplained.or(Some(*check)),
                }
                grade.fail(failure);
            } else {
                grade.checks.insert(*check, Mark::Pass);
            }
        }
        Ok(grade)
    }

    /// Finds the manner in which the program shows the most of a first game's hits. If it shows
    /// none in any, gives its run.
    fn meet(&self, player: &mut Player) -> Result<Option<Run>> {
        let script = self.first_script();
        let hits = [1, script.guesses.len()].map(|turns| {
            script.words[0].replace(|cell| !script.guesses[..turns].contains(&cell), "_")
        });
        let shown = |reading: &Reading| {
            let shown = hits.iter().take_while(|hit| reading.find(hit, 0).is_some());
            shown.count()
        };
        let greet = |player: &Player| {
            self.beside_others(|| {
                player.play(script, PAUSE, |reading| shown(reading) == hits.len())
            })
        };

        let run = greet(player)?;
        let (mut best, mut most) = (player.manner.clone(), shown(&run.reading));
        for manner in best.alternatives() {
            if most < hits.len() && run.stop != Stop::TimedOut {
                player.manner = manner;
                let count = shown(&greet(player)?.reading);
                if count > most {
                    (best, most) = (player.manner.clone(), count);
                }
            }
        }
        player.manner = best;
        if most == 0 {
            return Ok(Some(run));
        }
        // An answer to a question that is not asked would be a guess, and cost a life.
        if let Some(last) = player.manner.answers.pop_if(|last| !has_field(last))
            && shown(&greet(player)?.reading) < most
        {
            player.manner.answers.push(last);
        }
        Ok(None)
    }

    fn sit(
        &self,
        player: &Player,
        check: Check,
        scripts: &[Script],
        known: &Known,
    ) -> Result<Option<Failure>> {
        for (game, script) in scripts.iter().enumerate() {
            let can_tell = check.can_tell(game, known.unexplained);
            let play = |script: &Script| self.play(player, check, script, &known.bugs, can_tell);
            let Some(mut fault) = self.beside_others(|| play(script))? else {
                continue;
            };
            // What a busy machine may have caused must happen again on a quiet one.
            if fault.run.stop == Stop::TimedOut || player.manner.line_by_line {
                let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
                let Some(again) = play(script)? else { continue };
                fault = again;
            }
            if check == Check::Speed {
                return Failure::new(player, check, script, fault.run, fault.bug).map(Some);
            }

            let (start, mut tried) = (Instant::now(), HashSet::new());
            let smallest = shrink(script.clone(), |smaller| -> Result<bool> {
                if start.elapsed() > SHRINK_TIME || !tried.insert(smaller.clone()) {
                    return Ok(false);
                }
                let is_alike = |other: &Fault| {
                    let is_mute = |fault: &Fault| fault.run.reading.outlines.is_empty();
                    other.bug == fault.bug && is_mute(other) == is_mute(&fault)
                };
                let alike = self.beside_others(|| play(smaller))?.filter(is_alike);
                Ok(alike.map(|alike| fault = alike).is_some())
            })?;
            return Failure::new(player, check, &smallest, fault.run, fault.bug).map(Some);
        }
        Ok(None)
    }

    fn play(
        &self,
        player: &Player,
        check: Check,
        script: &Script,
        known: &[Bug],
        can_tell: bool,
    ) -> Result<Option<Fault>> {
        let accepts = |reading: &Reading, bugs: &[Bug]| {
            let referee = Referee {
                script,
                lives: self.args.lives(),
                ties: self.args.ties.map(Into::into),
                bugs,
                reading,
            };
            referee.accepts()
        };
        let allowed = [known, check.overlooks()].concat();
        // Until a lost game's word is named, a program with a life too many may be about to show it.
        let mut finished = allowed.clone();
        finished.retain(|bug| *bug != Bug::NoFinalWord || known.contains(bug));
        let pause = if check == Check::Lives {
            LONG_PAUSE
        } else {
            PAUSE
        };
        let run = player.play(script, pause, |reading| accepts(reading, &finished))?;

        let may_refuse = script.length() != LENGTH && check != Check::Speed;
        if accepts(&run.reading, &allowed) || may_refuse && run.reading.hits().is_empty() {
            return Ok(None);
        }
        let explains = |bug: &Bug| accepts(&run.reading, &[&allowed[..], &[*bug]].concat());
        let usual = check
            .suspects()
            .iter()
            .copied()
            .filter(|_| can_tell)
            .find(explains);
        let bug = match (check, &run.stop) {
            (Check::Outlines, Stop::TimedOut) => Some(Bug::Hangs),
            (Check::Speed, Stop::TimedOut) => Some(Bug::Slow),
            (Check::Largest, _) => usual.or(Some(Bug::SmallFamily).filter(explains)),
            _ => usual,
        };
        Ok(Some(Fault { run, bug }))
    }

    fn first_script(&self) -> &Script {
        &self.papers[0].1[0]
    }

    fn beside_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }
}
