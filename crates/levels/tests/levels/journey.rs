//! Every level is sound, and the curve is as the docs say.

use std::{collections::HashSet, sync::LazyLock};

use lianliankan_levels::{
    Grade, Level, grade,
    journey::{self, DRAWN_LEVELS, LAST_LEVEL, LEVELS_PER_CHAPTER},
};
use lianliankan_rules::{Face, Game, Recipe, Shape, Shift};

use crate::{attempt, drawn};

/// The top of the first climb, where Moon Peak ends. Ice and gates come after it.
const SUMMIT: usize = 120;

/// Each drawn level with a fresh grade: the forge never uses this seed.
static GRADED: LazyLock<Vec<(Level, Grade)>> = LazyLock::new(|| {
    let graded = |level: Level| {
        let is_an_end = level.number <= 15 || (SUMMIT - 14..=SUMMIT).contains(&level.number);
        let games = if is_an_end { 400 } else { 120 };
        let grade = grade(&level.deal.board, level.deal.shift, games, 77);
        (level, grade)
    };
    drawn().map(graded).collect()
});

fn chapters() -> Vec<Vec<Level>> {
    let levels: Vec<_> = drawn().collect();
    levels.chunks(LEVELS_PER_CHAPTER).map(<[_]>::to_vec).collect()
}

#[test]
fn levels_are_numbered_from_one_in_whole_chapters() {
    assert!(drawn().map(|level| level.number).eq(1..=DRAWN_LEVELS));
    assert_eq!([0, LAST_LEVEL + 1, usize::MAX].map(journey::level), [None, None, None]);
    assert_eq!([1, 12, 13, SUMMIT].map(journey::chapter_of), [0, 0, 1, 9]);
    let last = journey::chapter_of(LAST_LEVEL);
    assert_eq!([0, 12].map(journey::levels_of), [1..=12, 145..=156]);
    assert_eq!(journey::levels_of(last), LAST_LEVEL - 11..=LAST_LEVEL);
    assert!(journey::levels_of(last + 1).is_empty() && journey::levels_of(usize::MAX).is_empty());
}

#[test]
fn only_drawn_levels_have_names() {
    assert_eq!([1, 133].map(journey::name), [Some("Welcome"), Some("Garden Door")]);
    assert!(
        (1..=DRAWN_LEVELS).all(|number| journey::name(number).is_some_and(|it| !it.is_empty()))
    );
    assert_eq!([0, DRAWN_LEVELS + 1, usize::MAX].map(journey::name), [None; 3]);
}

#[test]
fn careless_play_finishes_every_level_with_few_shuffles() {
    for level in drawn() {
        let shuffles: usize = (0..20).map(|seed| attempt(&level.deal, seed).shuffles).sum();
        assert!(shuffles <= 2 * 20, "level {}: {shuffles}", level.number);
    }
}

#[test]
fn snow_valley_has_ice_and_palace_gate_has_gates() {
    for Level { number, deal, .. } in drawn() {
        assert_eq!(deal.board.has_obstacles(), number > SUMMIT, "level {number}");
        assert_eq!(deal.board.gates().count() > 0, number > SUMMIT + 12, "level {number}");
    }
}

#[test]
fn each_proof_replays_and_the_hint_needs_no_shuffle() {
    for Level { number, deal, .. } in drawn() {
        assert!(deal.board.is_cleared_by(&deal.line, deal.shift), "level {number}");
        // Without the proof, as from `--board`, the hint has to find a line of its own.
        let unproved = Game::new(deal.board.clone(), deal.shift, 0).unwrap();
        for mut game in [Game::from_deal(deal, 0), unproved] {
            if let Some(request) = game.search_needed() {
                game.learn(request.run());
            }
            while let Some([a, b]) = game.hint() {
                game.play(a, b).unwrap();
            }
            assert!(game.board().is_cleared(), "level {number}");
        }
    }
}

#[test]
fn each_board_is_at_rest() {
    for Level { number, deal, .. } in drawn() {
        // The dealer lets a shape settle.
        let shape = Shape::of(&deal.board);
        let recipe = Recipe { shape, shift: deal.shift, ..Recipe::new(1, 1) };
        assert_eq!(Shape::of(&recipe.deal(0).unwrap().board), recipe.shape, "level {number}");
    }
}

#[test]
fn each_board_fits_a_phone_and_has_a_shape_of_its_own() {
    let mut seen = HashSet::new();
    for Level { number, deal, .. } in drawn() {
        let (board, rows) = (&deal.board, deal.board.rows());
        let (width, height) = (board.width(), board.height());
        assert!(width <= 8 && (width..=12).contains(&height), "level {number}");
        let column = |x: usize| rows.iter().map(|row| &row[x..=x]).collect::<String>();
        let edges = [rows[0].clone(), rows[height - 1].clone(), column(0), column(width - 1)];
        assert!(edges.iter().all(|edge| edge.chars().any(|cell| cell != '.')), "level {number}");
        assert!(board.tiles().all(|(_, tile)| usize::from(tile.face.0) < Face::DEALT));
        assert!(seen.insert(Shape::of(board)), "level {number}");
    }
}

#[test]
fn each_chapter_has_its_shifts() {
    let shifts = chapters().into_iter().map(|levels| {
        let used = |shift: &Shift| levels.iter().any(|level| level.deal.shift == *shift);
        Shift::ALL.into_iter().filter(used).map(Shift::name).collect::<Vec<_>>().join(" ")
    });
    let expected = [
        "none",
        "none",
        "none",
        "down up",
        "left right",
        "in-x in-y",
        "out-x out-y",
        "shear-x shear-y",
        "in out",
        "none down up left right in-x out-x in-y shear-y in out",
        "none down up left in-x in-y in",
        "none down right in-x out-x shear-y",
    ];
    assert_eq!(shifts.collect::<Vec<_>>(), expected);
}

#[test]
fn the_first_fifteen_seldom_dead_end_and_the_fifteen_up_to_moon_peak_mostly_do() {
    for (level, grade) in &GRADED[..15] {
        assert!(grade.dead_ends < 0.1, "level {}: {grade:?}", level.number);
    }
    for (level, grade) in &GRADED[SUMMIT - 15..SUMMIT] {
        assert!(grade.dead_ends > 0.5, "level {}: {grade:?}", level.number);
    }
}

#[test]
fn no_level_is_cruel() {
    for (level, grade) in &*GRADED {
        let humane = grade.dead_ends < 0.88 && grade.pairs_on_offer > 3.5;
        assert!(humane, "level {}: {grade:?}", level.number);
        assert!(level.deal.board.legal_pairs().len() >= 4, "level {}", level.number);
    }
}

#[test]
fn stored_difficulties_match_the_model() {
    let mut bias = 0.0;
    for (level, grade) in &*GRADED {
        // About four standard errors of 120 games, nearly all of it from the dead ends.
        let tolerance = 1.5 + 18.0 * (grade.dead_ends * (1.0 - grade.dead_ends)).sqrt();
        let error = level.difficulty - grade.difficulty;
        assert!(error.abs() < tolerance, "level {} is off by {error}", level.number);
        bias += error / DRAWN_LEVELS as f32;
    }
    assert!(bias.abs() < 0.6, "{bias}");
}

#[test]
fn difficulty_rises_but_for_lessons_and_one_breather_a_chapter() {
    let mut previous_sum = 0.0;
    for (chapter, levels) in chapters().into_iter().enumerate() {
        // Each lesson starts a new climb. A point is about the error of a stored difficulty.
        let climbs = levels.chunk_by(|_, next| journey::lesson(next.number).is_none());
        let steps = climbs.flat_map(|climb| climb.windows(2));
        let drops = steps.map(|step| (step[1].number, step[0].difficulty - step[1].difficulty));
        let breathers: Vec<_> = drops.filter(|&(_, drop)| drop > 1.0).collect();
        assert_eq!(breathers.len(), usize::from(chapter > 0), "{breathers:?}");
        assert!(breathers.iter().all(|&(_, drop)| drop > 4.0), "{breathers:?}");
        let sum: f32 = levels.iter().map(|level| level.difficulty).sum();
        // The chapters that teach ice and gates start again from the foot.
        assert!(sum > previous_sum || levels[0].number == SUMMIT + 1, "chapter {chapter}");
        previous_sum = sum;
    }
}
