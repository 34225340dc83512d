use serde::{Deserialize, Serialize};

use super::{Code, Course};

/// How many of the boards won last keep their best race.
pub const BEST_RACES: usize = 20;

/// The best win on each board, with the board won last at the end. A launch replays none of them:
/// each waits until it is raced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bests(Vec<Code>);

impl Bests {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn on(&self, course: Course) -> Option<&Code> {
        self.0.iter().find(|code| code.course == course)
    }

    pub fn add(&mut self, code: Code) {
        let best = self.on(code.course).filter(|old| old.time() <= code.time()).cloned();
        self.forget(code.course);
        self.0.push(best.unwrap_or(code));
        self.0.drain(..self.0.len().saturating_sub(BEST_RACES));
    }

    pub fn forget(&mut self, course: Course) {
        self.0.retain(|code| code.course != course);
    }

    /// Adds what `theirs` has gained since `base`, so that nothing forgotten comes back.
    pub fn merge(&mut self, theirs: &Self, base: &Self) {
        for code in theirs.0.iter().filter(|code| !base.0.contains(code)) {
            if self.on(code.course).is_none_or(|own| code.time() < own.time()) {
                self.add(code.clone());
            }
        }
    }

    /// Drops what [`add`](Self::add) would not have kept, and says whether there was any.
    pub fn trim(&mut self) -> bool {
        let all = std::mem::take(&mut self.0);
        let count = all.len();
        all.into_iter().for_each(|code| self.add(code));
        self.0.len() < count
    }
}
