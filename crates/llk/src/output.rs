use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report::Report;

/// Prints each of `count` reports when it is ready, and stops at the first error.
pub fn print(reports: impl Iterator<Item = Result<Report>>, count: u64, json: bool) -> Result<()> {
    // The bar draws on standard error, and only if that is a terminal.
    let bar = if count > 1 { ProgressBar::new(count) } else { ProgressBar::hidden() }
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} boards, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);
    let mut out = io::stdout().lock();
    let shares_the_screen = out.is_terminal();
    bar.tick();
    for (index, report) in reports.enumerate() {
        let text = match report? {
            report if json => format!("{}\n", serde_json::to_string(&report.json())?),
            report if index == 0 => report.to_string(),
            report => format!("\n{report}"),
        };
        let mut write = || out.write_all(text.as_bytes());
        if shares_the_screen { bar.suspend(write) } else { write() }?;
        bar.inc(1);
    }
    Ok(())
}
