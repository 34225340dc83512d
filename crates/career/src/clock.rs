use std::time::Duration;

/// Play time, and on a timed board the time that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub played: Duration,
    pub limit: Option<Duration>,
    /// How much of the limit is gone, after bonuses and costs.
    pub spent: Duration,
    /// Time that will pass uncounted, while tiles are dealt or shuffled.
    pub grace: Duration,
}

impl Clock {
    const LOW: Duration = Duration::from_secs(10);
    const GRACE: Duration = Duration::from_secs(1);

    pub(crate) fn new(limit: Option<Duration>) -> Self {
        Self { limit, grace: Self::GRACE, ..Self::default() }
    }

    pub fn left(&self) -> Option<Duration> {
        Some(self.limit?.saturating_sub(self.spent))
    }

    /// How full the time bar is, from 0 to 1.
    pub fn share_left(&self) -> Option<f32> {
        Some(self.left()?.div_duration_f32(self.limit?))
    }

    pub fn is_low(&self) -> bool {
        self.left().is_some_and(|left| left <= Self::LOW)
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.left().is_some_and(|left| left.is_zero())
    }

    pub(crate) fn elapse(&mut self, time: Duration) {
        let counted = time.saturating_sub(self.grace).min(self.left().unwrap_or(Duration::MAX));
        self.grace = self.grace.saturating_sub(time);
        self.played = self.played.saturating_add(counted);
        self.spend(counted);
    }

    pub(crate) fn hold(&mut self) {
        self.grace = Self::GRACE;
    }

    pub(crate) fn spend(&mut self, time: Duration) {
        self.spent = self.spent.saturating_add(time).min(self.limit.unwrap_or_default());
    }

    pub(crate) fn give_back(&mut self, time: Duration) {
        self.spent = self.spent.saturating_sub(time);
    }
}
