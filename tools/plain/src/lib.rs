//! What tests and benchmarks hold the game against: its rules written plainly, and random boards.

mod board;
mod dead_end;
mod oracle;
mod scatter;
mod study;
pub mod sweep;

pub use board::Plain;
pub use dead_end::can_dead_end;
pub use scatter::{rng, scatter};
pub use study::Study;

/// FNV-1a, for pinning boards, since the standard library's hash may change.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
