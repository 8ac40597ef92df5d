//! `hangman learn`: a sitting with a vocabulary list, or the progress on it.

use anyhow::Result;
use game::{Solo, text};
use messages::say;
use output::cell;
use school::learning::{Deck, LearningPlan, Mastery, Progress, Scope};
use store::system;
use terminal::{Launch, ListFile, Profile, Start};

use super::words;
use crate::cli::Learn;

pub fn run(args: &Learn) -> Result<()> {
    let file = words::open(&args.file, &args.reading)?;
    if args.progress || args.json || args.csv {
        return report(&progress(&file, args)?, args);
    }
    let mut profile = Profile::open();
    profile.use_file(&file);
    let begun = terminal::learning::begin(&mut profile, |solo| prepare(solo, &file, args))?;
    let Some(sitting) = begun else {
        return Ok(());
    };
    let launch = Launch {
        start: Start::Learning(sitting),
        name: None,
        style: args.look.style(),
    };
    terminal::run(profile, launch)?;
    Ok(())
}

/// Chooses the player and keeps the list, and returns the plan that the flags stand for.
fn prepare(solo: &mut Solo, file: &ListFile, args: &Learn) -> game::Result<LearningPlan> {
    if let Some(name) = &args.name {
        solo.choose_player(name.clone())?;
    }
    let scope = if args.all {
        Scope::Everything
    } else if args.mistakes {
        Scope::Mistakes
    } else {
        Scope::Due
    };
    Ok(LearningPlan {
        homework: None,
        list: file.keep_if_possible(solo)?,
        categories: args.category.clone(),
        turned: args.reverse,
        scope,
        test: args.test,
        test_date: args.test_date,
    })
}

/// Works out the progress on a list. Nothing is written, unless there is a test date to keep.
fn progress(file: &ListFile, args: &Learn) -> Result<Progress> {
    // Without the store, every word would pass for new.
    let mut profile = Profile::open_or_fail()?;
    profile.use_file(file);
    let progress = profile.read(|solo| {
        let plan = prepare(solo, file, args)?;
        Progress::new(solo, &Deck::load(solo, &plan)?)
    })?;
    if args.test_date.is_some() {
        profile.transact(|solo| {
            let list = prepare(solo, file, args)?.list;
            let mut plan = LearningPlan::load(solo, &list)?;
            plan.test_date = args.test_date;
            plan.save(solo)
        })?;
        profile.tell_of_trouble();
    }
    Ok(progress)
}

fn report(progress: &Progress, args: &Learn) -> Result<()> {
    if args.json {
        return output::json(progress);
    }
    if args.csv {
        let header = [
            "word", "meaning", "category", "state", "due", "rounds", "lapses",
        ];
        let csv = output::csv(b',', &header, progress.entries.iter().map(csv_row))?;
        return output::print(output::for_excel(csv.trim_end()));
    }
    let header = [
        say!("page-word"),
        say!("page-meaning"),
        say!("page-state"),
        say!("page-due"),
    ];
    let rows: Vec<_> = progress.entries.iter().map(table_row).collect();
    let table = output::table(header, &rows);
    let outlook = progress.outlook(system::now().today(), false);
    output::print(format!("{table}\n\n{}\n{outlook}", progress.summary()))
}

fn csv_row(entry: &Mastery) -> [String; 7] {
    [
        entry.word.clone(),
        cell(entry.meaning.as_ref()),
        cell(entry.category.as_ref()),
        text::id(entry.state),
        cell(entry.due),
        entry.rounds.to_string(),
        entry.lapses.to_string(),
    ]
}

fn table_row(entry: &Mastery) -> [String; 4] {
    [
        entry.word.clone(),
        cell(entry.meaning.as_ref()),
        entry.state.name(),
        cell(entry.due.map(text::date)),
    ]
}
