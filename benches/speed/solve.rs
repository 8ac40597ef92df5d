//! `hangman solve` on whole lists, from process start.

use anyhow::Result;
use serde_json::Value;

use crate::lists::{List, Lists};
use crate::process;
use crate::report::Report;

pub fn run(lists: &Lists, report: &mut Report) -> Result<()> {
    solve(&lists.built_in, None, None, report)?;
    if let Some(nifty) = &lists.nifty {
        solve(nifty, Some(5.0), None, report)?;
    }
    solve(&lists.insane, Some(15.0), Some(150.0), report)?;
    for hard in &lists.hard {
        solve(hard, Some(100.0), None, report)?;
    }
    Ok(())
}

fn solve(list: &List, time: Option<f64>, memory: Option<f64>, report: &mut Report) -> Result<()> {
    let args = ["solve".as_ref(), list.path.as_os_str(), "--json".as_ref()];
    let run = process::hangman(&args, "")?;
    let rows: Vec<Value> = serde_json::from_str(&run.output)?;
    let proved = rows.iter().filter(|row| row["lower"] == row["upper"]);
    report.time(&format!("every length of {}", list.name), run.time, time);
    report.proved(proved.count(), rows.len(), 100.0);
    report.memory(run.megabytes, memory);
    Ok(())
}
