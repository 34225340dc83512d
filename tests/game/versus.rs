//! Two boards on one screen.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::*;
use lianliankan::board::{Overlay, TileSprite};
use lianliankan::state::{Screen, Side};
use lianliankan_duel::{ATTACK_RUN, ICE_WARNING, Rival};
use lianliankan_rules::Cell;
use rig::log::logged;
use rig::{FRAME, Rig, SECOND};

fn two_players() -> Rig {
    Rig::playing("versus two-players start")
}

fn tiles(rig: &Rig) -> [usize; 2] {
    Side::ALL.map(|side| rig.state().table(side).unwrap().board.tile_count())
}

/// Three pairs that can be cleared one after the other.
fn three_pairs(rig: &Rig, side: Side) -> Vec<Cell> {
    let table = rig.state().table(side).unwrap();
    let mut board = table.board.clone();
    (0..3).flat_map(|_| board.play(board.legal_pairs()[0], table.shift).unwrap().ends()).collect()
}

#[test]
fn both_have_the_same_deal_and_no_tap_of_either_is_lost_in_one_frame() {
    let mut rig = two_players();
    let [first, second] = Side::ALL.map(|side| rig.state().table(side).unwrap().board.one_line());
    assert_eq!(first, second);
    let (before, taps) = (tiles(&rig), Side::ALL.map(|side| three_pairs(&rig, side)));
    for (index, cells) in (0..).zip(taps[0].iter().zip(&taps[1])) {
        for (side, cell) in Side::ALL.into_iter().zip(<[_; 2]>::from(cells)) {
            rig.touch(2 * index + side as u64, Started, rig.layout_of(side).centre(*cell));
        }
    }
    let lines = logged(|| rig.frame());
    assert_eq!(tiles(&rig), before.map(|it| it - 6));
    assert_eq!(
        ["side=1", "side=2"].map(|side| lines.iter().filter(|it| it.ends_with(side)).count()),
        [3, 3]
    );
    rig.settle();
    rig.assert_sprites_match_board();
}

#[test]
fn a_palm_or_a_stray_tap_of_one_player_does_nothing_to_the_other() {
    let mut rig = two_players();
    let (pair, other) = (three_pairs(&rig, Side::One), rig.layout_of(Side::Two));
    let palm = [
        rig.button("pause-2").unwrap().center(),
        other.grid.center(),
        other.bottom_bar.center(),
        other.hint,
    ];
    rig.tap(rig.layout().centre(pair[0]));
    (1..).zip(palm).for_each(|(finger, at)| rig.touch(finger, Started, at));
    rig.pass(2 * SECOND, SECOND / 10);
    (1..).zip(palm).for_each(|(finger, at)| rig.touch(finger, Ended, at));
    rig.tap(other.bottom_bar.center());
    assert_eq!((rig.screen(), rig.selected()), (Screen::Duel, Some(pair[0])));
}

#[test]
fn they_sit_face_to_face_or_side_by_side_and_tiles_stay_32_points_through_a_rotation() {
    for size in [(320, 568), (360, 568), (390, 844), (1024, 768), (844, 390)].map(UVec2::from) {
        let mut rig = Rig::playing("versus two-players");
        rig.resize(size, 2.0);
        rig.settle();
        rig.press("start");
        rig.queue_pair(Side::Two);
        rig.settle();
        let before = tiles(&rig);
        for size in [size.yx(), size] {
            rig.resize(size, 2.0);
            rig.settle();
            let [first, second] = Side::ALL.map(|side| rig.layout_of(side));
            assert!(first.tile.x >= 64.0 && first.grid.intersect(second.grid).is_empty(), "{size}");
            let sprites = rig.all::<TileSprite>();
            let is_turned = |(it, _): &&(EntityRef, _)| {
                it.get::<Transform>().unwrap().rotation != Quat::IDENTITY
            };
            let turned =
                Vec::from_iter(sprites.iter().filter(is_turned).map(|(_, tile)| tile.side));
            assert_eq!(
                (turned, tiles(&rig)),
                (vec![Side::Two; if size.y > size.x { before[1] } else { 0 }], before)
            );
        }
    }
}

#[test]
fn a_run_sends_ice_that_is_announced_first_unless_attacks_are_off() {
    for (presses, attacks) in [("start", true), ("attacks start", false)] {
        let mut rig = Rig::playing(&format!("versus two-players {presses}"));
        for _ in 0..ATTACK_RUN {
            rig.queue_pair(Side::One);
            rig.frame();
        }
        let aimed_at = rig.wearing(Overlay::Frost);
        assert_eq!((!aimed_at.is_empty(), rig.wearing(Overlay::Ice)), (attacks, vec![]));
        rig.pass(ICE_WARNING + FRAME, SECOND / 2);
        assert_eq!(rig.wearing(Overlay::Ice), aimed_at);
    }
}

#[test]
fn each_hint_icon_clears_its_own_pair_and_then_waits() {
    let mut rig = two_players();
    let [all, _] = tiles(&rig);
    rig.touch(1, Started, rig.layout_of(Side::Two).hint);
    rig.pass(7 * SECOND, SECOND / 10);
    rig.tap(rig.layout().hint);
    assert_eq!(tiles(&rig), [all - 2, all - 2]);
    rig.pass(2 * SECOND, SECOND / 10);
    assert_eq!(tiles(&rig), [all - 2, all - 4]);
}

#[test]
fn at_a_desktop_one_plays_by_mouse_and_the_other_by_keys() {
    let mut rig = two_players();
    let ([all, _], pair) = (tiles(&rig), three_pairs(&rig, Side::One));
    rig.key(Key::ArrowDown);
    rig.click(rig.layout().centre(pair[0]));
    rig.key(Key::Enter);
    assert!(rig.state().tables().all(|table| table.selected.is_some()));
    rig.click(rig.layout().centre(pair[1]));
    rig.key(Key::Character("h".into()));
    assert_eq!(tiles(&rig), [all - 2; 2]);
}

#[test]
fn a_duel_pauses_for_both_and_survives_a_kill() {
    let mut rig = Rig::playing("versus rival-8 start");
    rig.pass(10 * SECOND, SECOND);
    rig.queue_pair(Side::One);
    rig.frame();
    rig.focus(false);
    rig.pass(600 * SECOND, 100 * SECOND);
    let (before, game) = (tiles(&rig), rig.career().versus.clone());
    assert!(rig.screen() == Screen::Pause && before[1] < before[0]);
    let mut rig = rig.relaunch();
    rig.settle();
    assert_eq!((rig.screen(), &rig.career().versus), (Screen::Pause, &game));
    rig.press_all("home continue");
    assert_eq!((rig.screen(), tiles(&rig)[0]), (Screen::Duel, before[0]));
}

#[test]
fn a_match_is_best_of_three_and_a_lopsided_one_suggests_a_handicap() {
    let mut rig = two_players();
    let progress = rig.career().progress.clone();
    rig.win_duel(Side::Two);
    assert!(rig.shows("Player 2 wins!") && rig.button("again").is_none());
    rig.press("next");
    rig.win_duel(Side::Two);
    assert!(rig.shows("Fewer tiles for Player 1"));
    rig.press("handicap");
    assert!(tiles(&rig)[0] < tiles(&rig)[1] && rig.career().progress == progress);
}

#[test]
fn a_rematch_has_the_match_s_own_handicap() {
    let mut rig = two_players();
    rig.press_all("pause home versus help-1 continue");
    for button in ["next", "again"] {
        rig.win_duel(Side::One);
        rig.press(button);
    }
    assert_eq!(tiles(&rig)[0], tiles(&rig)[1]);
}

#[test]
fn a_rival_is_labelled_and_small_takes_no_taps_and_leads_to_the_next_once_beaten() {
    let mut rig = Rig::playing("versus rival start");
    let before = tiles(&rig);
    rig.queue_pair(Side::Two);
    rig.frame();
    assert!(
        rig.shows("Computer")
            && tiles(&rig) == before
            && rig.layout().tile.x > 3.0 * rig.layout_of(Side::Two).tile.x
    );
    for _ in 0..2 {
        rig.win_duel(Side::One);
        rig.press("next");
    }
    assert_eq!(rig.state().in_match().unwrap().setup().rival, Some(Rival(1)));
    assert!(rig.saved().progress.rivals_beaten.contains(&Rival(0)));
}
