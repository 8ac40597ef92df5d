//! Borrows the terminal, and gives it back whatever happens.

use std::io::{self, IsTerminal, Stdout, StdoutLock};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::page;

const PANICKED: i32 = 101;

static IS_BORROWED: AtomicBool = AtomicBool::new(false);

pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
        && terminal::size().is_ok_and(|(width, height)| page::fits(width, height))
}

pub struct FullScreen(pub Terminal<CrosstermBackend<Stdout>>);

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the others have no screen to go on with.
            process::exit(PANICKED);
        }));
        let screen = Self(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        IS_BORROWED.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Old Windows consoles lack this, and can do without.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back, unless that has been done. Each step is tried even if the one before
/// it failed. No other thread can draw for as long as the result is held.
pub fn restore() -> Option<StdoutLock<'static>> {
    if !IS_BORROWED.swap(false, Ordering::SeqCst) {
        return None;
    }
    let mut out = io::stdout().lock();
    execute!(out, DisableBracketedPaste).ok();
    execute!(out, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
    Some(out)
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself in a pseudo-terminal, where a second thread panics.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if env::var_os("HANGMAN_TEST_PANIC").is_some() {
            let _screen = FullScreen::enter().unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().ok();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env("HANGMAN_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut shown = vt100::Parser::default();
        // Linux can report a terminal's end before its last output, so it is read to a second end.
        let reader = || pty.master.try_clone_reader().unwrap();
        io::copy(&mut io::Read::chain(reader(), reader()), &mut shown).ok();
        assert_eq!(child.wait().unwrap().exit_code(), PANICKED as u32);
        assert!(!shown.screen().alternate_screen());
        assert!(shown.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios(), before);
    }
}
