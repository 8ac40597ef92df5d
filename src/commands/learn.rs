//! `hangman learn`: a sitting with a vocabulary list, or the progress on it.

use std::sync::Arc;

use anyhow::Result;
use game::deal::{ListId, Mode, Scope, Settings};
use game::solo::{Mastery, Progress};
use game::wording::learn;
use game::{Error, Fault, id};
use messages::say;

use super::play;
use crate::cli::Learn;
use crate::launch::{FILE, Launch};
use crate::store::Database;
use crate::system;
use output::cell;

pub fn run(args: &Learn) -> Result<()> {
    let list = Arc::new(super::open(&args.file, &args.reading)?);
    let profile = play::profile(Some(Arc::clone(&list)), &args.look);
    let name = args
        .name
        .clone()
        .or(profile.preferences().name)
        .unwrap_or_default();
    let own = ListId::Own(list.name().to_owned());
    let plan = profile.solo(&name, |solo| solo.plan(&own));
    let mut settings = Settings {
        list: FILE,
        categories: args.category.clone(),
        test: args.test,
        test_date: args.test_date.or(plan.test_date),
        turned: args.reverse,
        scope: match (args.all, args.mistakes) {
            (true, _) => Scope::Everything,
            (_, true) => Scope::Mistakes,
            _ => Scope::Due,
        },
        ..Settings::new(Mode::Learn)
    };
    let progress = profile.solo(&name, |solo| solo.progress(&settings))?;
    if args.progress || args.json || args.csv {
        // Without the store, every word would pass for new.
        Database::open()?;
        if let Some(date) = args.test_date {
            let test_date = Some(date);
            profile.solo(&name, |solo| {
                solo.keep_plan(&Settings { test_date, ..plan });
            });
        }
        return report(&progress, args);
    }
    // Kept, so that the menu offers it and `resume` can go on to the next round.
    if let Ok(kept) = profile.solo(&name, |solo| solo.shelf.keep(&list.pack())) {
        settings.list = kept;
    }
    // A sitting that has been begun here is the one that the front end takes up.
    let begun = profile.solo(&name, |solo| solo.begin(&settings));
    if let Err(Error::Fault(idle @ (Fault::NothingDue { .. } | Fault::NoMistakes))) = begun {
        let (known, flags) = (learn::known(&progress), say!("learn-more-flags"));
        return output::print(format!("{known}\n{idle}\n{flags}"));
    }
    let launch = Launch {
        settings,
        name: args.name.clone(),
        ..Launch::default()
    };
    play::start(profile, launch, &args.look)
}

fn report(progress: &Progress, args: &Learn) -> Result<()> {
    if args.json {
        return output::json(progress);
    }
    if args.csv {
        let row = |it: &Mastery| {
            [
                it.word.clone(),
                cell(it.meaning.as_ref()),
                cell(it.category.as_ref()),
                id(it.state),
                cell(it.due),
                it.rounds.to_string(),
                it.lapses.to_string(),
            ]
        };
        let header = [
            "word", "meaning", "category", "state", "due", "rounds", "lapses",
        ];
        return output::print(
            output::for_excel(&output::csv(
                b',',
                &header,
                progress.entries.iter().map(row),
            )?)
            .trim_end(),
        );
    }
    let header = [
        say!("page-word"),
        say!("page-meaning"),
        say!("page-state"),
        say!("page-due"),
    ];
    let table = output::table(
        header,
        &progress.entries.iter().map(learn::row).collect::<Vec<_>>(),
    );
    output::print(format!(
        "{table}\n\n{}\n{}",
        learn::known(progress),
        learn::come_back(progress, system::now().today())
    ))
}
