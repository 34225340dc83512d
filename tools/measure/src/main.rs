//! Measures the figures of docs/dev/performance.md. Run it with `cargo xtask measure`, on Linux.

mod growth;
mod kills;
mod longest;
mod process;
mod resizes;
mod systems;
mod window;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Arguments {
    /// What to measure [default: all but the kills]
    parts: Vec<Part>,
    /// Another build of the game, to measure in the same run of `window`
    #[arg(long, value_name = "PROGRAM")]
    beside: Option<PathBuf>,
    /// The bare app that `window` gives ratios to: docs/dev/performance.md says how to build it
    #[arg(long, value_name = "PROGRAM")]
    bare: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Launch time, memory, idle frames, idle CPU and tap response
    Window,
    /// The game's own systems, and how their cost grows with the board
    Systems,
    /// The longest frames of deals, shuffles, the coach and duels
    Longest,
    /// Entities and heap over 1,000 games
    Growth,
    /// Memory before and after 600 resizes
    Resizes,
    /// Kill the game 200 times in play, and check each relaunch
    Kills,
}

fn main() {
    let Arguments { mut parts, beside, bare } = Arguments::parse();
    if parts.is_empty() {
        parts = vec![Part::Window, Part::Systems, Part::Longest, Part::Growth, Part::Resizes];
    }
    for part in parts {
        match part {
            Part::Window => window::measure(beside.clone(), bare.as_deref()),
            Part::Systems => systems::measure(),
            Part::Longest => longest::measure(),
            Part::Growth => growth::measure(),
            Part::Resizes => resizes::measure(),
            Part::Kills => kills::measure(),
        }
    }
}

/// The value that `share` of them do not exceed.
fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() as f64 * share).ceil() as usize).max(1) - 1]
}
