//! The loop, and the threads that can end it.
//!
//! The loop draws, searches and writes, and sleeps while nothing happens. Keys are read on another
//! thread, so those that are typed during a search count afterwards, and Ctrl-C always works.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, io, process, thread};

use anyhow::Result;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event};
use crossterm::execute;

use super::action::Action;
use super::app::App;
use super::input::{self, Input};
use super::terminal::{self, FullScreen};
use super::{page, theme};
use crate::launch::{Start, Style};
use crate::profile::Profile;

/// On Windows, how soon the thread that reads keys notices that it is to stop.
const LOOK_UP: Duration = Duration::from_millis(200);
/// On Windows, keys that come closer together than this belong to one paste.
const BURST: Duration = Duration::from_millis(2);
/// How long Ctrl-C waits for the loop to finish a search or a write.
const GRACE: Duration = Duration::from_millis(500);

/// Runs the full screen until the player quits, or chooses something outside it, which it returns.
pub fn run(profile: &mut Profile, start: Start, style: Style) -> Result<Option<Start>> {
    let mut app = App::new(profile, start, style)?;
    #[cfg(unix)]
    restore_at_signals()?;
    let mut screen = FullScreen::enter()?;
    let (events, inbox) = mpsc::channel();
    let is_leaving = Arc::new(AtomicBool::new(false));
    let keys = thread::spawn({
        let is_leaving = Arc::clone(&is_leaving);
        move || read_keys(&events, &is_leaving)
    });

    let chosen = converse(&mut app, &mut screen, &inbox)?;
    if chosen.is_some() {
        // The thread would otherwise take the learner's answers.
        is_leaving.store(true, Ordering::Relaxed);
        // This wakes it, as a change of the window's size would.
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGWINCH)?;
        keys.join().ok();
    }
    drop(screen);
    app.profile.tell_of_trouble();
    // Left in the terminal's own scrollback, where it can be copied at leisure.
    for line in &app.share {
        output::print(line)?;
    }
    Ok(chosen)
}

fn converse(
    app: &mut App,
    screen: &mut FullScreen,
    inbox: &Receiver<io::Result<Event>>,
) -> Result<Option<Start>> {
    let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    loop {
        let drawn = screen.0.draw(|frame| {
            app.draw(frame.buffer_mut());
            if !has_colour {
                theme::remove_colour(frame.buffer_mut());
            }
        })?;
        if app.work() {
            continue;
        }
        let event = inbox.recv()??;
        if input::is_interrupt(&event) {
            return Ok(None);
        }
        // A key does not count while the player cannot see what it would do.
        if let Some(input) = Input::of(event)
            && page::fits(drawn.area.width, drawn.area.height)
        {
            match app.press(&input) {
                Some(Action::Start(outside)) => return Ok(Some(outside)),
                Some(Action::Quit) => return Ok(None),
                // This is OSC 52, which also works over SSH.
                Some(Action::Copy(text)) => {
                    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
                }
                _ => {}
            }
        }
    }
}

/// Sends on the terminal's events. After Ctrl-C, it ends the program if the loop is too busy to.
fn read_keys(events: &Sender<io::Result<Event>>, is_leaving: &AtomicBool) {
    while !is_leaving.load(Ordering::Relaxed) {
        let burst = match read_burst() {
            Ok(burst) => burst,
            Err(error) => {
                events.send(Err(error)).ok();
                return;
            }
        };
        for event in input::mark_paste(burst) {
            let is_interrupt = input::is_interrupt(&event);
            events.send(Ok(event)).ok();
            if is_interrupt {
                thread::sleep(GRACE);
                let _no_more_drawing = terminal::restore();
                process::exit(0);
            }
        }
    }
}

/// Waits for the next event. On Windows it waits only a while, and takes all that came together.
fn read_burst() -> io::Result<Vec<Event>> {
    if cfg!(windows) && !event::poll(LOOK_UP)? {
        return Ok(Vec::new());
    }
    let mut burst = vec![event::read()?];
    while cfg!(windows) && event::poll(BURST)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}

/// Has a signal that ends the program give the terminal back first.
#[cfg(unix)]
fn restore_at_signals() -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let _no_more_drawing = terminal::restore();
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    });
    Ok(())
}
