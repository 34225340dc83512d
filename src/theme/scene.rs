//! Which landscape a screen has. It follows the Journey's chapters.

use lianliankan_art::SCENES;
use lianliankan_career::Origin;
use lianliankan_levels::journey::chapter_of;

use crate::table::{Screen, Table};

pub fn scene(table: &Table) -> u8 {
    let scene = match (table.screen(), table.showing().map(|(round, _)| round.origin())) {
        (Screen::Map { chapter }, _) => chapter,
        (_, Some(Origin::Level(level))) => chapter_of(level),
        (_, Some(Origin::Stage { stage, .. })) => stage * 2 + 1,
        (_, Some(Origin::Day(day))) => day.unsigned_abs() as usize,
        (_, Some(Origin::Free { board, .. })) => board.seed as usize,
        _ => chapter_of(table.career().progress().frontier()),
    };
    (scene % usize::from(SCENES)) as u8
}
