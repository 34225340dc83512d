//! The best Classic runs, in a table for each pace.

use std::cmp::Reverse;
use std::time::Duration;

use lianliankan_levels::classic::{self, Pace};
use serde::{Deserialize, Serialize};

use super::Progress;

/// The length of the table of best Classic runs.
pub const BEST_RUNS: usize = 5;

/// A finished, unaided Classic run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub score: u32,
    pub stages_cleared: usize,
    pub time: Duration,
}

/// How a Classic run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunEnd {
    /// Every stage was cleared.
    Won,
    TimedOut,
    /// A new run took its place.
    GivenUp,
    /// It was not won, and the save does not say why.
    #[serde(other)]
    Unknown,
}

impl Progress {
    /// The best Classic runs at the middle pace, best first.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn runs_at(&self, pace: Pace) -> &[Run] {
        match pace {
            Pace::Steady => &self.runs,
            _ => self.other_runs.get(&pace).map_or(&[], Vec::as_slice),
        }
    }

    /// How a run in one of the tables ended.
    pub fn run_end(&self, run: &Run) -> RunEnd {
        let noted = self.run_ends.iter().find(|(other, _)| other == run);
        let won = run.stages_cleared == classic::STAGES;
        if won { RunEnd::Won } else { noted.map_or(RunEnd::Unknown, |(_, end)| *end) }
    }

    pub(super) fn all_runs(&self) -> impl Iterator<Item = (Pace, Run)> {
        Pace::ALL
            .into_iter()
            .flat_map(|pace| self.runs_at(pace).iter().map(move |run| (pace, *run)))
    }

    /// Says whether it is the best at its pace.
    pub(super) fn rank(&mut self, pace: Pace, run: Run, end: RunEnd) -> bool {
        let table = match pace {
            Pace::Steady => &mut self.runs,
            _ => self.other_runs.entry(pace).or_default(),
        };
        let place = table.partition_point(|other| other.score >= run.score);
        table.insert(place, run);
        table.truncate(BEST_RUNS);
        if self.run_end(&run) == RunEnd::Unknown && end != RunEnd::Unknown {
            self.run_ends.insert(0, (run, end));
        }
        self.forget_unranked();
        // In one order, so that equal progress compares equal however it came about.
        self.run_ends.sort_by_key(|(run, _)| (run.score, run.stages_cleared, run.time));
        place == 0
    }

    pub(super) fn mend_runs(&mut self) {
        for table in self.other_runs.values_mut().chain([&mut self.runs]) {
            table.retain(|run| run.stages_cleared <= classic::STAGES);
            table.sort_by_key(|run| Reverse(run.score));
            table.truncate(BEST_RUNS);
        }
        self.other_runs.retain(|pace, table| *pace != Pace::Steady && !table.is_empty());
        self.forget_unranked();
    }

    fn forget_unranked(&mut self) {
        let ranked: Vec<Run> = self.all_runs().map(|(_, run)| run).collect();
        self.run_ends.retain(|(run, _)| ranked.contains(run));
    }
}
