//! The endless levels never change, and keep their promises.

use std::{collections::HashSet, sync::LazyLock};

use lianliankan_levels::{
    Level, grade,
    journey::{DRAWN_LEVELS, LAST_LEVEL, LEVELS_PER_CHAPTER},
};
use lianliankan_rules::{Board, Cell, Dice, Face, Recipe, Shape, Shift};

use crate::{describe, fingerprint, level};

/// Levels 145 to 1,144.
static THOUSAND: LazyLock<Vec<Level>> =
    LazyLock::new(|| (DRAWN_LEVELS + 1..).take(1000).map(level).collect());

/// The rows, with `o` for the cells whose symbols pass the test.
fn mask(board: &Board, test: fn(char) -> bool) -> Vec<String> {
    let row = |row: &String| row.chars().map(|it| if test(it) { 'o' } else { '.' }).collect();
    board.rows().iter().map(row).collect()
}

fn assert_sound(Level { number, deal, .. }: &Level) {
    let board = &deal.board;
    assert!(board.is_cleared_by(&deal.line, deal.shift), "level {number}");
    assert!(board.width() <= 8 && board.height() <= 12 && board.tile_count() >= 40);
    assert!(board.legal_pairs().len() >= 4, "level {number}");
    assert!(board.tiles().all(|(_, tile)| usize::from(tile.face.0) < Face::DEALT));
    let keys = board.tiles().filter(|(_, tile)| Some(tile.face) == board.key()).count();
    assert_eq!(keys, 2 * board.gates().count().min(1), "level {number}");

    // A shape that was not at rest would have lost its symmetry in the deal.
    let (right, bottom) = (board.width() as i8 - 1, board.height() as i8 - 1);
    let tiles: HashSet<_> = board.tiles().map(|(cell, _)| cell).collect();
    let is_symmetrical = |&(mirror, flip): &(bool, bool)| {
        tiles.iter().all(|&Cell { x, y }| {
            let (x, y) = (if mirror { right - x } else { x }, if flip { bottom - y } else { y });
            tiles.contains(&Cell::new(x, y))
        })
    };
    assert!([(true, false), (false, true), (true, true)].iter().any(is_symmetrical), "{board}");
}

#[test]
fn a_thousand_levels_keep_their_boards_and_aims() {
    let aims: f32 = THOUSAND.iter().map(|level| level.difficulty).sum();
    let boards = fingerprint(THOUSAND.iter().map(|level| level.deal.clone()));
    assert_eq!((boards, aims), (1_284_971_825, 45_084.0));
    assert_eq!(
        describe(&THOUSAND[0].deal),
        "out-x IY....Gl/NGR..ZcK/meI..lnc/KRcmJURe/n#EVEJ#V/IZOZUOGY/G#KYVZ#N/EYENROIU/NmnmKJle/\
         ce....lJ/VU....On"
    );
}

#[test]
fn far_levels_keep_theirs() {
    let far = [10_000, 65_536, 1_000_000, 123_456_789, LAST_LEVEL].map(level);
    far.iter().for_each(assert_sound);
    assert_eq!(fingerprint(far.into_iter().map(|level| level.deal)), 3_485_894_815);
}

#[test]
fn each_is_symmetrical_and_has_a_proof() {
    THOUSAND.iter().for_each(assert_sound);
}

#[test]
#[ignore = "a sweep for before a release"]
fn so_is_any_other() {
    let mut dice = Dice::new(0);
    for _ in 0..5000 {
        assert_sound(&level(LAST_LEVEL - dice.below(LAST_LEVEL - DRAWN_LEVELS)));
    }
}

#[test]
fn each_is_at_rest() {
    for Level { number, deal, .. } in THOUSAND.iter().step_by(3) {
        let shape = Shape::of(&deal.board);
        let recipe = Recipe { shape, shift: deal.shift, ..Recipe::new(1, 1) };
        assert_eq!(Shape::of(&recipe.deal(0).unwrap().board), recipe.shape, "level {number}");
    }
}

#[test]
fn no_shape_comes_back_within_a_hundred_levels() {
    let drawn: Vec<_> = (DRAWN_LEVELS - 99..=DRAWN_LEVELS).map(level).collect();
    let levels: Vec<_> = drawn.iter().chain(&*THOUSAND).collect();
    for test in [|symbol| symbol != '.', char::is_alphanumeric] {
        let masks: Vec<_> = levels.iter().map(|level| mask(&level.deal.board, test)).collect();
        for (window, level) in masks.windows(101).zip(&levels[100..]) {
            assert!(!window[..100].contains(&window[100]), "level {}", level.number);
        }
    }
}

#[test]
fn every_shift_and_obstacle_is_common() {
    let count = |test: &dyn Fn(&Level) -> bool| THOUSAND.iter().filter(|it| test(it)).count();
    for shift in Shift::ALL {
        assert!((20..200).contains(&count(&|level| level.deal.shift == shift)), "{shift}");
    }
    let obstacles: [fn(&Board) -> usize; 3] =
        [|it| it.stones().count(), |it| it.ice().count(), |it| it.gates().count()];
    for obstacle in obstacles {
        let levels = count(&|level| obstacle(&level.deal.board) > 0);
        assert!((200..600).contains(&levels), "{levels}");
    }
}

/// How hard the levels of the first chapters prove to be, in games that did not pick them.
fn measured(chapters: usize, games: usize) -> Vec<[f32; LEVELS_PER_CHAPTER]> {
    let measure = |Level { deal, .. }: &Level| grade(&deal.board, deal.shift, games, 77).difficulty;
    let chapters = THOUSAND.as_chunks().0.iter().take(chapters);
    chapters.map(|levels: &[Level; _]| levels.each_ref().map(measure)).collect()
}

/// The mean difficulty at each run of `step` places in a chapter.
fn profile(chapters: &[[f32; LEVELS_PER_CHAPTER]], step: usize) -> Vec<f32> {
    let sum = |at| chapters.iter().flat_map(|levels| &levels[at..at + step]).sum::<f32>();
    (0..LEVELS_PER_CHAPTER)
        .step_by(step)
        .map(|at| sum(at) / (chapters.len() * step) as f32)
        .collect()
}

fn climbs_twice(profile: &[f32]) -> bool {
    let (first, second) = profile.split_at(profile.len() / 2);
    first.is_sorted() && second.is_sorted() && second[0] < first[first.len() - 1]
}

/// A level can miss its aim by more than one step of the climb, so these are taken a few together.
#[test]
fn each_chapter_climbs_twice_with_a_breather_between() {
    let chapters = measured(12, 100);
    for chapter in chapters.chunks(1) {
        assert!(climbs_twice(&profile(chapter, 3)), "{chapter:?}");
    }
    assert!(climbs_twice(&profile(&chapters, 2)), "{:?}", profile(&chapters, 2));
    let places = profile(&chapters, 1);
    assert!(places[6] < places[5] - 10.0, "{places:?}");
}

#[test]
#[ignore = "a sweep for before a release"]
fn over_many_chapters_each_step_of_both_climbs_shows() {
    let places = profile(&measured(usize::MAX, 100), 1);
    assert!(climbs_twice(&places) && places[6] < places[5] - 10.0, "{places:?}");
}

#[test]
fn most_of_a_sample_lie_near_their_aims() {
    // So few games add an error of their own. `forge endless` has the real figure.
    let is_near = |Level { deal, difficulty, .. }: &&Level| {
        (grade(&deal.board, deal.shift, 100, 0).difficulty - difficulty).abs() <= 8.0
    };
    let near = THOUSAND.iter().step_by(25).filter(is_near).count();
    assert!(near >= 32, "{near} of 40");
}
