use serde::{Deserialize, Serialize};

use super::{Game, Position};
use crate::{
    Deal,
    dice::Dice,
    shuffle::{Search, reserve_plan},
    tile::Pair,
};

/// The most requested shuffles that are steps of their own, so that a save stays small.
pub(super) const MOST_REQUESTS: usize = 64;

/// What a shuffle did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shuffled {
    /// Whether it is a step of its own, as the board was not dead.
    pub requested: bool,
    /// Whether it melted the ice and opened the gates, having found no other way.
    pub melted: bool,
}

/// All that decides the shuffles of a [`Game::repeatable`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Repeatable {
    seed: u64,
    /// The deal's line. The kept line would not do, as hints change it.
    pub proof: Option<Vec<Pair>>,
}

impl Game {
    /// Like [`from_deal`](Self::from_deal), with shuffles that a second player can have too.
    ///
    /// A shuffle depends only on the deal, `seed`, the board, and how many shuffles lead to that
    /// board. It is the same in every release, whatever hints were taken or moves undone.
    pub fn repeatable(deal: Deal, seed: u64) -> Self {
        let mut game = Self::from_deal(deal, seed);
        let proof = game.positions[0].line.as_deref().map(<[_]>::to_vec);
        game.repeatable = Some(Repeatable { seed, proof });
        game
    }

    /// The seed that was given to [`repeatable`](Self::repeatable), if that made this game.
    pub fn repeatable_seed(&self) -> Option<u64> {
        self.repeatable.as_ref().map(|repeatable| repeatable.seed)
    }

    /// Does both [`arrange`](Self::arrange) and [`shuffle_to`](Self::shuffle_to), and says whether
    /// there was anything to shuffle.
    pub fn shuffle(&mut self) -> bool {
        self.arrange().is_some_and(|arrangement| self.shuffle_to(arrangement))
    }

    /// The shuffle that left the board as it stands, if one did.
    pub fn shuffled(&self) -> Option<Shuffled> {
        let Position { shuffled, melted, .. } = self.positions[self.made];
        shuffled.then(|| Shuffled { requested: self.is_requested(self.made), melted })
    }

    /// Whether any shuffle leads to the board as it stands, other than one of a board that was dead
    /// from the start.
    pub fn has_shuffled(&self) -> bool {
        self.positions[1..=self.made].iter().any(|position| position.shuffled)
            || self.positions[0].shuffled && !self.start.is_dead()
    }

    /// Whether the step that leads to position `at` is a shuffle with no move.
    pub(super) fn is_requested(&self, at: usize) -> bool {
        self.steps[..at].last().is_some_and(Option::is_none)
    }

    /// Adds a shuffled position to the history. Undo must never land on a dead board.
    pub(super) fn enter_shuffle(&mut self, mut position: Position) {
        if self.board().is_dead() || self.made - self.moves_made() >= MOST_REQUESTS {
            position.melted |= self.positions[self.made].melted;
            self.forget_undone();
            self.positions[self.made] = position;
        } else {
            self.push(None, position);
        }
    }

    /// What decides the next shuffle.
    pub(super) fn shuffle_seed(&self) -> u64 {
        let Some(Repeatable { seed, .. }) = self.repeatable else { return self.generator };
        let earlier = self.positions[..=self.made].iter().filter(|position| position.shuffled);
        let mut seeds = Dice::new(seed);
        earlier.fold(seeds.seed(), |_, _| seeds.seed())
    }

    pub(super) fn search(&self) -> Search {
        if self.repeatable.is_some() { Search::Never } else { Search::IfNeeded }
    }

    /// The [`reserve_plan`] for all the game's tiles. With one, it can always be shuffled.
    pub(super) fn plan(&self) -> Option<Deal> {
        let (board, pairs) = match &self.repeatable {
            Some(Repeatable { proof, .. }) => (&self.start, proof.as_deref()),
            None => (&self.positions[0].board, self.positions[0].line.as_deref()),
        };
        reserve_plan(board, pairs, self.shift, self.search()).or_else(|| {
            // A shuffle has replaced the board for which a plan was first found.
            let start = Some(&self.start).filter(|&start| start != board)?;
            reserve_plan(start, None, self.shift, self.search())
        })
    }
}
