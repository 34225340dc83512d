use lianliankan_career::NewGame;

use super::{BadLink, BadPaste, Digits, Discard};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Home,
    Play,
    Pause,
    Result,
    /// The board as it ended, with its result put aside.
    Aside,
    /// The ghost's game, after a race.
    Replay,
    /// A race that a link or a paste has brought.
    Invitation(NewGame),
    Confirm(Discard),
    Map {
        chapter: usize,
    },
    Classic,
    Daily,
    Free,
    Shapes {
        page: usize,
    },
    Keypad(Digits),
    Statistics,
    Settings,
    Languages,
    Import,
    NotImported(BadPaste),
    Help {
        page: usize,
    },
    Credits {
        page: usize,
    },
    /// Why the game closed last time.
    Report,
    BadLink(BadLink),
}

impl Screen {
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Play => "play",
            Self::Pause => "pause",
            Self::Result => "result",
            Self::Aside => "aside",
            Self::Replay => "replay",
            Self::Invitation(_) => "invitation",
            Self::Shapes { .. } => "shapes",
            Self::Confirm(_) => "confirm",
            Self::Map { .. } => "map",
            Self::Classic => "classic",
            Self::Daily => "daily",
            Self::Free => "free",
            Self::Keypad(_) => "keypad",
            Self::Statistics => "statistics",
            Self::Settings => "settings",
            Self::Languages => "languages",
            Self::Import => "import",
            Self::NotImported(_) => "not-imported",
            Self::Credits { .. } => "credits",
            Self::Help { .. } => "help",
            Self::Report => "report",
            Self::BadLink(_) => "bad-link",
        }
    }

    /// Whether it shows the board of a game that has ended, with nothing over it.
    pub(crate) fn is_after_game(self) -> bool {
        matches!(self, Self::Aside | Self::Replay)
    }

    pub(crate) fn is_same_page(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Keypad(_), Self::Keypad(_)))
    }
}
