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
    Land { name, about, shapes }
}
