use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A time of play, as finely as a race measures it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tenths(pub u32);

impl From<Duration> for Tenths {
    fn from(time: Duration) -> Self {
        Self((time.as_millis() / 100).try_into().unwrap_or(u32::MAX))
    }
}

impl From<Tenths> for Duration {
    fn from(Tenths(tenths): Tenths) -> Self {
        Self::from_millis(u64::from(tenths) * 100)
    }
}
