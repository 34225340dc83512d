//! Text in the system's own fonts and keyboard, for a nickname, which may have any letters.

use bevy::math::UVec2;

/// One line, as the system painted it.
pub(crate) struct Lettering {
    pub(crate) size: UVec2,
    /// Row by row, not premultiplied.
    pub(crate) rgba: Vec<u8>,
}

/// What the system's dialog for a line of text says.
#[derive(Clone)]
#[allow(dead_code, reason = "a desktop has no such dialog, and a browser names its own buttons")]
pub(crate) struct Question {
    pub(crate) title: &'static str,
    /// What its field holds at first.
    pub(crate) answer: String,
    pub(crate) okay: &'static str,
    pub(crate) cancel: &'static str,
}
