use std::mem::discriminant;

/// Something that the player hears happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    Release,
    Button,
    /// `combo` counts from 1. The pitch rises up to 8, and more notes join in up to 10.
    Match {
        combo: u32,
    },
    Refuse,
    Shift,
    Shuffle,
    Deal,
    Undo,
    /// A heartbeat, more urgent as the seconds `left` go from 10 to 0.
    LowTime {
        left: u32,
    },
    /// `index` is 0, 1 or 2. Anything higher sounds like 2.
    Star {
        index: u32,
    },
    Win,
    Loss,
    /// Ice breaks. It lets the match that broke it speak first.
    Thaw,
    /// A tap on a frozen tile.
    Frozen,
    /// The gates open. It too waits for its match.
    Gates,
    /// A pair is pointed out, and not played.
    ShowPair,
    /// A countdown's beat.
    Count,
    /// The countdown ends.
    Go,
    /// A fanfare for finishing a chapter or a match, in place of [`Win`](Self::Win).
    Chapter,
    /// A piece of a postcard turns over.
    Piece,
    /// The coach says yes.
    Right,
    /// The coach says not quite.
    Wrong,
    /// Ice is coming.
    Warning,
    /// The ice lands.
    Freeze,
}

impl Sound {
    /// One sound of each kind.
    pub const KINDS: [Self; 25] = [
        Self::Select,
        Self::Release,
        Self::Button,
        Self::Match { combo: 1 },
        Self::Refuse,
        Self::Shift,
        Self::Shuffle,
        Self::Deal,
        Self::Undo,
        Self::LowTime { left: 10 },
        Self::Star { index: 0 },
        Self::Win,
        Self::Loss,
        Self::Thaw,
        Self::Frozen,
        Self::Gates,
        Self::ShowPair,
        Self::Count,
        Self::Go,
        Self::Chapter,
        Self::Piece,
        Self::Right,
        Self::Wrong,
        Self::Warning,
        Self::Freeze,
    ];

    /// A number that stands for it where only numbers can go. Counts stop at 255.
    pub fn code(self) -> u32 {
        let count = match self {
            Self::Match { combo: count }
            | Self::Star { index: count }
            | Self::LowTime { left: count } => count,
            _ => 0,
        };
        (self.kind() as u32) << 8 | count.min(255)
    }

    /// The sound with this [`code`](Self::code).
    ///
    /// ```
    /// # use lianliankan_sound::Sound;
    /// for sound in Sound::KINDS.into_iter().chain([Sound::Match { combo: 9 }]) {
    ///     assert_eq!(Sound::from_code(sound.code()), Some(sound));
    /// }
    /// assert_eq!(Sound::from_code(u32::MAX), None);
    /// ```
    pub fn from_code(code: u32) -> Option<Self> {
        Some(match *Self::KINDS.get(code as usize >> 8)? {
            Self::Match { .. } => Self::Match { combo: code & 255 },
            Self::Star { .. } => Self::Star { index: code & 255 },
            Self::LowTime { .. } => Self::LowTime { left: code & 255 },
            sound => sound,
        })
    }

    /// Its place among the [`KINDS`](Self::KINDS).
    pub(crate) fn kind(self) -> usize {
        Self::KINDS.iter().take_while(|&other| discriminant(other) != discriminant(&self)).count()
    }

    /// The least seconds between two of this kind, and the most that one waits for its turn.
    /// Matches, stars and pieces that come together ripple out; other repeats are dropped.
    pub(crate) fn spacing(self) -> (f32, f32) {
        match self {
            Self::Match { .. } => (0.07, 0.18),
            Self::Star { .. } => (0.16, 0.4),
            Self::Select | Self::Release | Self::Button => (0.035, 0.0),
            Self::Refuse | Self::Shift | Self::Undo | Self::LowTime { .. } => (0.08, 0.0),
            Self::Thaw | Self::Frozen => (0.08, 0.0),
            Self::Shuffle | Self::Deal | Self::Win | Self::Loss => (0.3, 0.0),
            Self::Gates | Self::ShowPair | Self::Count | Self::Go | Self::Chapter => (0.3, 0.0),
            Self::Right | Self::Wrong | Self::Warning | Self::Freeze => (0.2, 0.0),
            Self::Piece => (0.09, 0.2),
        }
    }
}
