use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Game, Position};
use crate::{
    Deal,
    dice::Dice,
    shuffle::{Search, follow, reserve_plan, shuffle},
    tile::Pair,
};

/// The most requested shuffles that are steps of their own, so that a save stays small.
pub(super) const MOST_REQUESTS: usize = 64;

/// What a shuffle did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shuffled {
    /// Whether it is a step of its own, from [`Game::request_shuffle`].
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

    /// Rearranges the tiles so that they can be cleared, as part of the latest step of history.
    pub fn shuffle(&mut self) {
        let Some(mut position) = self.next_shuffle() else { return };
        position.melted |= self.positions[self.made].melted;
        self.forget_undone();
        self.positions[self.made] = position;
    }

    /// Shuffles as a step of history of its own, and says whether there was anything to shuffle.
    ///
    /// Once a history holds 64 of these, or on a dead board, it is a plain
    /// [`shuffle`](Self::shuffle): undo must not land on a dead board.
    pub fn request_shuffle(&mut self) -> bool {
        if self.board().is_dead() || self.made - self.moves_made() >= MOST_REQUESTS {
            self.shuffle();
        } else if let Some(position) = self.next_shuffle() {
            self.push(None, position);
        }
        !self.board().is_cleared()
    }

    /// The shuffle that left the board as it stands, if one did.
    pub fn shuffled(&self) -> Option<Shuffled> {
        let Position { shuffled, melted, .. } = self.positions[self.made];
        shuffled.then(|| Shuffled { requested: self.is_requested(self.made), melted })
    }

    /// Whether the board stands as a shuffle left it.
    pub fn is_just_shuffled(&self) -> bool {
        self.positions[self.made].shuffled
    }

    /// Whether the step that leads to position `at` is a shuffle with no move.
    pub(super) fn is_requested(&self, at: usize) -> bool {
        self.steps[..at].last().is_some_and(Option::is_none)
    }

    fn next_shuffle(&mut self) -> Option<Position> {
        let before = self.board();
        if before.is_cleared() {
            return None;
        }
        let mut dice = self.dice();
        // Only a game from a deal with a false line can have no plan.
        let Deal { board, line, .. } = shuffle(before, self.shift, self.search(), &mut dice)
            .or_else(|| Some(follow(before, &self.plan()?, &mut dice)))?;
        let line = board.pairs_of(&line, self.shift).expect("a shuffle's line clears it");
        let melted = before.has_obstacles() && !board.has_obstacles();
        if self.repeatable.is_none() {
            self.generator = dice.seed();
        }
        Some(Position::shuffled(Arc::new(board), line.into(), melted))
    }

    fn dice(&self) -> Dice {
        let Some(Repeatable { seed, .. }) = self.repeatable else {
            return Dice::new(self.generator);
        };
        let earlier = self.positions[..=self.made].iter().filter(|position| position.shuffled);
        let mut seeds = Dice::new(seed);
        Dice::new(earlier.fold(seeds.seed(), |_, _| seeds.seed()))
    }

    fn search(&self) -> Search {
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
