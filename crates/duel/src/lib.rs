//! Lianliankan for two, or against the computer, with no engine, clock or I/O.
//!
//! A [`Match`] is the best of three [`Duel`]s. The same calls give the same results on every
//! platform, and each is short enough to make on a frame.
//!
//! ```
//! use lianliankan_duel::{Handicap, Match, RIVAL_SIZE, Rival, Setup, Side};
//!
//! let ((width, height), rival) = (RIVAL_SIZE, Some(Rival(0)));
//! let setup = Setup { seed: 1, width, height, attacks: true, handicap: Handicap(0), rival };
//! let mut played = Match::new(setup).unwrap();
//! while played.duel().winner().is_none() {
//!     let duel = played.duel_mut();
//!     duel.hint(Side::One);
//!     duel.elapse(duel.hint_wait(Side::One));
//! }
//! assert_eq!(played.wins(Side::Two), 1, "even the slowest rival beats the hint alone");
//! assert_eq!(Match::from_record(played.record()), Some(played));
//! ```

#![warn(missing_docs)]

mod best_of_three;
mod computer;
mod duel;
mod event;
mod field;
mod handicap;
mod rival;
mod setup;
mod side;

pub use best_of_three::{Match, Record};
pub use computer::Computer;
pub use duel::{ATTACK_RUN, Duel, ICE_WARNING, RUN_WINDOW, wait_after_hint};
pub use event::Event;
pub use field::{ATTACK_ICE, MOST_ICE};
pub use handicap::Handicap;
pub use rival::Rival;
pub use setup::{RIVAL_SIZE, SIZES, Setup};
pub use side::Side;
