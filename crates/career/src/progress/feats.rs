//! Each level's best time and mark, in two bytes, since the save is written at every move.

use std::time::Duration;

use data_encoding::BASE64_NOPAD;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Twice the seconds, plus one for a flawless win. With no unaided win it is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Feat(u16);

impl Feat {
    /// A time counts as at least a second, and at most about nine hours.
    pub fn new(time: Duration, is_flawless: bool) -> Self {
        let seconds = time.as_secs().clamp(1, (u16::MAX / 2).into()) as u16;
        Self(seconds * 2 + u16::from(is_flawless))
    }

    pub fn time(self) -> Option<Duration> {
        (self.0 > 1).then(|| Duration::from_secs((self.0 / 2).into()))
    }

    pub fn is_flawless(self) -> bool {
        self.0 % 2 == 1
    }
}

/// By level, as far as the last that has one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Feats(pub Vec<Feat>);

impl Feats {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, level: usize) -> Feat {
        level.checked_sub(1).and_then(|index| self.0.get(index)).copied().unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = (usize, Feat)> {
        (1..).zip(self.0.iter().copied())
    }

    /// Keeps the better time, and the mark of either.
    pub fn add(&mut self, level: usize, feat: Feat) {
        let (Some(time), old) = (feat.time(), self.of(level)) else { return };
        let time = old.time().map_or(time, |old| old.min(time));
        self.0.resize(self.0.len().max(level), Feat::default());
        self.0[level - 1] = Feat::new(time, feat.is_flawless() || old.is_flawless());
    }
}

impl Serialize for Feats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<u8> = self.0.iter().flat_map(|feat| feat.0.to_le_bytes()).collect();
        serializer.serialize_str(&BASE64_NOPAD.encode(&bytes))
    }
}

impl<'de> Deserialize<'de> for Feats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match BASE64_NOPAD.decode(text.as_bytes()).map_err(D::Error::custom)?.as_chunks() {
            (all, []) => Ok(Self(all.iter().map(|two| Feat(u16::from_le_bytes(*two))).collect())),
            _ => Err(D::Error::custom("the levels' times end in half of one")),
        }
    }
}
