//! Takes the place of the `matchers` crate, with plain text in place of regular expressions.
//!
//! Bevy's log filter uses that crate to match the values of a span's fields, which keeps an engine
//! for regular expressions alive. `RUST_LOG` works as before for targets and levels.

use std::convert::Infallible;
use std::fmt::Debug;
use std::str::FromStr;

pub type BuildError = Infallible;

#[derive(Clone, Debug)]
pub struct Pattern(String);

impl FromStr for Pattern {
    type Err = BuildError;

    fn from_str(text: &str) -> Result<Self, BuildError> {
        Ok(Self(text.into()))
    }
}

impl Pattern {
    pub fn matches(&self, text: &impl AsRef<str>) -> bool {
        self.0 == text.as_ref()
    }

    pub fn debug_matches(&self, value: &impl Debug) -> bool {
        self.0 == format!("{value:?}")
    }
}
