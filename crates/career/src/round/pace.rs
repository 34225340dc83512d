//! How quickly a board was cleared, against what the simulated player would take for the same moves.

use std::array;
use std::time::Duration;

use lianliankan_levels::match_time;

use super::Round;
use crate::race::Tenths;

/// How a Daily went. It gives nothing of the board away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    /// From the first pairs to the last.
    pub stretches: [Stretch; 8],
    pub time: Duration,
    pub hints: u32,
    pub dead_ends: u32,
    pub is_first_try: bool,
}

/// Against the player's own pace over the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stretch {
    Quick,
    Even,
    Slow,
}

impl Round {
    /// The time that each move made should take.
    pub(crate) fn pars(&self) -> Vec<Duration> {
        self.game.history().map(|(board, _)| match_time(board)).collect()
    }

    /// In per cent of the simulated player's.
    pub(crate) fn speed(&self, pars: &[Duration]) -> u16 {
        let par: Duration = pars.iter().sum();
        (100.0 * par.div_duration_f32(self.clock.played)).min(999.0) as u16
    }

    pub(crate) fn strip(&self, pars: &[Duration]) -> Strip {
        let time_at = |moves: usize| {
            let time = moves.checked_sub(1).map_or(Some(&Tenths(0)), |last| self.times.get(last));
            time.map(|time| Duration::from(*time))
        };
        let slowness = |from: usize, to: usize| {
            Some(
                time_at(to)?
                    .saturating_sub(time_at(from)?)
                    .div_duration_f32(pars[from..to].iter().sum()),
            )
        };
        let stretch = |index: usize| {
            let [from, to] = [index, index + 1].map(|it| it * pars.len() / 8);
            match slowness(from, to).zip(slowness(0, pars.len())).map(|(part, all)| part / all) {
                Some(..0.9) => Stretch::Quick,
                Some(1.3..) => Stretch::Slow,
                _ => Stretch::Even,
            }
        };
        let (time, hints, dead_ends) = (self.clock.played, self.hints, self.dead_ends);
        Strip {
            stretches: array::from_fn(stretch),
            time,
            hints,
            dead_ends,
            is_first_try: self.is_first_try,
        }
    }
}
