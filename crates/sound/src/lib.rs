//! Lianliankan's effects and music, synthesised as they play.
//!
//! The game talks to a [`Speaker`], which owns the output stream. A [`Mixer`] makes the same sound
//! with no device:
//!
//! ```
//! use lianliankan_sound::{Mixer, Sound};
//!
//! let mut mixer = Mixer::new(48_000);
//! mixer.play(Sound::Match { combo: 1 });
//! assert!(mixer.take(4_800).any(|[left, _right]| left > 0.1));
//! ```

mod mixer;
mod music;
mod score;
mod sound;
// A browser has no threads to give it, and runs the mixer itself.
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod synth;

pub use mixer::Mixer;
pub use sound::Sound;
#[cfg(not(target_family = "wasm"))]
pub use speaker::{Device, Feed, Speaker};
