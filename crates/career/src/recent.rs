use serde::{Deserialize, Serialize};

/// The last `LIMIT` different numbers, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recent<T, const LIMIT: usize>(Vec<T>);

impl<T: Copy + PartialEq, const LIMIT: usize> Recent<T, LIMIT> {
    pub fn contains(&self, number: T) -> bool {
        self.0.contains(&number)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, number: T) {
        self.0.retain(|other| *other != number);
        self.0.push(number);
        self.trim();
    }

    /// Adds what `theirs` has gained since `base`, so that nothing forgotten comes back.
    pub fn merge(&mut self, theirs: &Self, base: &Self) {
        for &number in &theirs.0 {
            if !base.contains(number) && !self.contains(number) {
                self.add(number);
            }
        }
    }

    /// Forgets the numbers past the limit, and says whether there were any.
    pub fn trim(&mut self) -> bool {
        self.0.drain(..self.0.len().saturating_sub(LIMIT)).len() > 0
    }
}
