//! The menu, as numbered lists.

use anyhow::Result;
use game::api::Request;
use game::deal::{ListId, Mode, Settings};
use game::screen::{Home, Item, Options, Screen, Unfinished};
use game::wording;
use messages::say;

use super::{Lines, report};

#[derive(Clone, Copy)]
enum Choice {
    Play(Mode),
    Scores,
    Resume,
    OwnList,
}

impl Lines<'_> {
    /// The game that the player chose, if any.
    pub(super) fn choose(&mut self) -> Result<Option<Screen>> {
        let mut settings = self.launch.settings.clone();
        let language = settings.list.language().unwrap_or("en").to_owned();
        let home: Home = self.ask(Request::Home { language })?;
        let mut items = Vec::from(Mode::GAMES.map(game));
        if let Some(done) = &home.today_result {
            items[0].1.clone_from(done);
        }
        items.push((say!("page-scores"), say!("scores-pitch"), Choice::Scores));
        if home.interrupted.is_some() {
            items.push((say!("resume"), say!("resume-pitch"), Choice::Resume));
        }
        let own_list = say!("page-own-list");
        items.push((own_list, say!("own-list-pitch"), Choice::OwnList));
        self.console
            .say([wording::title(self.preferences.picture)])?;
        let mut choice = self.pick(&items)?;
        if let Some(Choice::OwnList) = choice {
            let Some(list) = self.own_list(&home.lists)? else {
                return Ok(None);
            };
            settings.list = list;
            let (settings, keeps_mode) = (settings.clone(), false);
            let options: Options = self.ask(Request::Options {
                settings,
                keeps_mode,
            })?;
            choice = self.pick(&options.modes.iter().copied().map(game).collect::<Vec<_>>())?;
        }
        match (choice, home.interrupted) {
            (Some(Choice::Play(Mode::Daily)), _) => {
                self.remember_name();
                self.ask(home.opens.into()).map(Some)
            }
            (Some(Choice::Play(mode)), _) => self.begin(Settings { mode, ..settings }).map(Some),
            (Some(Choice::Resume), Some(Unfinished { game, .. })) => {
                self.ask(Request::Show { game }).map(Some)
            }
            (Some(Choice::Scores), _) => {
                let scores = report::scores(&self.ask(Request::Scores)?);
                self.console.say([scores]).map(|()| None)
            }
            _ => Ok(None),
        }
    }

    /// The id of a list that was kept, or of a file that is read now.
    fn own_list(&self, kept: &[Item]) -> Result<Option<ListId>> {
        let numbered = || (1_usize..).zip(kept);
        let names = numbered().map(|(number, list)| format!("{number}. {}", list.name));
        self.console.say(names)?;
        let question = say!("line-ask-file", kept = kept.len());
        self.console.ask_for(&question, |typed| {
            match numbered().find(|(number, _)| typed.parse() == Ok(*number)) {
                Some((_, list)) => Ok(Some(list.id.as_str().into())),
                None if typed == "/quit" => Ok(None),
                None => {
                    let added = self.profile.add_list(typed);
                    let (id, notes) = added.map_err(|error| format!("{error:#}"))?;
                    notes.into_iter().for_each(output::note);
                    Ok::<_, String>(Some(id))
                }
            }
        })
    }

    /// `None` if the player quits.
    fn pick(&self, items: &[(String, String, Choice)]) -> Result<Option<Choice>> {
        let numbered = || (1..).zip(items);
        self.console.say(
            numbered().map(|(number, (name, pitch, _))| format!("{number}. {name}: {pitch}")),
        )?;
        self.console.ask_for(&say!("line-ask-which"), |typed| {
            let is_meant = |number: usize, name: &str| {
                typed.is_empty()
                    || typed.parse() == Ok(number)
                    || typed.to_lowercase() == name.to_lowercase()
            };
            match numbered().find(|(number, (name, ..))| is_meant(*number, name)) {
                Some((_, &(.., choice))) => Ok(Some(choice)),
                None if typed == "/quit" => Ok(None),
                None => Err(say!("line-type-number", most = items.len())),
            }
        })
    }
}

fn game(mode: Mode) -> (String, String, Choice) {
    (
        wording::mode(mode),
        wording::pitch(mode),
        Choice::Play(mode),
    )
}
