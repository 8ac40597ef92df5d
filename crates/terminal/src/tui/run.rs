//! The loop, and the threads that feed it.
//!
//! Keys, signals and the results of [jobs](Job) all arrive on one channel. So the loop sleeps while
//! nothing happens, and no search or slow disk can hold up drawing or Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{env, io, thread};

use anyhow::Result;
use crossterm::event;
use parking_lot::Mutex;

use super::app::{App, Job, Update};
use super::input::{self, Input};
use super::terminal::FullScreen;
use crate::launch::{Start, Style};
use crate::profile::Profile;

/// On Windows, how soon the thread that reads keys notices that it is to stop.
const LOOK_UP: Duration = Duration::from_millis(200);
/// On Windows, keys that come closer together than this belong to one paste.
const BURST: Duration = Duration::from_millis(2);

enum Event {
    Input(Input),
    Update(Update),
    Resize,
    Quit,
    #[cfg(unix)]
    Signal(i32),
    Failure(io::Error),
}

/// Runs the full screen until the player quits, or chooses something outside it, which it returns.
pub fn run(profile: &Arc<Mutex<Profile>>, start: Start, style: Style) -> Result<Option<Start>> {
    let (events, inbox) = mpsc::channel();
    let jobs = start_worker(Arc::clone(profile), events.clone());
    let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(&mut profile.lock(), start, style, jobs)?;

    #[cfg(unix)]
    listen_for_signals(events.clone())?;
    let mut screen = FullScreen::enter()?;
    let is_leaving = Arc::new(AtomicBool::new(false));
    let keys = listen_for_keys(events, Arc::clone(&is_leaving));
    while !app.is_done() {
        screen.capture_mouse(app.wants_mouse())?;
        screen.draw(|frame| app.draw(frame, colour))?;
        match inbox.recv()? {
            Event::Input(input) => app.press(input),
            Event::Update(update) => update(&mut app),
            Event::Resize => {}
            Event::Quit => break,
            #[cfg(unix)]
            Event::Signal(signal) => {
                drop(screen);
                signal_hook::low_level::emulate_default_handler(signal)?;
                return Ok(None);
            }
            Event::Failure(error) => return Err(error.into()),
        }
        if let Some(text) = app.to_copy.take() {
            screen.copy(&text)?;
        }
    }
    if app.leaves_for.is_some() {
        // The thread would otherwise take the learner's answers.
        is_leaving.store(true, Ordering::Relaxed);
        // This wakes it, as a change of the window's size would.
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGWINCH)?;
        keys.join().ok();
    }
    drop(screen);
    // A sitting gives the warning itself.
    if let Some(warning) = &app.warning
        && app.leaves_for.is_none()
    {
        output::note(warning);
    }
    // Left in the terminal's own scrollback, where it can be copied at leisure.
    for line in &app.share {
        output::print(line)?;
    }
    Ok(app.leaves_for)
}

fn start_worker(profile: Arc<Mutex<Profile>>, events: Sender<Event>) -> Sender<Job> {
    let (jobs, inbox) = mpsc::channel::<Job>();
    thread::spawn(move || {
        for job in inbox {
            let update = job(&mut profile.lock());
            events.send(Event::Update(update)).ok();
        }
    });
    jobs
}

fn listen_for_keys(events: Sender<Event>, is_leaving: Arc<AtomicBool>) -> thread::JoinHandle<()> {
    thread::spawn(move || {
        while !is_leaving.load(Ordering::Relaxed) {
            match read_burst() {
                Ok(burst) => {
                    for event in input::mark_paste(burst).into_iter().filter_map(meaning) {
                        events.send(event).ok();
                    }
                }
                Err(error) => {
                    events.send(Event::Failure(error)).ok();
                    return;
                }
            }
        }
    })
}

/// Waits for the next event. On Windows it waits only a while, and takes all that came together.
fn read_burst() -> io::Result<Vec<event::Event>> {
    if cfg!(windows) && !event::poll(LOOK_UP)? {
        return Ok(Vec::new());
    }
    let mut burst = vec![event::read()?];
    while cfg!(windows) && event::poll(BURST)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}

fn meaning(event: event::Event) -> Option<Event> {
    if event.is_resize() {
        Some(Event::Resize)
    } else if input::is_interrupt(&event) {
        Some(Event::Quit)
    } else {
        Input::of(event).map(Event::Input)
    }
}

#[cfg(unix)]
fn listen_for_signals(events: Sender<Event>) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            // Once the full screen has been left, there is no terminal to give back first.
            if events.send(Event::Signal(signal)).is_err() {
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        }
    });
    Ok(())
}
