//! The words of each of the Journey's lands.

use lianliankan_levels::journey::DRAWN_CHAPTERS;

use super::Phrase::{self, *};

pub(super) struct Land {
    pub name: Phrase,
    pub about: Phrase,
    /// The names of its levels.
    pub shapes: Phrase,
}

const LANDS: [[Phrase; 3]; DRAWN_CHAPTERS] = [
    [TeaGarden, AboutTeaGarden, ShapesTeaGarden],
    [BambooGrove, AboutBambooGrove, ShapesBambooGrove],
    [StoneForest, AboutStoneForest, ShapesStoneForest],
    [Waterfall, AboutWaterfall, ShapesWaterfall],
    [LongRiver, AboutLongRiver, ShapesLongRiver],
    [LotusPond, AboutLotusPond, ShapesLotusPond],
    [SingingDunes, AboutSingingDunes, ShapesSingingDunes],
    [RiceTerraces, AboutRiceTerraces, ShapesRiceTerraces],
    [LanternTown, AboutLanternTown, ShapesLanternTown],
    [MoonPeak, AboutMoonPeak, ShapesMoonPeak],
    [SnowValley, AboutSnowValley, ShapesSnowValley],
    [PalaceGate, AboutPalaceGate, ShapesPalaceGate],
];

pub(super) fn of(chapter: usize) -> Land {
    let [name, about, shapes] = LANDS[chapter % DRAWN_CHAPTERS];
    // A land comes round again for its scenery, but with any of the ideas.
    Land { name, about: if chapter < DRAWN_CHAPTERS { about } else { AboutEndless }, shapes }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_chapter_promises_no_one_idea() {
        assert_eq!(
            [11, 12, 23].map(|it| of(it).about),
            [AboutPalaceGate, AboutEndless, AboutEndless]
        );
    }
}
