//! The untimed levels: drawn ones from the files in `assets/levels`, and then endless ones.

use std::ops::RangeInclusive;

use lianliankan_rules::Deal;

use crate::{
    Idea, Lesson, Tutorial,
    card::{self, Card},
    endless,
};

/// How many chapters [`levels`] has. [`any_level`] goes on from there.
pub const CHAPTERS: usize = 10;
/// How many levels each chapter has.
pub const LEVELS_PER_CHAPTER: usize = 12;
/// How many [`levels`] there are.
pub const LEVELS: usize = CHAPTERS * LEVELS_PER_CHAPTER;
/// The level whose lesson is the hint.
pub const HINT_LESSON: usize = 4;
/// How many chapters are drawn, and have names.
pub const DRAWN_CHAPTERS: usize = 12;
/// How many levels are drawn. The rest come from their numbers.
pub const DRAWN_LEVELS: usize = DRAWN_CHAPTERS * LEVELS_PER_CHAPTER;
/// The last level of all: the end of the last chapter whose numbers have nine digits.
pub const LAST_LEVEL: usize = 999_999_996;

/// The lessons that a [`Card`] cannot name, and their levels.
const LATER_LESSONS: [(usize, Idea); 2] = [(121, Idea::Ice), (133, Idea::Gates)];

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

/// One board of the Journey.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// From 1.
    pub number: usize,
    /// From 0.
    pub chapter: usize,
    /// The board, its shift and its proof.
    pub deal: Deal,
    /// Its [`Grade::difficulty`](crate::Grade::difficulty): as measured if the level is drawn, and
    /// otherwise as aimed for.
    pub difficulty: f32,
    /// What it teaches, if that is a [`Topic`](crate::Topic). [`tutorial`] knows every lesson.
    pub lesson: Option<Lesson>,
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

/// The level with this number, from 1 to [`LEVELS`].
pub fn level(number: usize) -> Option<Level> {
    (number <= LEVELS).then(|| any_level(number))?
}

/// The first [`LEVELS`] levels in order.
pub fn levels() -> impl Iterator<Item = Level> {
    (1..=LEVELS).filter_map(level)
}

/// The level with this number, from 1 to [`LAST_LEVEL`]. It is the same in every release.
///
/// ```
/// # use lianliankan_levels::journey::any_level;
/// let deal = any_level(1_000_000).unwrap().deal;
/// assert!(deal.board.is_cleared_by(&deal.line, deal.shift));
/// ```
pub fn any_level(number: usize) -> Option<Level> {
    let chapter = chapter_of(number);
    if (DRAWN_LEVELS + 1..=LAST_LEVEL).contains(&number) {
        let (deal, aim) = endless::level(number);
        return Some(Level { number, chapter, deal, difficulty: aim as f32, lesson: None });
    }
    let Card { board, shift, proof, difficulty, lesson, .. } = card(number)?;
    let lesson = lesson.map(|topic| Lesson {
        topic,
        pair: proof.first().copied().filter(|_| topic.shows_a_pair()),
    });
    let deal = Deal { board, shift, line: proof };
    Some(Level { number, chapter, deal, difficulty: difficulty?, lesson })
}

/// What the level with this number teaches.
pub fn tutorial(number: usize) -> Option<Tutorial> {
    let Card { lesson, proof, .. } = card(number)?;
    let later = LATER_LESSONS.into_iter().find(|&(level, _)| level == number);
    let idea = lesson.map(Idea::from).or(later.map(|(_, idea)| idea))?;
    Some(Tutorial { idea, pair: proof.first().copied().filter(|_| idea.shows_a_pair()) })
}

fn card(number: usize) -> Option<Card> {
    let index = number.checked_sub(1)? % LEVELS_PER_CHAPTER;
    card::split(FILES.get(chapter_of(number))?).get(index)?.parse().ok()
}

/// The card of each drawn level.
pub(crate) fn cards() -> impl Iterator<Item = Card> {
    FILES.into_iter().flat_map(card::split).filter_map(|text| text.parse().ok())
}
