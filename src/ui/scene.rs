//! Which landscape a screen has. It follows the Journey's chapters.

use lianliankan_art::SCENES;
use lianliankan_career::BoardSource;
use lianliankan_levels::journey::chapter_of;

use crate::state::{GameState, Screen};

pub(crate) fn scene(state: &GameState) -> u8 {
    let scene = match (
        state.top_screen(),
        state.tables().next().and(state.career().round()).map(|round| round.source),
    ) {
        (Screen::Map { chapter } | Screen::Postcard { chapter }, _) => chapter,
        _ if let Some(game) = state.current_match() => {
            (game.setup().seed % u64::from(SCENES)) as usize
        }
        (_, Some(BoardSource::Level(level))) => chapter_of(level),
        (_, Some(BoardSource::Stage { stage, .. })) => stage * 2 + 1,
        (_, Some(BoardSource::Day(day))) => day.unsigned_abs() as usize,
        (_, Some(BoardSource::Free(board))) => board.seed as usize,
        (_, Some(BoardSource::Puzzle(number))) => number as usize / 5,
        _ => chapter_of(state.career().progress.next_level()),
    };
    (scene % usize::from(SCENES)) as u8
}
