//! Lays symmetrical patterns of stones, gates and ice on a shape, and leaves its outline alone.

use lianliankan_rules::{Dice, Shift};

use super::{
    motifs::{GATES, ICE, STONES},
    part::{Frame, Part},
};
use crate::{
    sketch::{Cells, Sketch, beside},
    slides::slides,
};

/// With more stones than this, a shape is hard to make out.
const MOST_STONES: u32 = 8;
/// A board has at least this many tiles for each one that is frozen, and for each gate.
const TILES_PER_OBSTACLE: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Obstacle {
    Stones,
    Gates,
    Ice,
}

/// The shape with a pattern of each obstacle, unless one that came up does not suit it.
pub(super) fn adorned(
    mut sketch: Sketch,
    obstacles: &[Obstacle],
    shift: Shift,
    dice: &mut Dice,
) -> Option<Sketch> {
    for obstacle in obstacles {
        match obstacle {
            Obstacle::Stones => sketch.stones |= pattern(&sketch, STONES, dice)?,
            Obstacle::Gates => sketch.gates = pattern(&sketch, GATES, dice)?,
            Obstacle::Ice => sketch.ice = pattern(&sketch, ICE, dice)?,
        }
        sketch.tiles &= !(sketch.stones | sketch.gates);
    }
    let tiles = sketch.tiles.count_ones();
    let is_modest = sketch.stones.count_ones() <= MOST_STONES
        && (sketch.ice | sketch.gates).count_ones() * TILES_PER_OBSTACLE <= tiles;
    let has_no_stray = sketch.tiles & !beside(sketch.tiles) == 0;
    (tiles.is_multiple_of(2) && is_modest && has_no_stray && can_thaw(&sketch, shift))
        .then_some(sketch)
}

/// One of the patterns, if it has two cells or more, all on tiles and away from other patterns.
fn pattern(sketch: &Sketch, patterns: &[Part], dice: &mut Dice) -> Option<Cells> {
    let (frame, part) =
        (Frame { width: sketch.width, height: sketch.height }, dice.pick(patterns)?);
    let cells = frame.doubled(frame.centred(part.marks, &part));
    let free = sketch.tiles & !sketch.ice & !beside(sketch.stones | sketch.gates);
    (cells & !free == 0 && cells.count_ones() > 1).then_some(cells)
}

/// Whether each frozen tile has a neighbour that will not simply slide away from it.
fn can_thaw(sketch: &Sketch, shift: Shift) -> bool {
    let loose = sketch.tiles & !sketch.ice;
    if shift == Shift::None {
        return sketch.ice & !beside(loose) == 0;
    }
    let held_by_ice = slides(shift, sketch.width, sketch.height)
        .map(|slide| (loose & slide.before(sketch.ice)).rotate_left(slide.step.cast_unsigned()));
    held_by_ice.into_iter().fold(sketch.ice, |ice, holding| ice & !holding) == 0
}
