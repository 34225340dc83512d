//! Everything a player has: the games under way, what they have won, and their settings. Time and
//! dates come in as values. The `save` crate turns it into files and codes.
//!
//! ```
//! use lianliankan_career::{Career, NewGame};
//!
//! let mut career = Career::new(1);
//! career.deal_and_start(NewGame::Day(20_812));
//! while career.play_hint().is_some() {}
//! assert_eq!(career.progress.day_stars(20_812).count, 2);
//! ```

mod board_source;
mod career;
mod clock;
mod language;
mod new_game;
mod nickname;
mod pictures;
mod progress;
pub mod race;
mod round;
mod rounds;
mod settings;
mod stars;

pub use board_source::{BoardSource, Dealt, Mode, fingerprint};
pub use career::{Career, Export};
pub use clock::Clock;
pub use language::Language;
pub use new_game::NewGame;
pub use nickname::Nickname;
pub use pictures::{PICTURES, Pictures, UnfitBoard};
pub use progress::{
    BEST_RACES, BEST_RUNS, BOARDS_REMEMBERED, Gains, Outline, Progress, Puzzles, Run, Tally,
};
pub use round::{Carried, Ending, Help, Move, Round, Score, Stretch, Strip};
pub use rounds::{MOST_DAILIES, Rounds};
pub use settings::{Assists, Choices, Settings, Theme, TileSet, VersusChoices};
pub use stars::Stars;
