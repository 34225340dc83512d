use lianliankan_levels::FreePlay;

use super::{BadLink, BadPaste, Discard};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Home,
    Play,
    Pause,
    Result,
    /// The board as it ended, with its result put aside.
    Aside,
    Confirm(Discard),
    Map {
        chapter: usize,
    },
    Classic,
    Daily,
    Free,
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

    pub(crate) fn is_same_page(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Keypad(_), Self::Keypad(_)))
    }
}

/// As much of a board number as has been typed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Digits {
    value: u32,
    count: u32,
}

impl Digits {
    pub const LENGTH: u32 = 9;

    pub fn typed(self, digit: u8) -> Self {
        if self.is_full() {
            return self;
        }
        Self { value: self.value * 10 + u32::from(digit), count: self.count + 1 }
    }

    pub fn erased(self) -> Self {
        Self { value: self.value / 10, count: self.count.saturating_sub(1) }
    }

    pub fn is_full(self) -> bool {
        self.count == Self::LENGTH
    }

    /// The digit at a place, counted from the left.
    pub fn get(self, place: u32) -> Option<u32> {
        self.count.checked_sub(place + 1).map(|power| self.value / 10u32.pow(power) % 10)
    }

    pub fn board(self) -> Option<FreePlay> {
        FreePlay::from_number(self.value).filter(|_| self.is_full())
    }
}
