//! All that can be played. [`Effect`] is closed, so what is newer is named here.

use std::mem::discriminant;

use crate::Effect;
use crate::effect::run;
use crate::synth::Note;
use crate::synth::timbre::{BELL, BRUSH, GLASS, MUTED, STRING, WOOD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    Effect(Effect),
    /// Ice breaks. It lets the match that broke it speak first.
    Thaw,
    /// A tap on a frozen tile.
    Frozen,
    /// The gates open. It too waits for its match.
    Gates,
    /// A pair is pointed out, and not played.
    ShowPair,
}

const NEWER: [Sound; 4] = [Sound::Thaw, Sound::Frozen, Sound::Gates, Sound::ShowPair];

impl Sound {
    pub(crate) const KINDS: usize = Effect::KINDS.len() + NEWER.len();

    /// One sound of each kind.
    pub fn kinds() -> impl Iterator<Item = Self> + Clone {
        Effect::KINDS.into_iter().map(Self::Effect).chain(NEWER)
    }

    /// Its place among the [`kinds`](Self::kinds).
    pub(crate) fn kind(self) -> usize {
        let differs = |other: &Self| match (self, *other) {
            (Self::Effect(own), Self::Effect(other)) => discriminant(&own) != discriminant(&other),
            (own, other) => own != other,
        };
        Self::kinds().take_while(differs).count()
    }

    /// A number that stands for it where only numbers can go. Counts stop at 255.
    pub fn code(self) -> u32 {
        let count = match self {
            Self::Effect(Effect::Match { combo: count } | Effect::Star { index: count }) => count,
            _ => 0,
        };
        (self.kind() as u32) << 8 | count.min(255)
    }

    /// The sound with this [`code`](Self::code).
    ///
    /// ```
    /// # use lianliankan_sound::{Effect, Sound};
    /// for sound in Sound::kinds().chain([Effect::Match { combo: 9 }.into()]) {
    ///     assert_eq!(Sound::from_code(sound.code()), Some(sound));
    /// }
    /// assert_eq!(Sound::from_code(u32::MAX), None);
    /// ```
    pub fn from_code(code: u32) -> Option<Self> {
        Some(match Self::kinds().nth(code as usize >> 8)? {
            Self::Effect(Effect::Match { .. }) => Effect::Match { combo: code & 255 }.into(),
            Self::Effect(Effect::Star { .. }) => Effect::Star { index: code & 255 }.into(),
            sound => sound,
        })
    }

    /// As [`Effect::spacing`].
    pub(crate) fn spacing(self) -> (f32, f32) {
        match self {
            Self::Effect(effect) => effect.spacing(),
            Self::Thaw | Self::Frozen => (0.08, 0.0),
            Self::Gates | Self::ShowPair => (0.3, 0.0),
        }
    }

    /// Hands each of its notes to `play`.
    pub(crate) fn score(self, play: &mut dyn FnMut(Note)) {
        match self {
            Self::Effect(effect) => effect.score(play),
            Self::Thaw => {
                // A crack, then splinters falling.
                play(Note::new(&WOOD, 13, 0.14).after(0.12));
                run(Note::new(&GLASS, 0, 0.11).after(0.14), &[16, 14, 15, 13, 12], 0.045, play);
            }
            Self::Frozen => {
                // A fingernail on a pane. The pitch stays put, as the tile does.
                play(Note::new(&GLASS, 13, 0.2));
                play(Note::new(&GLASS, 13, 0.11).after(0.08));
                play(Note::new(&MUTED, 3, 0.1));
            }
            Self::Gates => {
                // The lock turns, the doors swing, and a chord opens out.
                run(Note::new(&WOOD, 0, 0.2).after(0.14), &[7, 3], 0.07, play);
                play(Note::new(&BRUSH, 5, 0.1).after(0.24));
                run(Note::new(&STRING, 0, 0.15).after(0.3), &[-5, 0, 3, 5], 0.055, play);
                play(Note::new(&BELL, 10, 0.16).after(0.52));
            }
            // One soft bell for each tile.
            Self::ShowPair => run(Note::new(&BELL, 0, 0.1), &[8, 10], 0.13, play),
        }
    }
}

impl From<Effect> for Sound {
    fn from(effect: Effect) -> Self {
        Self::Effect(effect)
    }
}
