//! Finds a shape, and a number of copies, whose deals should lie round a level's aim.

use lianliankan_rules::{Dice, Recipe, Shift};

use super::{course::Course, ornament::adorned, outline::Cutter};
use crate::sketch::{Sketch, block};

/// The shapes drawn in one try. Only a few are in the class.
const DRAWS: usize = 1000;
/// The patterns tried on each outline.
const ORNAMENTS: usize = 12;
/// The tries at a shift, each with other obstacles, before another gets its turn.
const TRIES: u32 = 4;
/// How many points the forecast may miss by at first. Each try allows one more.
const TOLERANCE: u32 = 4;
const FEWEST_TILES: u32 = 40;
/// An easy level is also a short one: it has at most this many more tiles than points.
const TILES_OVER_AIM: u32 = 40;
const COPIES: [usize; 2] = [4, 6];

/// A recipe whose outline is in this class. It changes the course if it has to, but not its aim.
pub(super) fn plan(course: &mut Course, class: u64, dice: &mut Dice) -> Recipe {
    let mut least = TOLERANCE;
    loop {
        let cutter = Cutter::new(course.shift);
        for tolerance in least..least + TRIES {
            let found = (0..DRAWS).find_map(|_| {
                let bare = cutter.draw(class, dice)?;
                (0..ORNAMENTS).find_map(|_| recipe(bare, course, tolerance, dice))
            });
            match found {
                Some(recipe) => return recipe,
                None => *course = course.varied(dice),
            }
        }
        course.shift = Shift::ALL[dice.below(Shift::ALL.len())];
        least += 1;
    }
}

/// The shape with its obstacles, if some number of copies brings its forecast near the aim.
fn recipe(bare: Sketch, course: &Course, tolerance: u32, dice: &mut Dice) -> Option<Recipe> {
    let &Course { aim, shift, obstacles } = course;
    let sizes = FEWEST_TILES..=aim + TILES_OVER_AIM;
    let sketch = adorned(bare, obstacles, shift, dice)
        .filter(|sketch| sizes.contains(&sketch.tiles.count_ones()))?;
    let suits =
        |&copies: &usize| forecast(&sketch, shift, copies).abs_diff(aim as i32) <= tolerance;
    let copies = COPIES.into_iter().find(suits)?;
    Some(Recipe { shape: sketch.shape(), shift, copies, ..Recipe::new(0, 0) })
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
