//! Plays one game against a program, within limits of time and output.

use std::cell::Cell;
use std::io;
use std::time::{Duration, Instant};

use super::assignment::Assignment;
use super::crash;
use super::machine::{Exit, Machine, Stop};
use super::manner::Manner;
use super::process::{Input, Process};
use super::reading::{Reading, Style};
use super::script::Script;
use super::workspace::Program;
use crate::flags::Game;

/// To start and read the list, beyond the time for a reply.
const START_TIME: Duration = Duration::from_secs(7);
/// Output is read when it pauses for this long, or has begun to repeat itself.
const PAUSE: Duration = Duration::from_millis(40);
/// How long a program that has shown enough gets to end by itself, unless it is known to linger.
const GRACE: Duration = Duration::from_secs(1);

/// Repetition is first looked for at this size, and again whenever the output has doubled.
const FIRST_BYTES: usize = 2 << 10;
const GAME_BYTES: usize = 256 << 10;
/// Debugging output may print the list several times a turn.
const LISTS_PRINTED: usize = 32;
/// So many more lines of `n` end the input. A program that reads them all is plainly in a loop, so
/// failing at the end of input is never taken for a crash.
const PADDING: usize = 1500;
/// A program that crashes in every other game gets through one of so many, but for one time in 16,000.
const TRIES: usize = 14;

/// What is typed after a game's guesses.
#[derive(Clone, Copy)]
pub enum Sequel<'a> {
    /// Misses and `n`, so that the program ends by itself.
    Farewell,
    /// These lines, and then the farewell.
    Lines(&'a [String]),
    /// Nothing, and the input stays open.
    Silence,
}

pub struct Run {
    pub reading: Reading,
    pub stop: Stop,
    pub has_crashed: bool,
    pub has_exited: bool,
}

pub struct Player<'a> {
    pub assignment: &'a Assignment,
    pub program: Program,
    pub manner: Manner,
    machine: &'a Machine,
    is_alone: Cell<bool>,
}

impl<'a> Player<'a> {
    pub fn new(assignment: &'a Assignment, machine: &'a Machine, program: Program) -> Self {
        Self {
            manner: Manner::new(assignment),
            assignment,
            program,
            machine,
            is_alone: Cell::default(),
        }
    }

    /// A program that has shown enough and does not end is ended.
    pub fn play(
        &self,
        script: &Script,
        sequel: Sequel,
        is_enough: impl Fn(&Reading) -> bool,
    ) -> io::Result<Run> {
        let grace = if self.manner.lingers {
            Duration::ZERO
        } else {
            GRACE
        };
        self.play_within(script, sequel, grace, is_enough)
    }

    /// Hears all that a program has to say: until it ends, repeats itself or is out of time.
    pub fn play_out(&self, script: &Script, sequel: Sequel) -> io::Result<Run> {
        self.play_within(script, sequel, Duration::MAX, |_| true)
    }

    /// Plays again for as long as a game is spoilt, but not for ever.
    pub fn persist(
        &self,
        play: impl Fn() -> io::Result<Run>,
        is_spoilt: impl Fn(&Run) -> bool,
    ) -> io::Result<Run> {
        for _ in 1..TRIES {
            let run = play()?;
            if !is_spoilt(&run) {
                return Ok(run);
            }
        }
        play()
    }

    /// Whether a game may have gone wrong by chance. An honest program may also draw the empty
    /// word after the list's last line break.
    pub fn is_mishap(&self, run: &Run) -> bool {
        let is_mute = run.reading.hits().is_empty() && run.stop != Stop::TimedOut;
        run.has_crashed || is_mute && !self.assignment.is_evil()
    }

    /// Runs `games` while no other program runs.
    pub fn alone<T>(&self, games: impl FnOnce() -> T) -> T {
        self.is_alone.set(true);
        let result = self.machine.alone(games);
        self.is_alone.set(false);
        result
    }

    pub fn read(&self, output: &[u8], script: &Script) -> Reading {
        let style = Style {
            only: self.assignment.flags.outlines.as_ref(),
            has_keypad: self.assignment.flags.game == Game::Puzzle,
        };
        Reading::new(output, script, style)
    }

    pub fn list(&self, script: &Script) -> Vec<String> {
        let lines = self.assignment.list_lines(script).into_iter();
        lines.map(|line| self.manner.in_case(line)).collect()
    }

    pub fn command(&self, script: &Script) -> Vec<String> {
        let words = [&self.program.command[..], &self.assignment.arguments].concat();
        self.assignment.filled(&words, script)
    }

    pub fn answers(&self, script: &Script) -> Vec<String> {
        self.assignment.filled(&self.manner.answers, script)
    }

    pub fn typed(&self, letters: impl IntoIterator<Item = char>) -> Vec<String> {
        (letters.into_iter())
            .flat_map(|letter| self.manner.guess(letter))
            .collect::<Vec<_>>()
    }

    /// `grace` counts from when the program has shown enough.
    pub fn play_within(
        &self,
        script: &Script,
        sequel: Sequel,
        grace: Duration,
        is_enough: impl Fn(&Reading) -> bool,
    ) -> io::Result<Run> {
        let follow = || self.follow(script, sequel, grace, is_enough);
        let exit = if self.is_alone.get() {
            follow()?
        } else {
            self.machine.beside_others(follow)?
        };
        let reading = self.read(&exit.output, script);
        let is_our_doing = || {
            is_looping(&exit.output[..exit.output.len() / 2])
                || self.manner.chokes_after_game && !matches!(sequel, Sequel::Silence)
        };
        let is_crash = |status| crash::is_crash(status, &reading.lines);
        Ok(Run {
            has_crashed: exit.status.is_some_and(is_crash) && !is_our_doing(),
            has_exited: exit.status.is_some(),
            stop: exit.stop,
            reading,
        })
    }

    fn follow(
        &self,
        script: &Script,
        sequel: Sequel,
        grace: Duration,
        is_enough: impl Fn(&Reading) -> bool,
    ) -> io::Result<Exit> {
        let list = self.list(script).join("\n") + "\n";
        self.program.offer(&list)?;
        let command = match self.program.start(&self.command(script)) {
            Ok(command) => command,
            Err(error) => return Ok(Exit::not_started(error)),
        };
        let reply_time = self.assignment.flags.time_limit;
        let start_time = reply_time.saturating_add(START_TIME);
        let replies = reply_time.saturating_mul(script.guesses.len() as u32);
        let mut game_time = start_time.saturating_add(replies);

        let start = Instant::now();
        let (mut bytes_read, mut next_look, mut next_reading) = (0, FIRST_BYTES, start);
        let (mut has_begun, mut loops, mut enough_since) = (false, false, None);
        let must_stop = |process: &Process| {
            let (bytes, silence, now) = (process.output.len(), process.silence(), Instant::now());
            if bytes > next_look {
                (loops, next_look) = (is_looping(&process.output), 2 * bytes);
            }
            let has_paused = silence > PAUSE.min(reply_time) && bytes > bytes_read;
            if (has_paused || loops && bytes > 2 * bytes_read) && now >= next_reading {
                let reading = self.read(&process.output, script);
                enough_since = is_enough(&reading).then(|| enough_since.unwrap_or(now));

                (bytes_read, has_begun) = (bytes, !reading.outlines.is_empty());
                // Reading a long output holds the program up: do it seldom, and give the time back.
                next_reading = now + 5 * now.elapsed();
                game_time = game_time.saturating_add(now.elapsed());
            }
            let patience = if has_begun { reply_time } else { start_time };
            if enough_since.is_some_and(|since| loops || now - since >= grace) {
                Some(Stop::Ended)
            } else if silence > patience || now - start > game_time {
                Some(Stop::TimedOut)
            } else {
                (bytes > GAME_BYTES + LISTS_PRINTED * list.len()).then_some(Stop::Flooded)
            }
        };
        self.machine
            .run(command, self.input(script, sequel), must_stop)
    }

    fn input(&self, script: &Script, sequel: Sequel) -> Input {
        let mut lines = self.answers(script);
        lines.extend(self.typed(script.guesses.iter().copied()));
        if let Sequel::Lines(more) = sequel {
            lines.extend_from_slice(more);
        }
        let is_silent = matches!(sequel, Sequel::Silence);
        if !is_silent {
            lines.extend(self.typed(script.farewell()));
        }
        let mut pieces: Vec<_> = lines.into_iter().map(|line| line + "\n").collect();
        let stays_open = is_silent || self.manner.line_by_line;
        if !stays_open {
            pieces.push(self.manner.in_case("n\n".repeat(PADDING)));
        }
        if !self.manner.line_by_line {
            pieces = vec![pieces.concat()];
        }
        Input { pieces, stays_open }
    }
}

/// Whether the end of an output has been printed more often than a game has turns.
fn is_looping(output: &[u8]) -> bool {
    output.last_chunk::<128>().is_some_and(|end| {
        let mut repeats = output.windows(end.len()).filter(|&window| window == end);
        repeats.nth(100).is_some()
    })
}
