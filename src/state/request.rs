use bevy::prelude::*;

use crate::platform::{Attachment, Share};

/// Something that only a higher layer can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Back was pressed on the home screen.
    Leave,
    Share(Share),
    ShareFile(Attachment),
    SharePostcard {
        chapter: u32,
        stars: u8,
    },
    Paste,
    PickFile,
    AskNickname,
    /// Take the save over from another tab or window.
    TakeLock,
    ForgetCrashReport,
}
