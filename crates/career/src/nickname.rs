use std::fmt;

use serde::{Deserialize, Serialize};

/// What a player is called in their race links: one short line of plain text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nickname(String);

impl Nickname {
    /// In characters.
    pub const LONGEST: usize = 12;

    /// The start of a text, without what could hide it or turn its neighbours round. `None` if
    /// nothing is left.
    pub fn new(text: &str) -> Option<Self> {
        let is_unseen = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{3164}' | '\u{feff}')
                || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        };
        let words = text.split_whitespace().map(|word| word.replace(is_unseen, ""));
        let line =
            Vec::from_iter(words.filter(|word| !word.is_empty()).take(Self::LONGEST)).join(" ");
        let name = String::from_iter(line.chars().take(Self::LONGEST));
        (!name.is_empty()).then(|| Self(name.trim_end().into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.0)
    }
}
