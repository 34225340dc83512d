//! Cuts symmetrical shapes out of a rectangle, with a motif at each end and one in the middle.

use lianliankan_rules::{Dice, Shift};

use super::{
    motifs::{ENDS, SLOPES, WAISTS},
    part::{Frame, Part},
};
use crate::sketch::{Cells, STRIDE, Sketch, TALLEST};

/// Two levels can share an outline only if their numbers differ by a multiple of this.
pub(super) const CLASSES: u64 = 101;
const SHORTEST: u32 = 8;
/// With fewer gaps than this at its ends, a shape looks like a chipped rectangle.
const FEWEST_GAPS: u32 = 10;
const FEWEST_IN_WAIST: u32 = 4;
/// No motif at all.
const PLAIN: Part = ENDS[0];

/// How the motifs on the left make the whole shape.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    /// The right is a mirror image of the left.
    Mirror,
    /// The foot is a mirror image of the top, and one side is straight.
    Lean,
    /// It is the same when turned upside down.
    Turn,
}

/// The motifs that stay at rest under one shift.
pub(super) struct Cutter {
    shift: Shift,
    symmetry: Symmetry,
    tops: Vec<Part>,
    waists: Vec<Part>,
    feet: Vec<Part>,
}

impl Cutter {
    pub fn new(shift: Shift) -> Self {
        let symmetry = match shift {
            Shift::Left | Shift::Right => Symmetry::Lean,
            Shift::ShearX | Shift::ShearY => Symmetry::Turn,
            _ => Symmetry::Mirror,
        };
        let blank = Self { shift, symmetry, tops: vec![], waists: vec![], feet: vec![] };
        let frame = Frame { width: STRIDE, height: TALLEST };
        let rests = |motifs| blank.cut(frame, motifs).is_at_rest(shift);
        // A shelf belongs only where tiles would fall on it.
        let ends = |shelved| ENDS.iter().copied().filter(move |end| end.marks == 0 || shelved);
        let tops: Vec<_> = match symmetry {
            Symmetry::Mirror => ends(shift == Shift::Up).collect(),
            // With no mirror image beside it, anything else looks torn.
            _ => ends(false).chain(SLOPES.iter().copied()).filter(Part::is_stairs).collect(),
        };
        let tops = tops.into_iter().filter(|&top| rests([top, PLAIN, PLAIN])).collect();
        let feet = ends(shift == Shift::Down).filter(|&foot| rests([PLAIN, PLAIN, foot])).collect();
        let waists = WAISTS.iter().copied().filter(|&waist| rests([PLAIN, waist, PLAIN])).collect();
        Self { tops, waists, feet, ..blank }
    }

    /// A shape at random, if the motifs that came up suit each other and it is in this class.
    pub fn draw(&self, wanted: u64, dice: &mut Dice) -> Option<Sketch> {
        // With an odd width, the middle column would have to go both up and down.
        let narrow = self.shift != Shift::ShearY && dice.below(3) == 0;
        let height = SHORTEST + dice.below((TALLEST - SHORTEST + 1) as usize) as u32;
        let frame = Frame { width: STRIDE - u32::from(narrow), height };
        let (top, foot) = (dice.pick(&self.tops)?, dice.pick(&self.feet)?);
        // Shelves are most of the ends that suit a fall, and would be on nearly every such board.
        let mut thinned =
            |end: Part| if end.marks != 0 && dice.below(2) == 0 { PLAIN } else { end };
        let (top, foot) = (thinned(top), thinned(foot));
        let is_reversible = !matches!(self.shift, Shift::Down | Shift::Up) && dice.below(3) == 0;
        let foot = if is_reversible || self.symmetry != Symmetry::Mirror { top } else { foot };
        let waist = dice.pick(&self.waists).filter(|_| dice.below(2) == 0).unwrap_or(PLAIN);
        // Whole rows between the motifs keep the shape in one piece, and each motif legible.
        let has_room = match waist.height {
            0 => top.height + foot.height + 2 <= height,
            _ => top.height.max(foot.height) + waist.height < height.div_ceil(2),
        };
        let sketch = has_room.then(|| self.cut(frame, [top, waist, foot]))?;
        let gaps = (frame.all() & !sketch.filled()).count_ones();
        let is_bold = gaps >= FEWEST_GAPS || waist.height > 0 && gaps >= FEWEST_IN_WAIST;
        let is_even = sketch.tiles.count_ones().is_multiple_of(2);
        (is_bold && is_even && class(&sketch) == wanted && sketch.is_at_rest(self.shift))
            .then_some(sketch)
    }

    fn cut(&self, frame: Frame, [top, waist, foot]: [Part; 3]) -> Sketch {
        let whole = |of: fn(&Part) -> Cells| {
            let left = of(&top) | frame.centred(of(&waist), &waist);
            let cells = match self.symmetry {
                Symmetry::Mirror => frame.doubled(left | frame.flipped(of(&foot))),
                Symmetry::Lean => left | frame.flipped(left),
                Symmetry::Turn => left | frame.mirrored(frame.flipped(left)),
            };
            let faces_right = matches!(self.shift, Shift::Left | Shift::ShearX);
            if faces_right { frame.mirrored(cells) } else { cells }
        };
        let (gaps, stones) = (whole(|part| part.gaps), whole(|part| part.marks));
        let Frame { width, height } = frame;
        Sketch { width, height, tiles: frame.all() & !gaps & !stones, stones, ..Sketch::default() }
    }
}

/// Which of the [`CLASSES`] an outline is in. Its mirror images are in the same one.
fn class(sketch: &Sketch) -> u64 {
    let frame = Frame { width: sketch.width, height: sketch.height };
    let (upright, flipped) = (sketch.filled(), frame.flipped(sketch.filled()));
    let least = upright.min(flipped).min(frame.mirrored(upright)).min(frame.mirrored(flipped));
    // Odd, with its bits spread: 2^64 over the golden ratio.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |word: u64| (word ^ word >> 32).wrapping_mul(SPREAD);
    (mix(mix(mix(least as u64) ^ (least >> 64) as u64)) >> 32) % CLASSES
}
