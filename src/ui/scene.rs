//! Which landscape a screen has. It follows the Journey's chapters.

use lianliankan_art::ALL_SCENES;
use lianliankan_career::BoardSource;
use lianliankan_levels::journey::chapter_of;

use crate::state::{GameState, Screen};

pub(crate) fn scene(state: &GameState) -> u8 {
    let scene = match (state.top_screen(), state.showing().map(|(round, _)| round.source())) {
        (Screen::Map { chapter }, _) => chapter,
        (_, Some(BoardSource::Level(level))) => chapter_of(level),
        (_, Some(BoardSource::Stage { stage, .. })) => stage * 2 + 1,
        (_, Some(BoardSource::Day(day) | BoardSource::OtherDay(day))) => {
            day.unsigned_abs() as usize
        }
        (_, Some(BoardSource::Free { board, .. })) => board.seed as usize,
        _ => chapter_of(state.career().progress().next_level()),
    };
    (scene % usize::from(ALL_SCENES)) as u8
}
