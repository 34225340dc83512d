//! What a chapter's postcard shows: which land, when, in what weather, and who is there.

use crate::SCENES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

/// In the order of a land's visits, which puts unlike hours together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hour {
    Noon,
    Sunset,
    Night,
    Dawn,
    Afternoon,
    Dusk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weather {
    Fair,
    /// Snow in winter.
    Rain,
    /// It carries petals or leaves.
    Wind,
    /// An aurora after dark.
    Rainbow,
    Mist,
}

use {Hour::*, Season::*, Weather::*};

const SEASONS: [Season; 4] = [Spring, Summer, Autumn, Winter];
const HOURS: [Hour; 6] = [Noon, Sunset, Night, Dawn, Afternoon, Dusk];
const WEATHERS: [Weather; 5] = [Fair, Rain, Wind, Rainbow, Mist];

// These are ids in `art/postcards/things.svg`.
const GUESTS: [&str; 9] =
    ["picker", "panda", "crane", "deer", "lady", "buffalo", "rabbit", "fox", "cat"];
const LANDMARKS: [&str; 3] = ["pavilion", "pagoda", "cottage"];
const BOATS: [&str; 3] = ["junk", "raft", "dragon-boat"];
/// By day, and after dark.
const FLYERS: [[&str; 2]; 4] = [
    ["geese", "sky-lanterns"],
    ["cranes", "cranes"],
    ["kites", "fireworks"],
    ["balloons", "comet"],
];

/// A land as it is first seen. The numbers are places in the lists above.
struct Land {
    drawing: &'static str,
    when: (Season, Hour, Weather),
    guest: u32,
    landmark: u32,
    boat: u32,
    flyers: u32,
    /// Where the last pieces lie.
    subject: (i32, i32),
}

#[rustfmt::skip]
const LANDS: [Land; SCENES as usize] = [
    Land { drawing: "tea-garden", when: (Spring, Noon, Wind), guest: 0, landmark: 0, boat: 0, flyers: 0, subject: (420, 290) },
    Land { drawing: "bamboo-grove", when: (Summer, Afternoon, Fair), guest: 1, landmark: 2, boat: 0, flyers: 0, subject: (380, 270) },
    Land { drawing: "stone-forest", when: (Autumn, Dawn, Mist), guest: 2, landmark: 0, boat: 0, flyers: 1, subject: (400, 130) },
    Land { drawing: "waterfall", when: (Summer, Noon, Rainbow), guest: 3, landmark: 0, boat: 1, flyers: 0, subject: (400, 270) },
    Land { drawing: "long-river", when: (Summer, Sunset, Fair), guest: 2, landmark: 1, boat: 0, flyers: 0, subject: (380, 260) },
    Land { drawing: "lotus-pond", when: (Summer, Dawn, Fair), guest: 4, landmark: 1, boat: 1, flyers: 0, subject: (430, 270) },
    Land { drawing: "singing-dunes", when: (Autumn, Afternoon, Fair), guest: 7, landmark: 1, boat: 0, flyers: 3, subject: (390, 250) },
    Land { drawing: "rice-terraces", when: (Autumn, Noon, Fair), guest: 5, landmark: 2, boat: 0, flyers: 1, subject: (430, 290) },
    Land { drawing: "lantern-town", when: (Spring, Dusk, Fair), guest: 4, landmark: 1, boat: 2, flyers: 0, subject: (300, 270) },
    Land { drawing: "moon-peak", when: (Autumn, Night, Fair), guest: 6, landmark: 1, boat: 0, flyers: 1, subject: (370, 140) },
    Land { drawing: "snow-valley", when: (Winter, Dawn, Rain), guest: 7, landmark: 2, boat: 0, flyers: 0, subject: (410, 290) },
    Land { drawing: "palace-gate", when: (Spring, Noon, Fair), guest: 8, landmark: 0, boat: 0, flyers: 2, subject: (300, 190) },
];

#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub chapter: u32,
    pub season: Season,
    pub hour: Hour,
    pub weather: Weather,
}

impl Visit {
    /// The lists turn like wheels of different sizes, so a visit shares nothing with the last.
    pub fn of(chapter: u32) -> Self {
        let ((season, hour, weather), round) = (land(chapter).when, round(chapter));
        Self {
            chapter,
            season: turn(SEASONS, season as u32 + round),
            // Four seasons and six hours would meet again after twelve rounds, with half unpaired.
            hour: turn(HOURS, hour as u32 + round + round / 12),
            // Each land has its own stride, or it would rain in most of them at once.
            weather: turn(WEATHERS, weather as u32 + round * (1 + chapter % 4)),
        }
    }

    pub fn by_day(self) -> Self {
        Self { hour: Noon, weather: Fair, ..self }
    }

    pub fn is_dark(&self) -> bool {
        matches!(self.hour, Dusk | Night)
    }

    pub fn is_mirrored(&self) -> bool {
        (round(self.chapter) + round(self.chapter) / 4) % 2 == 1
    }

    pub fn drawing(&self) -> &'static str {
        land(self.chapter).drawing
    }

    pub fn subject(&self) -> (i32, i32) {
        let (x, y) = land(self.chapter).subject;
        (if self.is_mirrored() { super::WIDTH - x } else { x }, y)
    }

    /// Each part that a drawing leaves open, and the thing that plays it.
    pub fn cast(&self) -> [(&'static str, &'static str); 6] {
        let (land, round) = (land(self.chapter), round(self.chapter));
        let dark = usize::from(self.is_dark());
        [
            ("guest", turn(GUESTS, land.guest + round * 2)),
            ("landmark", turn(LANDMARKS, land.landmark + round)),
            ("boat", turn(BOATS, land.boat + round + round / 3)),
            ("flyers", turn(FLYERS, land.flyers + round + round / 4)[dark]),
            ("sprig", ["blossom", "leaves", "maple", "plum"][self.season as usize]),
            ("orb", ["sun", "moon"][dark]),
        ]
    }
}

fn land(chapter: u32) -> &'static Land {
    &LANDS[chapter as usize % LANDS.len()]
}

/// How many times the Journey has been to this chapter's land before.
fn round(chapter: u32) -> u32 {
    chapter / u32::from(SCENES)
}

fn turn<T: Copy, const N: usize>(wheel: [T; N], steps: u32) -> T {
    wheel[steps as usize % N]
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_visit_shares_nothing_with_the_last() {
        for chapter in (0..5_000).chain(83_333_000..83_333_333) {
            let [last, next] = [chapter, chapter + 12].map(Visit::of);
            assert_eq!(last.drawing(), next.drawing());
            assert!(last.season != next.season && last.hour != next.hour, "{chapter}");
            assert_ne!(last.weather, next.weather, "{chapter}");
            // The guest, the landmark and the boat.
            assert!((0..3).all(|part| last.cast()[part] != next.cast()[part]), "{chapter}");
        }
    }

    #[test]
    fn a_land_is_seen_at_every_hour_of_every_season_before_any_twice() {
        for land in 0..12 {
            let visits = (0..24).map(|round| Visit::of(land + 12 * round));
            let times: HashSet<_> = visits.map(|visit| (visit.season, visit.hour)).collect();
            assert_eq!(times.len(), 24);
        }
    }
}
