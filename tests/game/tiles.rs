//! Choosing and joining tiles.

use std::time::Duration;

use bevy::prelude::*;
use lianliankan::board::Link;
use lianliankan::state::Screen;
use lianliankan::text::Phrase;
use lianliankan::ui::Art;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::BoardSource;
use lianliankan_rules::{Cell, Game, Recipe, Shift};
use tempfile::TempDir;

use rig::log::logged;
use rig::{FRAME, Rig};

const BOARD: &str = "ABCA/EDCB/EFDF";

#[test]
fn the_first_launch_opens_on_level_one_with_the_hint_in_view() {
    let mut rig = Rig::first_launch();
    assert_eq!((rig.screen(), rig.round().source), (Screen::Play, BoardSource::Level(1)));
    assert!(rig.board().tile_count() >= 24);
    assert_eq!((rig.round().game.shift(), rig.round().clock.left()), (Shift::None, None));
    assert!(rig.button("hint").unwrap().contains(rig.layout().hint));
    rig.settle();
    rig.assert_sprites_match_board();
}

#[test]
fn a_tapped_tile_grows_and_comes_to_the_front_until_it_is_tapped_again() {
    let mut rig = Rig::with_board(BOARD, Shift::None);
    rig.tap_cell(1, 1);
    assert!(rig.sprite(1, 1).scale.x > 1.0, "it grows in the frame of the tap");
    rig.settle();
    assert_eq!(rig.sprite(1, 1).scale.xy(), Vec2::splat(1.2));
    for (cell, _) in rig.board().tiles().filter(|(cell, _)| *cell != Cell::new(1, 1)) {
        assert!(rig.sprite(cell.x, cell.y).translation.z < rig.sprite(1, 1).translation.z);
    }
    rig.tap_cell(1, 1);
    rig.settle();
    assert_eq!((rig.selected(), rig.sprite(1, 1).scale.x), (None, 1.0));
}

#[test]
fn a_different_face_becomes_the_selection_and_says_so() {
    let mut rig = Rig::with_board(BOARD, Shift::None);
    rig.tap_cell(0, 0);
    rig.tap_cell(1, 0);
    assert_eq!((rig.selected(), rig.rows()), (Some(Cell::new(1, 0)), BOARD.into()));
    assert_eq!(rig.notice(), Some(Phrase::DifferentFaces));
    rig.settle();
    rig.assert_sprites_match_board();
}

#[test]
fn a_blocked_pair_marks_what_is_in_the_way() {
    let mut rig = Rig::with_board("###.../A#ABB./###...", Shift::None);
    rig.tap_cell(0, 1);
    rig.tap_cell(2, 1);
    assert_eq!((rig.selected(), rig.notice()), (Some(Cell::new(2, 1)), Some(Phrase::Blocked)));
    let art = rig.all::<Art>();
    let crosses = art.iter().filter(|(_, art)| art.picture() == Picture::Icon(Icon::Close));
    let place = |sign: &EntityRef| sign.get::<ChildOf>().unwrap().parent();
    let places: Vec<_> = crosses
        .map(|(sign, _)| rig.app.world().get::<Transform>(place(sign)).unwrap().translation.xy())
        .collect();
    assert_eq!(places, [rig.centre(1, 1) * Vec2::new(1.0, -1.0)]);
}

#[test]
fn each_shape_of_path_is_drawn_along_its_cells() {
    for (rows, path) in [
        ("AABB", vec![(0, 0), (1, 0)]),
        ("A..A/BB..", vec![(0, 0), (3, 0)]),
        ("A../BBA", vec![(0, 0), (2, 0), (2, 1)]),
        ("A.B/C.B/C.A", vec![(0, 0), (1, 0), (1, 2), (2, 2)]),
        ("CDDC/ABBA/E..E", vec![(0, 2), (3, 2)]),
        ("ABBA/CDDC", vec![(0, 0), (0, -1), (3, -1), (3, 0)]),
        ("CA/DB/DB/CA", vec![(1, 0), (2, 0), (2, 3), (1, 3)]),
    ] {
        let mut rig = Rig::with_board(rows, Shift::None);
        let tiles = rig.board().tile_count();
        for (x, y) in [path[0], path[path.len() - 1]] {
            rig.tap_cell(x, y);
        }
        assert_eq!(rig.board().tile_count(), tiles - 2, "{rows}");
        let points: Vec<_> = path.iter().map(|&(x, y)| rig.centre(x, y)).collect();
        assert_eq!(rig.all::<Link>()[0].1.points, points, "{rows}");
    }
}

#[test]
fn the_line_is_seen_for_a_fifth_of_a_second() {
    let mut rig = Rig::with_board(BOARD, Shift::None);
    rig.tap_cell(2, 0);
    rig.tap_cell(2, 1);
    rig.pass(Duration::from_millis(180), FRAME);
    assert_eq!(rig.all::<Link>().len(), 1);
    rig.pass(Duration::from_millis(50), FRAME);
    assert_eq!(rig.all::<Link>().len(), 0);
}

#[test]
fn tiles_are_seen_to_slide_under_every_shift() {
    for shift in Shift::ALL.into_iter().filter(|shift| *shift != Shift::None) {
        let deal = Recipe { shift, ..Recipe::new(4, 6) }.deal(1).unwrap();
        let mut rig = Rig::launch(Some(Game::from_deal(deal, 1)), TempDir::new().unwrap());
        rig.settle();
        let mut slides = 0;
        while rig.screen() == Screen::Play {
            let before = rig.board().clone();
            rig.join(rig.good_pair());
            for (to, tile) in rig.board().tiles() {
                let from = before.cell_of(tile.id).unwrap();
                let drawn = rig.sprite(to.x, to.y).translation.xy() * Vec2::new(1.0, -1.0);
                assert_eq!(drawn, rig.centre(from.x, from.y), "{shift}: a tile jumped");
                slides += usize::from(from != to);
            }
            rig.settle();
            rig.assert_sprites_match_board();
        }
        assert!(slides > 0, "{shift}");
    }
}

#[test]
fn the_trace_tells_a_script_where_to_tap_and_what_happened() {
    let mut lines = logged(|| {
        let mut rig = Rig::with_board("ABB/.A.", Shift::None);
        rig.resize(UVec2::new(360, 640), 2.0);
        rig.frame();
        // The centres that the second layout line gives.
        for (column, row) in [(1.0, 0.0), (2.0, 0.0), (0.0, 0.0), (1.0, 1.0)] {
            rig.tap(Vec2::new(191.0 + 168.0 * column, 534.0 + 194.0 * row));
        }
    });
    lines.retain(|line| !line.starts_with("play button"));
    assert_eq!(
        lines,
        [
            "play board shift=none ABB/.A.",
            "play screen play",
            "play layout hint=344,793 origin=106,366 pitch=89,103",
            "play layout hint=634,1182 origin=191,534 pitch=168,194",
            "play board shift=none A../.A.",
            "play board shift=none .../...",
            "play won",
            "play screen result",
        ]
    );
}
