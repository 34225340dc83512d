use std::sync::Arc;

use super::{Record, RecordError, Shuffle};
use crate::{
    Game, GameError,
    game::{Position, arrangement::rearranged, shuffles::MOST_REQUESTS},
};

impl Game {
    /// Replays a record, and checks every move, shuffle and line in it.
    pub fn from_record(record: Record) -> Result<Self, RecordError> {
        let Record { shift, board, line, moves, made, shuffles, generator, repeatable, marks } =
            record;
        let requests = || shuffles.iter().filter(|shuffle| shuffle.requested);
        if let Some(&Shuffle { after, .. }) = requests().nth(MOST_REQUESTS) {
            return Err(RecordError::FalseShuffle { after });
        }
        let steps = moves.len() + requests().count();
        if made > steps {
            return Err(RecordError::PastTheEnd { made, recorded: steps });
        }
        let mut game = Self::unchecked(&board.join("\n").parse()?, shift, generator);
        let proof = repeatable.as_ref().and_then(|repeatable| repeatable.proof.as_ref());
        for line in line.iter().chain(proof) {
            game.start.line_of(line, shift).ok_or(RecordError::FalseLine { after: 0 })?;
        }
        (game.positions[0].line, game.repeatable) = (line.map(Arc::from), repeatable);
        let (mut moves, mut shuffles) = ((1..).zip(moves), shuffles.into_iter().peekable());
        loop {
            let at = game.made;
            let is_due = |next: &Shuffle| match next.requested {
                true => next.after == at + 1,
                false => next.after == at && game.shuffled().is_none(),
            };
            if let Some(shuffle) = shuffles.next_if(is_due) {
                game.replay(shuffle)?;
            } else if let Some((number, pair)) = moves.next() {
                let mut board = game.board().clone();
                board.take(pair, shift).ok_or(RecordError::IllegalMove { number })?;
                game.advance(pair, board);
            } else {
                break;
            }
        }
        if let Some(Shuffle { after, .. }) = shuffles.next() {
            return Err(RecordError::FalseShuffle { after });
        }
        game.plan().ok_or(GameError::WalledOff)?;
        game.made = made;
        game.restore_marks(marks);
        Ok(game)
    }

    fn replay(&mut self, shuffle: Shuffle) -> Result<(), RecordError> {
        let Shuffle { after, requested, melted, tiles, line } = shuffle;
        let board = rearranged(self.board(), &tiles, melted);
        let board = board.ok_or(RecordError::FalseShuffle { after })?;
        board.line_of(&line, self.shift).ok_or(RecordError::FalseLine { after })?;
        let position = Position::shuffled(Arc::new(board), line.into(), melted);
        if requested {
            self.push(None, position);
        } else {
            self.positions[after] = position;
        }
        Ok(())
    }
}
