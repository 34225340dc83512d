//! Good puzzles are too rare to find by chance, so a draft is improved one swap at a time.

use std::ops::RangeInclusive;

use lianliankan_rules::{Board, Dice};

use crate::{
    Kind, Rating,
    draft::Draft,
    model::{CERTAIN, Model},
    numbers::STEP,
    small_board::{Frame, SmallBoard, distance},
};

/// The fewest and most legal first moves.
const FIRST_MOVES: RangeInclusive<usize> = 3..=6;
/// From this rating on, random play must clear less than a tenth, with room for rounding.
const MIDDLE: Rating = Rating(1300);
const MOST_LUCK: u32 = CERTAIN * 99 / 1000;

/// The most moves that one climb makes, in all its drafts.
const MOST_WORK: u32 = 150_000;
/// Making a draft and listing its moves costs about as much as this many moves.
const DRAFT_WORK: u32 = 3;
/// A swap is kept even if it adds up to this much fault, so that the climb can leave a dip.
const SLACK: usize = 40;

/// Faults are counted in rating points.
const UNFIT: u32 = 100_000;
const LOST: u32 = 2_000;
const BROKEN_RULE: u32 = 100;

impl Kind {
    /// One try, of bounded work, at a puzzle of this kind and rating. Its faces are the first few.
    ///
    /// It may panic if the pieces do not fit the size.
    pub fn climb(&self, rating: Rating, dice: &mut Dice) -> Option<Board> {
        let mut model = Model::default();
        let (mut draft, mut least) = (Draft::scattered(self, dice), UNFIT);
        while model.work < MOST_WORK {
            let varied = draft.varied(dice);
            let fault = fault(&varied, rating, &mut model).unwrap_or(UNFIT);
            if fault == 0 {
                return Some(varied.board());
            } else if fault <= least + dice.below(SLACK) as u32 {
                (draft, least) = (varied, fault);
            }
        }
        None
    }
}

/// How far a draft is from being a puzzle of this rating: 0 if it is one. `None` if it is ragged,
/// is not at rest, or has too few moves or too many.
fn fault(draft: &Draft, rating: Rating, model: &mut Model) -> Option<u32> {
    let ((mut board, frame), mut moves) = (draft.small_board(), Vec::new());
    model.work += DRAFT_WORK;
    board.list_moves(&frame, &mut moves);
    if draft.is_ragged() || board.nudge(&frame) || !FIRST_MOVES.contains(&moves.len()) {
        return None;
    }
    model.forget();
    let prospect = model.prospect(board, &frame)?;
    if !prospect.is_clearable() {
        let pairs_left = board.tiles().count_ones() / 2 - u32::from(prospect.longest);
        return Some(LOST + BROKEN_RULE * pairs_left);
    }

    let closest = moves.iter().copied().map(distance).min()?;
    let (mut winning, mut is_obvious) = (0u32, false);
    for &pair in &moves {
        if model.prospect(board.after(pair, &frame), &frame)?.is_clearable() {
            winning += 1;
            is_obvious |= distance(pair) == closest;
        }
    }
    let too_many_win = (winning * CERTAIN / moves.len() as u32).saturating_sub(CERTAIN / 3);
    let too_lucky = if rating < MIDDLE { 0 } else { prospect.by_luck().saturating_sub(MOST_LUCK) };
    let too_deep = CERTAIN - prospect.by_reason();
    let weigh = |excess: u32, points: u32| match excess {
        0 => 0,
        _ => BROKEN_RULE + excess * points / CERTAIN,
    };
    let off_grade =
        prospect.points().abs_diff(rating.0.into()).saturating_sub(u32::from(STEP / 2 - 1));
    let fault = off_grade
        + weigh(too_many_win, 1000)
        + weigh(too_lucky, 1000)
        + weigh(too_deep, 600)
        + BROKEN_RULE * u32::from(is_obvious);
    Some(fault + BROKEN_RULE * u32::from(has_idle_gates(board, frame, model)?))
}

/// Whether there are gates, and the board could be cleared if they never opened.
fn has_idle_gates(mut board: SmallBoard, mut frame: Frame, model: &mut Model) -> Option<bool> {
    if board.gates == 0 {
        return Some(false);
    }
    frame.stones |= board.gates;
    frame.floor &= !board.gates;
    board.gates = 0;
    model.forget();
    Some(model.prospect(board, &frame)?.is_clearable())
}
