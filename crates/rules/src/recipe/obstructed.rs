//! Deals with ice or gates. They depend on exactly how this rolls the dice.

use super::{
    DealError, FUSSY_ATTEMPTS, Recipe, attempts,
    ice::{freeze_deal, freeze_layout},
};
use crate::{
    Deal, Face, Shift,
    arrange::{arrange, gives_itself_away},
    dice::Dice,
    grid::{Grid, Spot},
    shuffle::{Search, reserve_plan},
};

/// Ice that is placed before the line is made can hold tiles up, but may never thaw. After this
/// many attempts fail to find a line, from none to all of it is placed afterwards, by turns.
const EARLY_ICE_ATTEMPTS: usize = 12;
const LATE_ICE_STEPS: usize = 4;

impl Recipe {
    pub(super) fn deal_obstructed(&self, blank: &Grid, dice: &mut Dice) -> Result<Deal, DealError> {
        let (mut faces, key) = self.faces_and_key(blank)?;
        let (cells, mut failures) = (blank.tiles().count(), 0);
        for attempt in 0..attempts(cells) {
            let fussy = attempt < FUSSY_ATTEMPTS;
            let step =
                if failures < EARLY_ICE_ATTEMPTS { 0 } else { attempt % (LATE_ICE_STEPS + 1) };
            let late = self.ice * step / LATE_ICE_STEPS;
            let mut layout = self.layout(blank, attempt, dice);
            key.inspect(|&key| layout.set_key(key));
            let deal = freeze_layout(&mut layout, self.ice - late, dice)
                .and_then(|()| arrange(&layout, &mut faces, self.shift, self.temper(), dice))
                .and_then(|deal| freeze_deal(deal, late, dice));
            let Some(deal) = deal else {
                failures += 1;
                continue;
            };
            let grid = deal.board.grid();
            let key_is_free = key.is_some_and(|key| grid.playable_faces() >> key.0 & 1 == 1);
            if (self.easy || !fussy || !(key_is_free || gives_itself_away(grid)))
                && opens_in_time(&deal)
                && can_always_be_shuffled(&deal)
            {
                return Ok(deal);
            }
        }
        Err(DealError::Obstructed)
    }

    /// A face for each tile. The key is the first face that no other pair shows.
    fn faces_and_key(&self, blank: &Grid) -> Result<(Vec<Face>, Option<Face>), DealError> {
        let Self { stones, ice, gates, .. } = *self;
        let cells = blank.tiles().count();
        let tiles = cells.saturating_sub(stones).saturating_sub(gates) / 2 * 2;
        let has_key = gates > 0 || blank.key().is_some();
        if has_key && tiles < 4 {
            return Err(DealError::TooManyGates { cells, stones, gates });
        }
        let ice = ice.saturating_add(blank.frozen());
        if ice > tiles - 2 {
            return Err(DealError::TooMuchIce { tiles, ice });
        }
        if !has_key {
            return Ok((self.faces(tiles, Face::DEALT), None));
        }
        let mut faces = self.faces(tiles - 2, Face::DEALT - 1);
        let key = faces.iter().max().map(|last| Face(last.0 + 1));
        faces.extend(key.into_iter().chain(key));
        Ok((faces, key))
    }
}

/// Whether the gates are open before the last move.
fn opens_in_time(Deal { board, shift, line }: &Deal) -> bool {
    let mut grid = board.grid().clone();
    let early = line[..line.len() - 1].iter();
    early.for_each(|pair| grid.play(pair.map(Spot::of), *shift));
    grid.key().is_none()
}

/// With no shift, any line serves once the ice and gates are gone. With one, they may have been all
/// that kept tiles from sliding into pits among the stones.
fn can_always_be_shuffled(&Deal { ref board, shift, .. }: &Deal) -> bool {
    shift == Shift::None
        || board.stones().next().is_none()
        || reserve_plan(board, None, shift, Search::Never).is_some()
}
