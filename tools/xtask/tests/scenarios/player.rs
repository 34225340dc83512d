//! What a player does, each step waiting until the game has answered.

use crate::phone::{Phone, point};

/// A peak level below this is not heard.
pub const QUIET: f32 = 0.01;

/// Where a cell of the board is drawn.
pub fn centre(phone: &Phone, [x, y]: [i32; 2]) -> [i32; 2] {
    let ([left, top], [across, down]) = (phone.layout("origin"), phone.layout("pitch"));
    let is_turned = phone.latest("play turned") == Some("on");
    let [column, row] = if is_turned { [y, phone.board().width() as i32 - 1 - x] } else { [x, y] };
    [left + across * column, top + down * row]
}

pub fn clear_pair(phone: &mut Phone) {
    let board = phone.board();
    for cell in board.legal_pairs()[0] {
        phone.tap(centre(phone, [cell.x.into(), cell.y.into()]));
    }
    phone.until("the pair goes", |phone| phone.board().tile_count() == board.tile_count() - 2);
}

pub fn clear_pair_audibly(phone: &mut Phone) {
    // Let earlier sounds die away, and forget them.
    phone.until("it is quiet", |phone| phone.listen().1 < QUIET);
    clear_pair(phone);
    phone.until("the clear is heard", |phone| {
        let (streams, peak) = phone.listen();
        assert!(streams <= 1 && peak <= 0.9, "{streams} streams, peaking at {peak}");
        peak >= 0.1
    });
}

pub fn reach_screen(phone: &mut Phone, name: &str) {
    phone.until(&format!("{name} shows"), |phone| phone.latest("play screen") == Some(name));
}

/// Waits until a button of this screen takes taps, which is when the trace names it.
pub fn await_button(phone: &mut Phone, name: &str) -> [i32; 2] {
    let marker = format!("play button {name}=");
    let place = |phone: &Phone| {
        let mut lines = phone.log.iter().rev().take_while(|line| !line.contains("play screen"));
        lines.find_map(|line| Some(point(line.split_once(&marker)?.1)))
    };
    phone.until(&format!("{name} takes taps"), |phone| place(phone).is_some());
    place(phone).unwrap()
}

/// Taps a button, and reaches a screen.
pub fn press(phone: &mut Phone, button: &str, screen: &str) {
    let place = await_button(phone, button);
    phone.tap(place);
    reach_screen(phone, screen);
}

/// From a board, paused or not.
pub fn open_settings(phone: &mut Phone) {
    phone.until("a screen shows", |phone| phone.latest("play screen").is_some());
    if phone.latest("play screen") == Some("play") {
        press(phone, "pause", "pause");
    }
    press(phone, "settings", "settings");
}

pub fn take_hint(phone: &mut Phone) {
    let before = phone.board().tile_count();
    phone.tap(phone.layout("hint"));
    phone.until("the hint's pair goes", |phone| phone.board().tile_count() == before - 2);
}

/// As fast as a finger could: no tap may be lost.
pub fn win_by_hints(phone: &mut Phone) {
    for _ in 0..phone.board().tile_count() / 2 {
        phone.tap(phone.layout("hint"));
    }
    phone.until("the board is won", |phone| phone.latest("play won").is_some());
    reach_screen(phone, "result");
}
