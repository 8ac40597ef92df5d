//! Plays scripted games against a program, within limits of time and output.

use std::cell::Cell;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Dialogue, Script, Transcript, is_crash};
use crate::assignment::Assignment;
use crate::flags::Check;
use crate::process::{self, CORES, Exit, Input, Stop};
use crate::submission::Program;

/// The time that a program gets to start and read its list, beyond the time for a reply.
const START_TIME: Duration = Duration::from_secs(7);
/// Output is parsed when it pauses for this long, or has begun to repeat itself.
const PAUSE: Duration = Duration::from_millis(40);
/// The time that a program gets to end by itself once it has printed enough.
const GRACE: Duration = Duration::from_secs(1);

/// Output is first checked for a loop at this size, and again whenever it has doubled.
const FIRST_LOOP_CHECK_BYTES: usize = 2 << 10;
/// How much a game may print, beside copies of its list.
const GAME_BYTES: usize = 256 << 10;
/// How many copies of its list a game may print. Debugging output may hold several a turn.
const LIST_COPIES: usize = 32;
/// How many lines of `n` end the input. A program that reads them all is plainly in a loop, so
/// failing at the end of input is never taken for a crash.
const PADDING_LINES: usize = 1500;
/// How often a game is tried. A program that crashes in every other game fails all the tries one
/// time in 16,000.
const MAX_TRIES: usize = 14;

/// What is typed after a game's guesses.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterGame<'a> {
    /// Misses and `n`, so that the program ends by itself.
    Quit,
    /// These lines, and then the same as for `Quit`.
    Type(&'a [String]),
    /// Nothing, and the input stays open.
    Wait,
}

/// One game, and how the program behaved in it.
#[derive(Clone)]
pub struct PlayedGame {
    pub script: Script,
    pub transcript: Transcript,
    pub stop: Stop,
    pub has_crashed: bool,
    /// Whether the program ended by itself.
    pub has_exited: bool,
}

impl PlayedGame {
    /// Returns whether the last guess was answered, in a game whose words all give one outline.
    pub fn shows_last_hit(&self) -> bool {
        self.transcript
            .find(&self.script.last_outline(), 0)
            .is_some()
    }
}

/// Plays games against one program.
pub struct Player<'a> {
    pub assignment: &'a Assignment,
    pub program: &'a Program,
    /// How many lines each list is filled up to.
    list_size: usize,
    pub dialogue: Dialogue,
    /// Whether an evil game's list ends with a word of another length.
    pub mixes_lengths: Cell<bool>,
    /// Whether [`Self::alone`] holds the lock on the cores.
    is_alone: Cell<bool>,
}

impl<'a> Player<'a> {
    pub fn new(assignment: &'a Assignment, program: &'a Program, list_size: usize) -> Self {
        Self {
            assignment,
            program,
            list_size,
            dialogue: Dialogue::new(assignment),
            mixes_lengths: Cell::new(assignment.applies(Check::Length)),
            is_alone: Cell::new(false),
        }
    }

    /// Plays a game, and ends the program soon after its output satisfies `is_enough`.
    pub fn play_until(
        &self,
        script: &Script,
        is_enough: impl Fn(&Transcript) -> bool,
    ) -> Result<PlayedGame> {
        let grace = if self.dialogue.hangs_after_game {
            Duration::ZERO
        } else {
            GRACE
        };
        self.play(script, AfterGame::Quit, grace, is_enough)
    }

    /// Plays a game until the program ends, repeats itself or runs out of time.
    pub fn play_to_end(&self, script: &Script, after: AfterGame) -> Result<PlayedGame> {
        self.play(script, after, Duration::MAX, |_| true)
    }

    /// Plays a game. Once the output satisfies `is_enough`, the program has `grace` to end by itself.
    pub fn play(
        &self,
        script: &Script,
        after: AfterGame,
        grace: Duration,
        is_enough: impl Fn(&Transcript) -> bool,
    ) -> Result<PlayedGame> {
        let run = || self.run_program(script, self.input(script, after), grace, &is_enough);
        let mut exit = run()?;
        // A busy system may fail to start a sound program, which must not cost it a check.
        if matches!(exit.stop, Stop::NotStarted { .. }) {
            exit = run()?;
        }
        let transcript = self.parse(&exit.output, script);
        // A program is not blamed for failing on the padding, or on what is typed after the game.
        let is_excused = || {
            is_looping(&exit.output[..exit.output.len() / 2])
                || self.dialogue.fails_after_game && after != AfterGame::Wait
        };
        Ok(PlayedGame {
            script: script.clone(),
            has_crashed: exit
                .status
                .is_some_and(|status| is_crash(status, &transcript.lines) && !is_excused()),
            has_exited: exit.status.is_some(),
            stop: exit.stop,
            transcript,
        })
    }

    /// Returns whether a game may have gone wrong by chance, so that it is worth another try.
    pub fn may_be_flaky(&self, game: &PlayedGame) -> bool {
        // An honest program may draw the empty word after the list's last line break.
        let shows_nothing = game.transcript.hits().is_empty() && game.stop != Stop::TimedOut;
        game.has_crashed || shows_nothing && !self.assignment.is_evil()
    }

    /// Calls `games` while no other program runs.
    pub fn alone<T>(&self, games: impl FnOnce() -> T) -> T {
        let _exclusive = CORES.write();
        self.is_alone.set(true);
        let result = games();
        self.is_alone.set(false);
        result
    }

    pub fn parse(&self, output: &[u8], script: &Script) -> Transcript {
        let line_filter = self.assignment.terms.outlines.as_ref();
        Transcript::new(output, script, line_filter, self.assignment.is_puzzle())
    }

    /// Returns the lines of a game's word file.
    pub fn list(&self, script: &Script) -> Vec<String> {
        let mut lines = self.assignment.list_lines(script);
        if self.mixes_lengths.get() {
            // The common mistake of reading the last line twice then does no harm.
            lines.push("z".repeat(script.length() + 2));
        }
        let lines = lines.into_iter();
        lines.map(|line| self.dialogue.in_case(line)).collect()
    }

    /// Returns the words that start the program for a game.
    pub fn command(&self, script: &Script) -> Vec<String> {
        let words = [&self.program.command[..], &self.assignment.terms.arguments].concat();
        self.assignment.fill_in(&words, script)
    }

    /// Returns the answers to a game's opening questions.
    pub fn answers(&self, script: &Script) -> Vec<String> {
        self.assignment.fill_in(&self.dialogue.answers, script)
    }

    /// Returns a game's word file. An honest game's is filled up with its own words, and an evil
    /// game's with one of another length.
    fn list_file(&self, script: &Script) -> String {
        let mut lines = self.list(script);
        let missing = self.list_size.saturating_sub(lines.len());
        if !self.assignment.is_evil() {
            lines.extend(lines.clone().into_iter().cycle().take(missing));
        } else if self.assignment.mixes_lengths() {
            let filler = self.dialogue.in_case("z".repeat(script.length() + 3));
            lines.extend(vec![filler; missing]);
        }
        lines.join(if script.is_one_line { " " } else { "\n" }) + "\n"
    }

    fn input(&self, script: &Script, after: AfterGame) -> Input {
        let dialogue = &self.dialogue;
        let mut pieces = self.answers(script);
        let (earlier, last) = script.guesses.split_at(script.guesses.len() - 1);
        pieces.extend(dialogue.guess_lines(earlier));
        if let Some(slip) = &script.slip {
            pieces.extend(dialogue.lines(slip.clone()));
            // A program may swallow the next line as it refuses this one.
            pieces.extend(dialogue.guess_lines(last));
        }
        pieces.extend(dialogue.guess_lines(last));
        if let AfterGame::Type(lines) = after {
            pieces.extend_from_slice(lines);
        }
        if after != AfterGame::Wait {
            pieces.extend(dialogue.guess_lines(&script.quitting_guesses()));
        }
        for piece in &mut pieces {
            piece.push('\n');
        }
        let stays_open = after == AfterGame::Wait || dialogue.line_by_line;
        if !stays_open {
            pieces.push(dialogue.in_case("n\n".repeat(PADDING_LINES)));
        }
        if !dialogue.line_by_line {
            pieces = vec![pieces.concat()];
        }
        Input { pieces, stays_open }
    }

    /// Writes the word list, starts the program, and watches it until it ends or must be ended.
    fn run_program(
        &self,
        script: &Script,
        input: Input,
        grace: Duration,
        is_enough: impl Fn(&Transcript) -> bool,
    ) -> Result<Exit> {
        let _shared = if self.is_alone.get() {
            None
        } else {
            Some(CORES.read())
        };
        let list = self.list_file(script);
        self.program.write_list(&list)?;
        let words = self.command(script);
        let mut command = match self.program.locate(&words[0]) {
            Ok(path) => Command::new(path),
            Err(error) => return Ok(Exit::not_started(error.to_string())),
        };
        command.args(&words[1..]);

        let reply_time = self.assignment.reply_time();
        let start_time = reply_time.saturating_add(START_TIME);
        let mut game_time =
            start_time.saturating_add(reply_time.saturating_mul(script.guesses.len() as u32));
        let mut allowed_silence = start_time;

        let start = Instant::now();
        let mut loops = false;
        let mut next_loop_check = FIRST_LOOP_CHECK_BYTES;
        let mut bytes_parsed = 0;
        let mut next_parse = start;
        let mut enough_since = None;
        process::run(self.program.configure(command), input, |output, silence| {
            let now = Instant::now();
            let bytes = output.len();
            if bytes > next_loop_check {
                loops = is_looping(output);
                next_loop_check = 2 * bytes;
            }
            let has_paused = silence > PAUSE.min(reply_time) && bytes > bytes_parsed;
            if (has_paused || loops && bytes > 2 * bytes_parsed) && now >= next_parse {
                let transcript = self.parse(output, script);
                enough_since = if is_enough(&transcript) {
                    enough_since.or(Some(now))
                } else {
                    None
                };
                allowed_silence = if transcript.outlines.is_empty() {
                    start_time
                } else {
                    reply_time
                };
                bytes_parsed = bytes;
                // Parsing a long output holds the program up: do it seldom, and give the time back.
                next_parse = now + 5 * now.elapsed();
                game_time = game_time.saturating_add(now.elapsed());
            }
            if enough_since.is_some_and(|since| loops || now - since >= grace) {
                Some(Stop::Ended)
            } else if silence > allowed_silence || now - start > game_time {
                Some(Stop::TimedOut)
            } else if bytes > GAME_BYTES + LIST_COPIES * list.len() {
                Some(Stop::Flooded)
            } else {
                None
            }
        })
    }
}

/// Plays a game again while `should_retry` holds, up to [`MAX_TRIES`] times, and returns the last.
pub fn retry(
    play: impl Fn() -> Result<PlayedGame>,
    should_retry: impl Fn(&PlayedGame) -> bool,
) -> Result<PlayedGame> {
    for _ in 1..MAX_TRIES {
        let game = play()?;
        if !should_retry(&game) {
            return Ok(game);
        }
    }
    play()
}

/// Returns whether the end of an output has been printed more often than a game has turns.
fn is_looping(output: &[u8]) -> bool {
    output.last_chunk::<128>().is_some_and(|end| {
        let mut repeats = output.windows(end.len()).filter(|&window| window == end);
        repeats.nth(100).is_some()
    })
}
