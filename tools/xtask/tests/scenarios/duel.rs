//! Two players with their fingers on one screen.

use lianliankan_duel::Side;
use lianliankan_rules::{Board, Shift};

use crate::phone::{Phone, fresh_folder, point};
use crate::player::{await_button, press};
use crate::saves::{await_save, resume};

const SIDES: [&str; 2] = ["side=1", "side=2"];

/// What follows `marker` in a side's newest line.
fn latest<'a>(phone: &'a Phone, marker: &str, side: usize) -> Vec<&'a str> {
    let mut lines = phone.log.iter().rev().filter(|line| line.trim().ends_with(SIDES[side]));
    lines.find_map(|line| Some(line.split_once(marker)?.1)).unwrap().split_whitespace().collect()
}

fn board(phone: &Phone, side: usize) -> Board {
    latest(phone, "play board", side)[1].parse().unwrap()
}

fn rows(phone: &Phone) -> [Vec<String>; 2] {
    [0, 1].map(|side| board(phone, side).rows())
}

/// `hint`, `origin` and `pitch`.
fn layout(phone: &Phone, side: usize) -> [[i32; 2]; 3] {
    let parts = latest(phone, "play layout", side);
    [0, 1, 2].map(|index| point(parts[index].split_once('=').unwrap().1))
}

/// Where to tap for pairs that can be cleared one after the other, and the board that they leave.
fn plan(phone: &Phone, side: usize, pairs: usize) -> (Vec<[i32; 2]>, Board) {
    let (mut board, [_, [left, top], [across, down]]) = (board(phone, side), layout(phone, side));
    let (is_turned, width) = (phone.latest("play turned") == Some("on"), board.width() as i32);
    let cells =
        (0..pairs).flat_map(|_| board.play(board.legal_pairs()[0], Shift::None).unwrap().ends());
    let places = cells.map(|cell| {
        let [x, y] = [cell.x, cell.y].map(i32::from);
        let [column, row] = if is_turned { [y, width - 1 - x] } else { [x, y] };
        [left + across * column, top + down * row]
    });
    (places.collect(), board)
}

/// The players' fingers land by turns, all between two frames, and none may be lost.
fn clear_at_once(phone: &mut Phone, pairs: [usize; 2]) {
    let [(first, left), (second, right)] = [0, 1].map(|side| plan(phone, side, pairs[side]));
    let taps = (0..6).flat_map(|index| [first.get(index), second.get(index)]).flatten();
    phone.obey(&format!("tap{}", String::from_iter(taps.map(|[x, y]| format!(" {x} {y}")))));
    phone.until("every pair goes", |phone| rows(phone) == [left.rows(), right.rows()]);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn two_players_lose_no_tap_to_a_palm_a_rotation_or_a_kill() {
    let folder = fresh_folder("duel");
    let mut phone = Phone::launch(&folder, "--size 270x480 --density 120");
    let way =
        [("pause", "pause"), ("home", "home"), ("versus", "versus"), ("two-players", "versus")];
    for (button, screen) in way.into_iter().chain([("start", "play")]) {
        press(&mut phone, button, screen);
    }
    await_button(&mut phone, "pause");
    phone.screenshot("1-face-to-face");
    assert_eq!(rows(&phone)[0], rows(&phone)[1]);

    // Between the second player's board and the screen's edge.
    let [x, y] = [4, layout(&phone, 1)[1][1]];
    phone.obey(&format!("down {x} {y} 0"));
    phone.obey(&format!("move {} {y} 0", x + 1));
    clear_at_once(&mut phone, [2, 1]);
    phone.obey(&format!("up {x} {y} 0"));

    let (before, upright) = (rows(&phone), layout(&phone, 0));
    phone.obey("resize 480 270");
    phone.until("the boards move", |phone| layout(phone, 0) != upright);
    phone.screenshot("2-side-by-side");
    assert_eq!(rows(&phone), before);
    clear_at_once(&mut phone, [1, 2]);

    let before = rows(&phone);
    await_save(&mut phone, "the moves are saved", |career| {
        let duel = career.open_match().unwrap().duel();
        Side::ALL.map(|side| duel.board(side).rows()) == before
    });
    phone.kill();

    let mut phone = Phone::start(&folder, "--size 270x480 --density 120 --graphics gl");
    resume(&mut phone);
    phone.screenshot("3-relaunched");
    assert_eq!(rows(&phone), before);
    clear_at_once(&mut phone, [1, 1]);
    phone.kill();
}
