//! Which landscape a screen has. It follows the Journey's chapters.

use lianliankan_art::SCENES;
use lianliankan_career::Origin;
use lianliankan_levels::journey::LEVELS_PER_CHAPTER;

use crate::table::{Screen, Table};

pub fn scene(table: &Table) -> u8 {
    let chapter = |level: usize| (level - 1) / LEVELS_PER_CHAPTER;
    let scene = match (table.screen(), table.showing().map(|(round, _)| round.origin())) {
        (Screen::Map { chapter }, _) => chapter,
        (_, Some(Origin::Level(level))) => chapter(level),
        (_, Some(Origin::Stage { stage, .. })) => stage * 2 + 1,
        (_, Some(Origin::Day(day))) => day.unsigned_abs() as usize,
        (_, Some(Origin::Free { board, .. })) => board.seed as usize,
        _ => chapter(table.career().progress().frontier()),
    };
    (scene % usize::from(SCENES)) as u8
}
