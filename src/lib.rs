//! Lianliankan as a Bevy app. docs/architecture.md follows a touch through it to the screen.
#![cfg_attr(feature = "internals", warn(unreachable_pub))]

// The layers, lowest first. Each imports only from those before it: a test reads this list.

mod phase;

mod pacing;

mod jobs;

pub mod platform;

mod text;

mod state;

mod saving;

mod feedback;

mod ui;

mod board;

mod hud;

pub mod screens;

mod access;

pub mod input;

mod game;

mod released;

pub mod shell;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use game::Launch;
pub use phase::Phase;
pub use released::install;
#[doc(hidden)]
pub use released::{cue, locale, pace, play, save, table, theme};
pub use shell::run;
