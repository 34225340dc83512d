use lianliankan_career::NewGame;

use super::{Action, BadLink, BadPaste, Digits, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Home,
    Play,
    Duel,
    Countdown(u8),
    StageCleared,
    Pause,
    Result,
    Coach(Step),
    /// The board as it ended, with its result put aside.
    FinalBoard,
    /// The ghost's game, after a race.
    Replay,
    /// A race, a position or a timed board that a link or a paste has brought.
    Invitation(NewGame),
    Confirm(Action),
    Map {
        chapter: usize,
    },
    Album {
        page: usize,
    },
    Postcard {
        chapter: usize,
    },
    Classic,
    Daily {
        months_ago: usize,
    },
    Puzzles,
    Versus,
    Free,
    FreeOptions,
    Shapes {
        page: usize,
    },
    Keypad(Digits),
    Statistics,
    Counts,
    Settings,
    Assists,
    Languages,
    Nickname,
    /// An export that is too long for a chat message.
    Export,
    Import,
    NotImported(BadPaste),
    Help,
    Privacy,
    Credits {
        page: usize,
    },
    /// Why the game closed last time.
    Report,
    BadLink(BadLink),
    /// The game is open in another tab or window.
    Elsewhere,
}

impl Screen {
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Play | Self::Duel => "play",
            Self::Countdown(_) => "countdown",
            Self::StageCleared => "stage-cleared",
            Self::Coach(_) => "coach",
            Self::Album { .. } => "album",
            Self::Postcard { .. } => "postcard",
            Self::Puzzles => "puzzles",
            Self::Versus => "versus",
            Self::FreeOptions => "options",
            Self::Counts => "counts",
            Self::Export => "export",
            Self::Privacy => "privacy",
            Self::Pause => "pause",
            Self::Result => "result",
            Self::FinalBoard => "aside",
            Self::Replay => "replay",
            Self::Invitation(_) => "invitation",
            Self::Shapes { .. } => "shapes",
            Self::Confirm(_) => "confirm",
            Self::Map { .. } => "map",
            Self::Classic => "classic",
            Self::Daily { .. } => "daily",
            Self::Free => "free",
            Self::Keypad(_) => "keypad",
            Self::Statistics => "statistics",
            Self::Settings => "settings",
            Self::Languages => "languages",
            Self::Nickname => "nickname",
            Self::Import => "import",
            Self::NotImported(_) => "not-imported",
            Self::Credits { .. } => "credits",
            Self::Help => "help",
            Self::Assists => "assists",
            Self::Elsewhere => "elsewhere",
            Self::Report => "report",
            Self::BadLink(_) => "bad-link",
        }
    }

    /// Whether it is a board in play, with nothing over it.
    pub fn is_board(self) -> bool {
        matches!(self, Self::Play | Self::Duel)
    }

    /// Whether it shows the board of a game that has ended, with nothing over it.
    pub(crate) fn is_after_game(self) -> bool {
        matches!(self, Self::FinalBoard | Self::Replay)
    }

    pub(crate) fn is_same_page(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Keypad(_), Self::Keypad(_)))
    }
}
