//! Everything a player has: the game in progress in each mode, what they have won, and their
//! settings. Time and dates come in as values, and a save goes out as text.

mod career;
mod clock;
mod origin;
mod pictures;
mod progress;
mod round;
pub mod save;
mod settings;
mod wish;

pub use career::Career;
pub use clock::Clock;
pub use origin::{Mode, Origin};
pub use pictures::{PICTURES, Pictures, UnfitBoard};
pub use progress::{BEST_RUNS, Progress, Run, Tally};
pub use round::{Ending, Match, Round};
pub use settings::{Language, Settings, Theme, Tiles};
pub use wish::Wish;
