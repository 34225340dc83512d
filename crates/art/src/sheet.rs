//! The baked pictures. A sheet holds one a line: its name, a tab and its SVG.

use std::fmt::Debug;

pub struct Sheet(&'static str);

pub const BACKDROPS: Sheet = Sheet(include_str!("../../../assets/pictures/backdrops.tsv"));
pub const CHARACTERS: Sheet = Sheet(include_str!("../../../assets/pictures/characters.tsv"));
pub const DRAWINGS: Sheet = Sheet(include_str!("../../../assets/pictures/drawings.tsv"));
pub const EMOJI: Sheet = Sheet(include_str!("../../../assets/pictures/faces.tsv"));
pub const ICONS: Sheet = Sheet(include_str!("../../../assets/pictures/icons.tsv"));
pub const INDICES: Sheet = Sheet(include_str!("../../../assets/pictures/indices.tsv"));
pub const MAHJONG: Sheet = Sheet(include_str!("../../../assets/pictures/mahjong.tsv"));
pub const POSTCARDS: Sheet = Sheet(include_str!("../../../assets/pictures/postcards.tsv"));
pub const SHIFTS: Sheet = Sheet(include_str!("../../../assets/pictures/shifts.tsv"));

impl Sheet {
    /// Past the last picture it starts again.
    pub fn nth(&self, index: u8) -> &'static str {
        self.pictures().cycle().nth(index.into()).expect("no sheet is empty").1
    }

    /// The picture named after an enum's variant.
    pub fn of(&self, variant: impl Debug) -> &'static str {
        self.find(variant).expect("each variant is baked")
    }

    pub fn named(&self, name: &str) -> &'static str {
        self.of(format_args!("{name}"))
    }

    pub fn find(&self, variant: impl Debug) -> Option<&'static str> {
        let wanted = format!("{variant:?}");
        self.pictures().find(|(name, _)| *name == wanted).map(|(_, svg)| svg)
    }

    fn pictures(&self) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        self.0.lines().filter_map(|line| line.split_once('\t'))
    }
}
