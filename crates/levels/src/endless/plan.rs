//! Finds a shape, and a number of copies, whose deals should lie round a level's aim.

use lianliankan_rules::{Dice, Recipe, Shift};

use super::{
    course::Course,
    ornament::adorned,
    outline::Cutter,
};
use crate::sketch::{Sketch, block};

/// The shapes drawn for one shift before another gets its turn. Only a few are in the class.
const DRAWS: usize = 2000;
/// The patterns tried on each outline.
const ORNAMENTS: usize = 12;
/// How many points the forecast may miss by at first. Each new shift allows one more.
const TOLERANCE: u32 = 5;
const FEWEST_TILES: u32 = 40;
/// An easy level is also a short one: it has at most this many more tiles than points.
const TILES_OVER_AIM: u32 = 36;
const COPIES: [usize; 2] = [4, 6];

/// A recipe for the course whose outline is in this class. It changes the shift if it has to.
pub(super) fn plan(course: &Course, wanted: u64, dice: &mut Dice) -> Recipe {
    let (mut shift, mut tolerance) = (course.shift, TOLERANCE);
    let sizes = FEWEST_TILES..=course.aim + TILES_OVER_AIM;
    loop {
        let cutter = Cutter::new(shift);
        for _ in 0..DRAWS {
            let Some(bare) = cutter.draw(wanted, dice) else { continue };
            let adorn = |_| adorned(bare, course.obstacles, shift, dice);
            for sketch in (0..ORNAMENTS).filter_map(adorn) {
                let suits = |&copies: &usize| {
                    let miss = forecast(&sketch, shift, copies).abs_diff(course.aim as i32);
                    miss <= tolerance && sizes.contains(&sketch.tiles.count_ones())
                };
                if let Some(copies) = COPIES.into_iter().find(suits) {
                    return Recipe { shape: sketch.shape(), shift, copies, stones: 0, easy: false };
                }
            }
        }
        (shift, tolerance) = (Shift::ALL[dice.below(Shift::ALL.len())], tolerance + 1);
    }
}

/// The mean difficulty of a shape's deals, by a least-squares fit to simulated games.
fn forecast(sketch: &Sketch, shift: Shift, copies: usize) -> i32 {
    // In hundredths of a point.
    let base = match shift {
        Shift::None => 100,
        Shift::Down | Shift::Up => 2200,
        Shift::Left | Shift::Right => 1500,
        Shift::InX => 1400,
        Shift::OutX => -600,
        Shift::InY => 2200,
        Shift::OutY => 200,
        Shift::ShearX => 400,
        Shift::ShearY => 500,
        Shift::In => 3300,
        Shift::Out => -900,
    };
    // Tiles that slide out to the corners soon leave ice behind, with nothing to thaw it.
    let each_frozen = if shift == Shift::Out { 564 } else { 53 };
    let gaps = block(sketch.width, sketch.height) & !sketch.filled();
    let cells = [(sketch.tiles, 48), (sketch.stones, 182), (sketch.ice, each_frozen), (gaps, -29)];
    let cells: i32 = cells.iter().map(|(cells, each)| cells.count_ones() as i32 * each).sum();
    (base + cells + 508 * i32::from(sketch.gates != 0) - 2009 * i32::from(copies > COPIES[0])) / 100
}
