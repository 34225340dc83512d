use lianliankan_levels::FreePlay;
use serde_json::Value;

use super::Progress;
use crate::save::salvage::{self, Faults};

impl Progress {
    /// Reads every part that can be read, and mends those that break the rules.
    pub(crate) fn salvage(&mut self, mut json: Value, faults: &mut Faults) {
        // A level's place in the list is its number, so a bad entry must not drop out.
        for stars in json.get_mut("stars").and_then(Value::as_array_mut).into_iter().flatten() {
            if faults.read::<u8>(stars.clone()).is_none() {
                *stars = 1.into();
            }
        }
        let read = salvage::fields(Self::default(), json, faults);
        *self = read.clone();
        self.mend();
        faults.check(*self == read);
        // Or a fault in the list of days seen would make first tries of them again.
        self.days_seen.extend(self.days_won.keys());
    }

    pub(super) fn mend(&mut self) {
        self.mend_levels();
        self.mend_runs();
        self.days_won.values_mut().for_each(|stars| *stars = (*stars).clamp(1, 3));
        self.free_times.retain(|size, _| *size < FreePlay::SIZES.len());
    }
}
