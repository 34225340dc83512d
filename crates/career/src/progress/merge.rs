use super::{NEVER, Progress, Tally, beat};

impl Progress {
    /// This progress with all that `theirs` has won since `base`.
    pub(crate) fn merged(&self, theirs: &Self, base: Option<&Self>) -> Self {
        let none = Self::default();
        let has_cleared = |side: &Self| base.is_some_and(|base| side.clears > base.clears);
        // A side that has cleared its statistics takes only what the other has added since.
        let (onto, from) =
            if has_cleared(theirs) && !has_cleared(self) { (theirs, self) } else { (self, theirs) };
        let since = base.filter(|_| !has_cleared(from)).unwrap_or(&none);
        let mut merged = onto.clone();
        merged.add_stars(from);
        if from.clears >= since.clears {
            merged.add_records(from, if has_cleared(onto) { since } else { &none });
            for (&ledger, tally) in from.tallies.iter().filter(|it| *it.1 != since.entered(*it.0)) {
                let (own, since) =
                    (merged.tallies.entry(ledger).or_default(), since.entered(ledger));
                own.add(*tally, since);
                // Unless it may have begun with wins that were cleared.
                if !has_cleared(onto) || since.streak == 0 && tally.best_streak > since.best_streak
                {
                    own.best_streak = own.best_streak.max(tally.best_streak);
                }
            }
        }
        merged.clears = self.clears.max(theirs.clears);
        merged
    }

    /// The better of each record. The two share no base, so a sum could count a game twice.
    pub fn best_of(&self, other: &Self) -> Self {
        let mut best = self.clone();
        best.add_stars(other);
        best.add_records(other, &Self::default());
        for (&ledger, tally) in &other.tallies {
            best.tallies.insert(ledger, self.entered(ledger).best_of(*tally));
        }
        best
    }

    fn add_stars(&mut self, from: &Self) {
        self.add_levels(from);
        self.days_seen.extend(&from.days_seen);
        for (&day, &stars) in &from.days_won {
            self.days_won.insert(day, stars.max(self.day_stars(day)));
        }
    }

    fn add_records(&mut self, from: &Self, except: &Self) {
        for (pace, run) in from.all_runs() {
            if !except.runs_at(pace).contains(&run) && !self.runs_at(pace).contains(&run) {
                self.rank(pace, run, from.run_end(&run));
            }
        }
        if let Some(time) = from.daily_time.filter(|time| Some(*time) != except.daily_time) {
            beat(self.daily_time.get_or_insert(NEVER), time);
        }
        for (size, time) in &from.free_times {
            if except.free_times.get(size) != Some(time) {
                beat(self.free_times.entry(*size).or_insert(NEVER), *time);
            }
        }
    }
}

impl Tally {
    fn best_of(self, other: Self) -> Self {
        let is_later = (other.games, other.wins) > (self.games, self.wins);
        Self {
            games: self.games.max(other.games),
            wins: self.wins.max(other.wins),
            // Or an old copy would mend a streak that has since been broken.
            streak: if is_later { other.streak } else { self.streak },
            best_streak: self.best_streak.max(other.best_streak),
        }
    }

    /// Counts the games that lead from `since` to `from` as if they were played after these.
    fn add(&mut self, from: Self, since: Self) {
        // An older save than the base has nothing to add.
        let (Some(games), Some(wins)) =
            (from.games.checked_sub(since.games), from.wins.checked_sub(since.wins))
        else {
            return;
        };
        self.wins = self.wins.saturating_add(wins);
        // Both sides may have won a game that was counted once, before they parted.
        self.games = self.games.saturating_add(games).max(self.wins);
        let is_unbroken = from.streak.checked_sub(since.streak) == Some(wins);
        self.streak = if is_unbroken { self.streak.saturating_add(wins) } else { from.streak };
        self.best_streak = self.best_streak.max(self.streak);
    }
}
