//! Choosing between the full screen and the lines.

use anyhow::Result;

use crate::launch::{InBrowser, Launch, Start, Style};
use crate::profile::Profile;
use crate::{learning, line, tui};

/// Plays what was asked for, until the player is done or chooses the browser.
pub fn run(mut profile: Profile, launch: Launch) -> Result<Option<InBrowser>> {
    let Launch { start, name, style } = launch;
    if let Some(name) = &name {
        profile.choose_player(name)?;
    }
    if let Some(picture) = style.picture {
        profile.remember(|preferences| preferences.picture = picture)?;
    }
    let wants_lines = style.plain || style.spoken || matches!(start, Start::Learning(_));
    if wants_lines || !tui::is_available() {
        return run_in_lines(&mut profile, start, style, name.is_some());
    }
    match tui::run(&mut profile, start, style)? {
        Some(chosen) => run_in_lines(&mut profile, chosen, style, true),
        None => Ok(None),
    }
}

fn run_in_lines(
    profile: &mut Profile,
    start: Start,
    style: Style,
    has_name: bool,
) -> Result<Option<InBrowser>> {
    match start {
        Start::Menu { settings, .. } => {
            if let Some(chosen) = line::choose(profile, settings)? {
                return run_in_lines(profile, chosen, style, has_name);
            }
        }
        Start::Game(opening) => line::play(profile, &opening, style, has_name)?,
        Start::Learning(chosen) => learning::run(profile, &chosen, style.spoken)?,
        Start::Browser(chosen) => return Ok(Some(chosen)),
    }
    Ok(None)
}
