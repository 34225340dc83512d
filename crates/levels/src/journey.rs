//! The untimed levels: drawn ones from the files in `assets/levels`, and then endless ones.

use std::{ops::RangeInclusive, sync::LazyLock};

use lianliankan_rules::Deal;

use crate::{
    Lesson,
    card::{self, Card},
    endless,
};

/// How many levels each chapter has.
pub const LEVELS_PER_CHAPTER: usize = 12;
/// How many of the first levels teach the basics.
pub const TEACHING_LEVELS: usize = 5;
/// How many chapters are drawn, and have names.
pub const DRAWN_CHAPTERS: usize = 12;
/// How many levels are drawn. The rest come from their numbers.
pub const DRAWN_LEVELS: usize = DRAWN_CHAPTERS * LEVELS_PER_CHAPTER;
/// The last level of all: the end of the last chapter whose numbers have nine digits.
pub const LAST_LEVEL: usize = 999_999_996;

const FILES: [&str; DRAWN_CHAPTERS] = [
    include_str!("../../../assets/levels/01-tea-garden.txt"),
    include_str!("../../../assets/levels/02-bamboo-grove.txt"),
    include_str!("../../../assets/levels/03-stone-forest.txt"),
    include_str!("../../../assets/levels/04-waterfall.txt"),
    include_str!("../../../assets/levels/05-long-river.txt"),
    include_str!("../../../assets/levels/06-lotus-pond.txt"),
    include_str!("../../../assets/levels/07-singing-dunes.txt"),
    include_str!("../../../assets/levels/08-rice-terraces.txt"),
    include_str!("../../../assets/levels/09-lantern-town.txt"),
    include_str!("../../../assets/levels/10-moon-peak.txt"),
    include_str!("../../../assets/levels/11-snow-valley.txt"),
    include_str!("../../../assets/levels/12-palace-gate.txt"),
];

/// The text of each drawn level's card.
static CARDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| FILES.into_iter().flat_map(card::split).collect());

/// One board of the Journey.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// From 1.
    pub number: usize,
    /// The board, its shift and its proof.
    pub deal: Deal,
    /// Its [`Grade::difficulty`](crate::Grade::difficulty): as measured if the level is drawn, and
    /// otherwise as aimed for.
    pub difficulty: f32,
}

/// The chapter, from 0, of the level with this number, from 1.
pub fn chapter_of(number: usize) -> usize {
    number.saturating_sub(1) / LEVELS_PER_CHAPTER
}

/// The numbers of the levels in a chapter, which counts from 0. Past the last, there are none.
pub fn levels_of(chapter: usize) -> RangeInclusive<usize> {
    let before = chapter.saturating_mul(LEVELS_PER_CHAPTER).min(LAST_LEVEL);
    before + 1..=LAST_LEVEL.min(before + LEVELS_PER_CHAPTER)
}

/// The level with this number, from 1 to [`LAST_LEVEL`]. It is the same in every release.
///
/// ```
/// # use lianliankan_levels::journey;
/// let deal = journey::level(1_000_000).unwrap().deal;
/// assert!(deal.board.is_cleared_by(&deal.line, deal.shift));
/// ```
pub fn level(number: usize) -> Option<Level> {
    if (DRAWN_LEVELS + 1..=LAST_LEVEL).contains(&number) {
        let (deal, aim) = endless::level(number);
        return Some(Level { number, deal, difficulty: aim as f32 });
    }
    let Card { board, shift, proof, difficulty, .. } = card(number)?;
    Some(Level { number, deal: Deal { board, shift, line: proof }, difficulty: difficulty? })
}

/// What the level with this number teaches.
pub fn lesson(number: usize) -> Option<Lesson> {
    let Card { lesson, proof, .. } = card(number)?;
    let topic = lesson?;
    Some(Lesson { topic, pair: proof.first().copied().filter(|_| topic.shows_a_pair()) })
}

/// What the shape of a drawn level shows, in English.
pub fn name(number: usize) -> Option<&'static str> {
    card::name(text(number)?)
}

pub(crate) fn card(number: usize) -> Option<Card> {
    text(number)?.parse().ok()
}

fn text(number: usize) -> Option<&'static str> {
    CARDS.get(number.checked_sub(1)?).copied()
}
