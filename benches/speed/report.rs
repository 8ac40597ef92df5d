//! One line for each figure, beside its target.

use std::time::Duration;

use anyhow::{Result, ensure};

pub struct Report {
    yardstick: Duration,
    missed: usize,
}

impl Report {
    pub fn new(yardstick: Duration) -> Self {
        println!("Y = {:.1} ms", yardstick.as_secs_f64() * 1e3);
        let missed = 0;
        Self { yardstick, missed }
    }

    /// A time, and the most that it may be in Y if it has a target.
    pub fn time(&mut self, what: &str, time: Duration, at_most: impl Into<Option<f64>>) {
        let ratio = time.div_duration_f64(self.yardstick);
        let verdict = |most| self.verdict(&format!("at most {most} Y"), ratio <= most);
        let verdict = at_most.into().map(verdict).unwrap_or_default();
        line(what, &format!("{ratio:.3} Y"), &verdict);
    }

    /// A time as a multiple of another, and the most that it may be.
    pub fn multiple(&mut self, what: &str, time: Duration, of: Duration, at_most: f64) {
        let ratio = time.div_duration_f64(of);
        let verdict = self.verdict(&format!("at most {at_most} times"), ratio <= at_most);
        line(what, &format!("{ratio:.2} times"), &verdict);
    }

    /// A peak of memory, and the most that it may be in MB if it has a target.
    pub fn memory(&mut self, megabytes: Option<f64>, at_most: impl Into<Option<f64>>) {
        let Some(peak) = megabytes else {
            return line("  peak memory", "skipped", "needs GNU time");
        };
        let verdict = |most| self.verdict(&format!("at most {most} MB"), peak <= most);
        let verdict = at_most.into().map(verdict).unwrap_or_default();
        line("  peak memory", &format!("{peak:.0} MB"), &verdict);
    }

    /// How many of some cases were proved, and the least percentage that may be.
    pub fn proved(&mut self, proved: usize, of: usize, at_least: impl Into<Option<f64>>) {
        let share = 100.0 * proved as f64 / of as f64;
        let verdict = |least| self.verdict(&format!("at least {least}%"), share >= least);
        let verdict = at_least.into().map(verdict).unwrap_or_default();
        line("  proved", &format!("{proved}/{of}"), &verdict);
    }

    pub fn finish(self) -> Result<()> {
        ensure!(self.missed == 0, "targets missed: {}", self.missed);
        Ok(())
    }

    fn verdict(&mut self, target: &str, is_met: bool) -> String {
        self.missed += usize::from(!is_met);
        format!("{target:16} {}", if is_met { "met" } else { "MISSED" })
    }
}

fn line(what: &str, figure: &str, verdict: &str) {
    println!(
        "{}",
        format!("  {what:58} {figure:>12}   {verdict}").trim_end()
    );
}

/// The least of some sorted items that this percentage of them do not exceed.
pub fn percentile<T>(sorted: &[T], percent: usize) -> &T {
    &sorted[(sorted.len() * percent).div_ceil(100) - 1]
}
