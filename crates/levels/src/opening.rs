use lianliankan_rules::{Deal, Dice, Face, Recipe};

use crate::repaint;

/// With fewer pairs than this, a full board starts with a long and discouraging search.
const OPENING_PAIRS: usize = 4;
const ATTEMPTS: usize = 12;

/// The first deal that opens with a few pairs, or else the one with most, in pictures of its own.
pub(crate) fn inviting_deal(recipe: &Recipe, dice: &mut Dice) -> Option<Deal> {
    let mut best: Option<(usize, Deal)> = None;
    for deal in (0..ATTEMPTS).filter_map(|_| recipe.deal(dice.seed()).ok()) {
        let pairs = deal.board.legal_pairs().len();
        if best.as_ref().is_none_or(|&(most, _)| pairs > most) {
            best = Some((pairs, deal));
        }
        if pairs >= OPENING_PAIRS {
            break;
        }
    }
    best.map(|(_, deal)| in_own_pictures(deal, dice))
}

pub(crate) fn is_inviting(deal: &Deal) -> bool {
    deal.board.legal_pairs().len() >= OPENING_PAIRS
}

pub(crate) fn in_own_pictures(deal: Deal, dice: &mut Dice) -> Deal {
    Deal { board: repaint(&deal.board, &[], Face::DEALT, dice.seed()), ..deal }
}
