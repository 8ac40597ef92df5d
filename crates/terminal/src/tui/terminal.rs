//! Borrows the terminal, and gives it back whatever happens.

use std::io::{self, IsTerminal, Stdout};
use std::{env, panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

const PANICKED: i32 = 101;

pub fn is_available() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

pub struct FullScreen {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    has_mouse: bool,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the others have no screen to go on with.
            process::exit(PANICKED);
        }));
        let screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(io::stdout()))?,
            has_mouse: false,
        };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Old Windows consoles lack this, and can do without.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw)?;
        Ok(())
    }

    /// Asks the terminal to put text on the clipboard (OSC 52), which also works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if wanted == self.has_mouse {
            return Ok(());
        }
        self.has_mouse = wanted;
        if wanted {
            execute!(io::stdout(), EnableMouseCapture)
        } else {
            execute!(io::stdout(), DisableMouseCapture)
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back. Each step is tried even if the one before it failed.
fn restore() {
    let mut out = io::stdout();
    execute!(out, DisableMouseCapture).ok();
    execute!(out, DisableBracketedPaste).ok();
    execute!(out, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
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
