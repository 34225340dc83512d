//! Turns notes into samples. Nothing here allocates once it is built.

mod ensemble;
mod fader;
mod limiter;
mod note;
mod room;
pub mod timbre;
mod voice;

pub use ensemble::Ensemble;
pub use fader::Fader;
pub use limiter::Limiter;
pub use note::Note;
pub use room::Room;

/// Frames made at a time: 1.3 ms at 48 kHz. Notes start on these boundaries.
pub const BLOCK: usize = 64;

/// Stereo frames, left then right.
pub type Block = [[f32; 2]; BLOCK];

pub const SILENCE: Block = [[0.0; 2]; BLOCK];

/// An S-curve from 0 to 1. Its ends are level, so a gain that follows it does not click.
fn ease(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The factor that takes 60 dB off a level when it is applied `steps` times.
fn decay(steps: f32) -> f32 {
    0.001_f32.powf(1.0 / steps)
}

/// A number from -1 to 1 that looks random and depends only on `seed`.
pub fn scatter(seed: u32) -> f32 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xC2B2_AE35);
    bits.cast_signed() as f32 / i32::MAX as f32
}
