//! How near the endless levels come to their aims, and what they hold.

use lianliankan_levels::{
    Grade, Level, grade,
    journey::{self, DRAWN_LEVELS},
};
use lianliankan_rules::{Board, Shift};

use crate::report::{mean, percent};

const COUNT: usize = 1000;

pub fn print(games: usize) {
    let levels = (DRAWN_LEVELS + 1..).filter_map(journey::level).take(COUNT);
    let graded = |level: Level| (grade(&level.deal.board, level.deal.shift, games, 0), level);
    let levels: Vec<_> = levels.map(graded).collect();
    println!("| Levels | Count | Tiles | Dead ends | Aim | Difficulty | Within 4 | Within 8 |");
    println!("|---|---|---|---|---|---|---|---|");
    let row = |name: &str, test: &dyn Fn(&Level) -> bool| {
        let part: Vec<_> = levels.iter().filter(|(_, level)| test(level)).collect();
        let within = |points| percent(&part, |graded| miss(graded) <= points);
        println!(
            "| {name} | {} | {:.0} | {:.0}% | {:.1} | {:.1} | {} | {} |",
            part.len(),
            mean(&part, |(_, level)| level.deal.board.tile_count() as f32),
            mean(&part, |(grade, _)| 100.0 * grade.dead_ends),
            mean(&part, |(_, level)| level.difficulty),
            mean(&part, |(grade, _)| grade.difficulty),
            within(4.0),
            within(8.0),
        );
    };
    row("All", &|_| true);
    row("Aim under 35", &|level| level.difficulty < 35.0);
    row("Aim over 55", &|level| level.difficulty > 55.0);
    let has_stones = |board: &Board| board.stones().next().is_some();
    row("No obstacle", &|Level { deal, .. }| {
        !has_stones(&deal.board) && !deal.board.has_obstacles()
    });
    row("Stones", &|level| has_stones(&level.deal.board));
    row("Ice", &|level| level.deal.board.ice().next().is_some());
    row("Gates", &|level| level.deal.board.key().is_some());
    for shift in Shift::ALL {
        row(&format!("`{shift}`"), &|level| level.deal.shift == shift);
    }
    let most = |measure: fn(&(Grade, Level)) -> f32| levels.iter().map(measure).fold(0.0, f32::max);
    println!(
        "\nThe widest miss is {:.0} points, and the most dead ends {:.0}%.",
        most(miss),
        most(|(grade, _)| 100.0 * grade.dead_ends),
    );
}

fn miss((grade, level): &(Grade, Level)) -> f32 {
    (grade.difficulty - level.difficulty).abs()
}
