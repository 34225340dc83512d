//! Writes assets/puzzles.txt: the teaching puzzles, and then a spare for each grade.

use anyhow::{Context, Result};
use lianliankan_coach::Position;
use lianliankan_puzzles::{GRADES, Idea, Kind, LAST, TEACHING, built, idea_of, rating_of};
use lianliankan_rules::{Dice, Shift};

use super::ideas::teaches;

/// Sizes, each with how many of its cells hold no tile. They have from 8 to 18 tiles.
const FRAMES: [((usize, usize), usize); 7] =
    [((3, 4), 4), ((3, 4), 2), ((4, 4), 6), ((4, 4), 4), ((4, 4), 2), ((4, 5), 4), ((4, 5), 2)];
/// After this many climbs, a puzzle may be one size larger.
const PATIENCE: usize = 150;
const CLIMBS: usize = 5000;
/// More first moves than this would hide the idea.
const MOST_MOVES: usize = 4;

pub fn choose() -> Result<String> {
    let mut chosen = Vec::new();
    for number in 1..=TEACHING {
        let position = teaching(number, &chosen);
        chosen.push(position.with_context(|| format!("no board teaches puzzle {number}"))?);
    }
    // Each grade's spare is what a number past the last would get, so that no other number has it.
    let first = (LAST + 1..).find(|number| (number - TEACHING - 1).is_multiple_of(GRADES));
    for number in (first.context("there are numbers past the last")?..).take(GRADES as usize) {
        let (board, shift) = built(number).context("a spare could not be built")?;
        chosen.push(Position { board, shift });
    }
    Ok(chosen.iter().map(|it| format!("{} {}\n", it.shift, it.board.one_line())).collect())
}

fn teaching(number: u32, earlier: &[Position]) -> Option<Position> {
    let (idea, dice) = (idea_of(number)?, &mut Dice::new(number.into()));
    let smallest = number as usize * 5 / TEACHING as usize;
    (0..CLIMBS).find_map(|climb| {
        let frame = (smallest + dice.below(2 + climb / PATIENCE)).min(FRAMES.len() - 1);
        let kind = kind(idea, FRAMES[frame], dice);
        let position = Position { board: kind.climb(rating_of(number), dice)?, shift: kind.shift };
        let is_clear = position.board.legal_pairs().len() <= MOST_MOVES;
        let is_new = !earlier.iter().any(|other| is_like(other, &position));
        (is_clear && is_new && teaches(&position, idea)).then_some(position)
    })
}

/// Whether two boards have the same size and first moves, even in a mirror.
fn is_like(a: &Position, b: &Position) -> bool {
    let moves = |position: &Position, is_mirrored: bool| {
        let last = position.board.width() as i8 - 1;
        let mut pairs = position.board.legal_pairs();
        for pair in &mut pairs {
            pair.iter_mut().filter(|_| is_mirrored).for_each(|cell| cell.x = last - cell.x);
            pair.sort();
        }
        pairs.sort();
        (last, position.board.height(), pairs)
    };
    [false, true].into_iter().any(|is_mirrored| moves(a, is_mirrored) == moves(b, false))
}

/// A board with nothing but what the idea needs.
fn kind(idea: Idea, (size, fixed): ((usize, usize), usize), dice: &mut Dice) -> Kind {
    let (tiles, some) = (size.0 * size.1 - fixed, 1 + dice.below(2));
    let fours = 1 + dice.below(tiles / 6);
    let bare = Kind { size, shift: Shift::Down, fours, stones: fixed, gaps: 0, ice: 0, gates: 0 };
    match idea {
        Idea::FourOfAKind => Kind { shift: Shift::None, fours: (tiles - 2) / 4, ..bare },
        Idea::Corridor => Kind { stones: fixed - some, gaps: some, ..bare },
        Idea::Slide => bare,
        Idea::Ice => Kind { ice: some, ..bare },
        Idea::Gates => Kind { stones: fixed - some, gates: some, ..bare },
    }
}
