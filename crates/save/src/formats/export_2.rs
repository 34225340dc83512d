//! Export formats 1 and 2: the progress of a format 3 save, in postcard, which knows each field by
//! its place.

use std::time::Duration;

use lianliankan_levels::classic::Pace;
use serde::Deserialize;

use super::save_3::{File, Ledger, Progress, Run, RunEnd};
use super::save_4::Tally;

/// All of format 1.
#[derive(Deserialize)]
struct First {
    stars: Vec<u8>,
    /// From each day seen to the next, beginning at day 0.
    day_steps: Vec<i32>,
    /// Of each day seen, and 0 if it was not won.
    day_stars: Vec<u8>,
    runs: Vec<(Run, RunEnd)>,
    tallies: Vec<(Ledger, Tally)>,
    daily_time: Option<Duration>,
    free_times: Vec<(usize, Duration)>,
}

/// What format 2 puts after it.
#[derive(Default, Deserialize)]
struct Second {
    feats: Vec<u16>,
    other_runs: Vec<(Pace, Run, RunEnd)>,
}

pub fn read(format: u8, bytes: &[u8]) -> Option<File> {
    let (first, rest): (First, _) = postcard::take_from_bytes(bytes).ok()?;
    let (second, rest) = match format {
        1 => (Second::default(), rest),
        _ => postcard::take_from_bytes(rest).ok()?,
    };
    if !rest.is_empty() || first.day_stars.len() != first.day_steps.len() {
        return None;
    }
    let walk = |day: &mut i32, step: &i32| {
        *day = day.wrapping_add(*step);
        Some(*day)
    };
    let mut file = File::default();
    file.progress = Progress {
        stars: first.stars,
        feats: second.feats,
        days_won: first.day_steps.iter().scan(0, walk).zip(first.day_stars).collect(),
        runs: first.runs.iter().map(|(run, _)| *run).collect(),
        run_ends: first.runs,
        tallies: first.tallies.into_iter().collect(),
        daily_time: first.daily_time,
        free_times: first.free_times.into_iter().collect(),
        ..Progress::default()
    };
    for (pace, run, end) in second.other_runs {
        file.progress.other_runs.entry(pace).or_default().push(run);
        file.progress.run_ends.push((run, end));
    }
    Some(file)
}
