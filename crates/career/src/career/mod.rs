mod friends;
mod import;
mod lessons;
mod play;
mod start;
mod versus;

pub use import::Export;

use lianliankan_duel::Match;

use crate::{Choices, NewGame, Nickname, Progress, Round, Rounds, Settings};

/// All that a player has. Its methods keep its parts in step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub settings: Settings,
    pub choices: Choices,
    pub nickname: Option<Nickname>,
    pub rounds: Rounds,
    /// The Versus match that was played last, and whether no round has been played since.
    pub versus: Option<Match>,
    pub is_versus_last: bool,
    pub progress: Progress,
    /// Decides the next new board, and changes when that is dealt.
    pub seed: u64,
}

impl Career {
    /// A new player, with level 1 in front of them.
    pub fn new(seed: u64) -> Self {
        let mut career = Self { seed, ..Self::default() };
        career.deal_and_start(NewGame::Level(1));
        career
    }

    /// The round that was played last, finished or not.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.current()
    }
}
