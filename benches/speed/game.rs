//! A whole greedy game, from process start.

use anyhow::{Result, ensure};

use crate::lists::Lists;
use crate::process;
use crate::report::Report;

pub fn run(lists: &Lists, report: &mut Report) -> Result<()> {
    let args = [lists.insane.path.as_os_str(), "--length=9".as_ref()];
    let input = "26 e s i a r n t o l c d u g p m h b y f v k w z x q j\n".replace(' ', "\n");
    let run = process::hangman(&args, &input)?;
    ensure!(run.output.contains("you win"), "{}", run.output);
    report.time("a greedy game on wamerican-insane, length 9", run.time, 0.4);
    report.memory(run.megabytes, 40.0);
    Ok(())
}
