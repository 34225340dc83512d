//! Help that leaves the move to the player. All of it is aid.

use lianliankan::internals::{Link, Overlay, Screen, TileSprite};
use lianliankan_career::Aid;
use lianliankan_rules::{Cell, Shift};

use bevy::prelude::*;

use crate::rig::Rig;

fn wearing(rig: &Rig, kind: Overlay) -> Vec<Cell> {
    let overlays = rig.all::<Overlay>().into_iter().filter(|(_, overlay)| **overlay == kind);
    let tiles = overlays.map(|(it, _)| it.get::<ChildOf>().unwrap().parent());
    let mut cells: Vec<_> =
        tiles.map(|it| rig.app.world().get::<TileSprite>(it).unwrap().cell).collect();
    cells.sort();
    cells
}

#[test]
fn the_eye_shows_the_pair_that_the_bulb_would_take_and_costs_one_hint() {
    let mut rig = Rig::playing("daily start");
    let (mut pair, before) = (rig.good_pair(), rig.board().tile_count());
    pair.sort();
    rig.tap(rig.button("show").unwrap().center());
    assert_eq!(rig.all::<Link>().len(), 1);
    rig.press("show");
    assert_eq!((wearing(&rig, Overlay::Shown), rig.board().tile_count()), (pair.into(), before));
    assert_eq!(rig.round().aid(), Some(Aid::ShownPair));

    rig.tap_hint();
    assert!(
        pair.iter().all(|cell| rig.board().tile_at(*cell).is_none())
            || rig.round().game.shift() != Shift::None
    );
    assert_eq!((rig.round().hints, rig.board().tile_count()), (1, before - 2));
    assert_eq!(wearing(&rig, Overlay::Shown), []);
}

#[test]
fn a_shuffle_can_be_asked_for_and_undone_and_is_no_dead_end() {
    let mut rig = Rig::playing("daily start");
    rig.make_moves(1);
    let before = rig.rows();
    rig.press_all("pause shuffle");
    assert!(rig.screen() == Screen::Play && rig.rows() != before && rig.button("rewind").is_none());
    assert_eq!(rig.round().aid(), Some(Aid::Shuffle));
    rig.assert_sprites_match_board();
    rig.press("undo");
    assert_eq!(rig.rows(), before);
}

#[test]
fn equal_tiles_light_up_only_with_the_setting() {
    let mut rig = Rig::with_board("ABA/BAA", Shift::None);
    rig.tap_cell(0, 0);
    assert_eq!(wearing(&rig, Overlay::Equal), []);
    rig.press_all("pause settings equal back continue");
    rig.tap_cell(0, 0);
    let mut equal = [(2, 0), (1, 1), (2, 1)].map(|(x, y)| Cell::new(x, y));
    equal.sort();
    assert_eq!(
        (wearing(&rig, Overlay::Equal), rig.round().aid()),
        (equal.into(), Some(Aid::EqualTiles))
    );
    rig.tap_cell(0, 0);
    assert_eq!(wearing(&rig, Overlay::Equal), []);
}
