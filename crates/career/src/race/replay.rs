use lianliankan_rules::Arrangement;

use super::{Race, Reader, partners, tiles};
use crate::{Dealt, Move, Round};

/// A ghost's game, a move at a time.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The ghost's board and clock as they stand.
    pub round: Round,
    race: Race,
    /// The bit at which the next move begins.
    next: usize,
}

impl Race {
    /// Takes the race's own board.
    pub fn replay(&self, dealt: Dealt) -> Replay {
        let round = Round::new(dealt.source, dealt.game(0), None);
        Replay { round, race: self.clone(), next: self.moves_at }
    }

    /// Deals its board, if each of its moves is legal there and the last clears it. This can take
    /// longer than a frame.
    pub fn check(&self) -> Option<Dealt> {
        let dealt = self.source.deal()?;
        let mut replay = self.replay(dealt.clone());
        for _ in &self.times {
            if replay.round.game.board().is_dead() {
                replay.round.game.shuffle();
            }
            replay.play()?;
        }
        let mut rest = Reader { bytes: &self.bytes, read: replay.next };
        (replay.round.is_won() && rest.is_done()).then_some(dealt)
    }
}

impl Replay {
    /// Makes the next move, and sets the clock to its time. A dead board has to be shuffled first.
    pub fn play(&mut self) -> Option<Move> {
        let (game, mut from) =
            (&self.round.game, Reader { bytes: &self.race.bytes, read: self.next });
        let time = *self.race.times.get(game.moves_made())?;
        let first = from.pick(&tiles(game.board()))?;
        let second = from.pick(&partners(game.board(), first))?;
        self.round.clock.played = time.into();
        self.round.play(first, second).ok().inspect(|_| self.next = from.read)
    }

    pub fn shuffle(&mut self, arrangement: Arrangement) -> bool {
        self.round.shuffle(arrangement)
    }
}
