//! The full-screen front end.
//!
//! Keys, signals and the results of [jobs](Job) all arrive on one channel. So the loop sleeps while
//! nothing happens, and no search or slow disk can hold up drawing or Ctrl-C.

mod app;
mod input;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::{env, io, thread};

use anyhow::Result;
use ratatui::crossterm::event;

use crate::launch::Launch;
use crate::profile::Profile;
use app::{App, Job, Update};
use input::Input;
use terminal::FullScreen;

pub use terminal::is_available;

enum Event {
    Input(Input),
    Update(Update),
    Resize,
    Quit,
    #[cfg(unix)]
    Signal(i32),
    Failure(io::Error),
}

pub fn run(profile: &Arc<Profile>, launch: Launch) -> Result<()> {
    let (events, inbox) = mpsc::channel();
    let jobs = start_worker(Arc::clone(profile), events.clone());
    let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(launch, profile.preferences(), jobs);

    #[cfg(unix)]
    listen_for_signals(events.clone())?;
    let mut screen = FullScreen::enter()?;
    listen_for_keys(events);
    loop {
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
                return Ok(signal_hook::low_level::emulate_default_handler(signal)?);
            }
            Event::Failure(error) => return Err(error.into()),
        }
        if let Some(text) = app.to_copy.take() {
            screen.copy(&text)?;
        }
        if app.is_done() {
            break;
        }
    }
    drop(screen);
    profile.warning().into_iter().for_each(output::note);
    // Left in the terminal's own scrollback, where it can be copied at leisure.
    app.share.iter().try_for_each(output::print)
}

fn start_worker(profile: Arc<Profile>, events: Sender<Event>) -> Sender<Job> {
    let (jobs, inbox) = mpsc::channel::<Job>();
    thread::spawn(move || {
        for job in inbox {
            events.send(Event::Update(job(&profile))).ok();
        }
    });
    jobs
}

fn listen_for_keys(events: Sender<Event>) {
    thread::spawn(move || {
        let meaning = |event| match event {
            event::Event::Resize(..) => Some(Event::Resize),
            event if input::is_interrupt(&event) => Some(Event::Quit),
            event => Input::of(event).map(Event::Input),
        };
        let read = || match read_burst() {
            Ok(burst) => input::mark_paste(burst)
                .into_iter()
                .filter_map(meaning)
                .collect::<Vec<_>>(),
            Err(error) => vec![Event::Failure(error)],
        };
        std::iter::repeat_with(read)
            .flatten()
            .all(|event| events.send(event).is_ok());
    });
}

/// The next event, and on Windows all that came with it.
fn read_burst() -> io::Result<Vec<event::Event>> {
    let mut burst = vec![event::read()?];
    while cfg!(windows) && event::poll(std::time::Duration::from_millis(2))? {
        burst.push(event::read()?);
    }
    Ok(burst)
}

#[cfg(unix)]
fn listen_for_signals(events: Sender<Event>) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            events.send(Event::Signal(signal)).ok();
        }
    });
    Ok(())
}
