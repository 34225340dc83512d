//! Where a deal's ice goes. Deals depend on exactly how this rolls the dice.

use crate::{
    Board, Deal,
    dice::Dice,
    grid::{Grid, Spot},
};

/// Freezes `count` random tiles of a layout, and none that no neighbour could thaw.
pub(super) fn freeze_layout(grid: &mut Grid, count: usize, dice: &mut Dice) -> Option<()> {
    let (wanted, stranded) = (grid.frozen() + count, grid.stranded_ice());
    let mut spots: Vec<_> = grid.loose().collect();
    dice.shuffle(&mut spots);
    while grid.frozen() < wanted {
        let spot = spots.pop()?;
        grid.freeze(spot);
        if grid.stranded_ice() > stranded {
            grid.thaw(spot);
        }
    }
    Some(())
}

/// Freezes `count` more tiles of a deal, among those that lie still in its line until a neighbour
/// is cleared. The line cannot tell that those are frozen, so it still holds.
pub(super) fn freeze_deal(deal: Deal, count: usize, dice: &mut Dice) -> Option<Deal> {
    if count == 0 {
        return Some(deal);
    }
    let (start, mut board) = (&deal.board, deal.board.clone());
    let mut grid = start.grid().clone();
    let may_freeze = |&(spot, face): &_| grid.is_loose(spot) && Some(face) != grid.key();
    let mut still: Vec<_> = grid.tiles().filter(may_freeze).map(|(spot, _)| spot).collect();
    let mut spots = Vec::new();
    for pair in deal.line.iter().map(|pair| pair.map(Spot::of)) {
        still.retain(|spot| !pair.contains(spot));
        spots.extend(still.extract_if(.., |spot| pair.iter().any(|end| end.touches(*spot))));
        board.clear(pair, deal.shift);
        still.retain(|&spot| board.spot_of(start.id_at(spot)) == Some(spot));
    }
    dice.shuffle(&mut spots);
    spots.get(..count)?.iter().for_each(|&spot| grid.freeze(spot));
    Some(Deal { board: Board::new(grid), ..deal })
}
