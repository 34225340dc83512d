//! The paths and closed types of release 0.1.0, kept for programs that were written against it.
//!
//! Most are re-exports. A type that has since had to grow stands here as it was, as a view of the
//! one that the game uses. No other module imports these, and [`crate::run`] runs none of this.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use crate::game::{Launch, add_game};

/// The whole game but for its window, renderer and speaker, so that it also runs headless.
pub fn install(app: &mut App, launch: Launch) {
    add_game(app, launch);
    app.add_plugins(plugin);
}

/// Keeps the views in step with the game.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((table::bridge, cue::bridge, theme::bridge, play::bridge, save::bridge));
}

/// A system that gives programs a view of each message that has one, and the game each of theirs.
fn exchange<Inner: Message, View: Message>(
    view: fn(&Inner) -> Option<View>,
    inner: fn(&View) -> Option<Inner>,
) -> impl FnMut(
    ResMut<Messages<Inner>>,
    ResMut<Messages<View>>,
    Local<(MessageCursor<Inner>, MessageCursor<View>)>,
) {
    move |mut ours, mut theirs, mut read| {
        let written: Vec<_> = read.1.read(&theirs).filter_map(inner).collect();
        theirs.write_batch(read.0.read(&ours).filter_map(view));
        ours.write_batch(written);
        // Or each would be passed back again.
        read.0.clear(&ours);
        read.1.clear(&theirs);
    }
}

/// Methods that hand their arguments to the same method of `self.inner()`.
macro_rules! forward {
    ((self) $($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        $(pub fn $name(self, $($argument: $kind),*) -> $result { self.inner().$name($($argument),*) })*
    };
    ((&self) $($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        $(pub fn $name(&self, $($argument: $kind),*) -> $result { self.inner().$name($($argument),*) })*
    };
}

pub mod cue;
mod happening;

pub mod pace {
    pub use crate::pacing::{FramePacer as Pace, Tempo, Waker, plugin};
}

pub mod locale;

pub mod table;

pub mod theme;

pub mod play;

pub mod save;
