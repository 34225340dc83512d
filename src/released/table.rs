use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::{Mode, NewGame, Settings, Wish};
use lianliankan_levels::FreePlay;
use lianliankan_rules::TileId;

pub use super::happening::{Happening, Heard};
use crate::input::Fingers;
use crate::phase::Phase;
use crate::state::{self, IntentQueue};
pub use crate::state::{Facing, GameState as Table, Search};

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, bridge));
}

pub(super) fn bridge(app: &mut App) {
    let pass_on = |mut intents: ResMut<Intents>, mut queue: ResMut<IntentQueue>| {
        intents.drain(..).for_each(|intent| queue.push(intent.inner()));
    };
    app.add_plugins(super::happening::bridge)
        .insert_resource(Intents(VecDeque::new()))
        .add_systems(Update, pass_on.after(Phase::Input).before(Phase::Apply));
}

pub mod trace {
    use bevy::math::Vec2;

    use crate::state::Trace;

    pub fn layout(hint: Vec2, origin: Vec2, pitch: Vec2) {
        Trace::default().layout(hint, origin, pitch);
    }

    pub fn button(name: &str, centre: Vec2) {
        Trace::default().button(name, centre);
    }
}

/// An enum, and its conversions to and from the game's own. `same` variants carry the same
/// fields in both, `viewed` ones carry a view, and `newer` says how later variants are seen.
macro_rules! view {
    (
        $name:ident
        same { $($unit:ident),* ; $($tuple:ident($kind:ty)),* ; $($named:ident { $($field:ident: $field_kind:ty),* }),* }
        viewed { $($viewed:ident($view:ident)),* }
        newer { $($pattern:pat => $seen:expr),* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $($unit,)* $($tuple($kind),)* $($named { $($field: $field_kind),* },)* $($viewed($view),)*
        }

        impl $name {
            pub(super) fn inner(self) -> state::$name {
                match self {
                    $(Self::$unit => state::$name::$unit,)*
                    $(Self::$tuple(it) => state::$name::$tuple(it.into()),)*
                    $(Self::$named { $($field),* } => state::$name::$named { $($field),* },)*
                    $(Self::$viewed(it) => state::$name::$viewed(it.inner()),)*
                }
            }

            pub(super) fn of(inner: state::$name) -> Option<Self> {
                match inner {
                    $(state::$name::$unit => Some(Self::$unit),)*
                    $(state::$name::$tuple(it) => Some(Self::$tuple(it.into())),)*
                    $(state::$name::$named { $($field),* } => Some(Self::$named { $($field),* }),)*
                    $(state::$name::$viewed(it) => $view::of(it).map(Self::$viewed),)*
                    $($pattern => $seen,)*
                }
            }
        }
    };
}

view! {
    Discard
    same { Restart; For(Wish); }
    viewed {}
    newer { _ => None }
}

view! {
    Screen
    same {
        Home, Play, Pause, Result, Classic, Daily, Free, Statistics, Settings;
        ;
        Map { chapter: usize }, Credits { page: usize }
    }
    viewed { Confirm(Discard), Keypad(Digits) }
    newer { state::Screen::Aside => Some(Self::Result), _ => None }
}

view! {
    Intent
    same {
        Launch, Interrupt, Hint, Undo, Redo, Rewind, Pause, Back, Home, Confirm, Erase;
        Elapse(Duration), Tap(TileId), Resume(Mode), Set(Settings), Type(u8);
        Choose { board: FreePlay, timed: bool }
    }
    viewed { Open(Screen), Turn(Screen), Start(Discard) }
    newer {
        state::Intent::ResumeBoard(it) => Some(Self::Resume(it.mode())),
        state::Intent::ChooseBoard { board, timed } => board.plain().map(|board| Self::Choose { board, timed }),
        state::Intent::Prefer(it) => Some(Self::Set(it.into())),
        _ => None
    }
}

/// As much of a nine-digit board number as has been typed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Digits(state::Digits);

impl Digits {
    pub const LENGTH: u32 = state::Digits::SHORT;

    fn inner(self) -> state::Digits {
        self.0
    }

    fn of(inner: state::Digits) -> Option<Self> {
        Some(
            (0..Self::LENGTH)
                .filter_map(|place| inner.get(place))
                .fold(default(), |it: Self, digit| it.typed(digit as u8)),
        )
    }

    pub fn typed(self, digit: u8) -> Self {
        if self.is_full() { self } else { Self(self.0.typed(digit)) }
    }

    pub fn erased(self) -> Self {
        Self(self.0.erased())
    }

    pub fn is_full(self) -> bool {
        self.0.count() == Self::LENGTH
    }

    pub fn get(self, place: u32) -> Option<u32> {
        self.0.get(place)
    }

    pub fn board(self) -> Option<FreePlay> {
        self.0.board()?.plain()
    }
}

impl Screen {
    pub fn name(self) -> &'static str {
        self.inner().name()
    }
}

impl From<Wish> for Intent {
    fn from(new_game: Wish) -> Self {
        Self::Start(Discard::For(new_game))
    }
}

/// What is put here joins the game's own queue in the next frame.
#[derive(Resource, Deref, DerefMut)]
pub struct Intents(VecDeque<Intent>);

impl Default for Intents {
    fn default() -> Self {
        Self([Intent::Launch].into())
    }
}

impl Table {
    /// For a screen that came later, the one that Back leads to.
    pub fn screen(&self) -> Screen {
        self.screens().iter().rev().find_map(|it| Screen::of(*it)).unwrap_or(Screen::Home)
    }

    pub fn mode_of(&self, discard: Discard) -> Option<Mode> {
        match discard {
            Discard::For(new_game) => Some(NewGame::from(new_game).mode()),
            Discard::Restart => self.career().round().map(|round| round.source().mode()),
        }
    }
}

impl Fingers {
    pub fn is_pressing(&self, intent: Intent) -> bool {
        self.on_buttons().any(|button| Intent::of(button.intent) == Some(intent))
    }
}
