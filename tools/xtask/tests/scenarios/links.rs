//! Links and shared text that reach a game in play. One at launch is in `first_launch.rs`.

use lianliankan_levels::FreeBoard;

use crate::phone::{Phone, TINY, fresh_folder};
use crate::player::{await_button, reach_screen, take_hint};

/// The number of a small board, and its rows.
pub fn free_board(seed: u32) -> (u64, Vec<String>) {
    let board = FreeBoard { size: 0, seed, ..FreeBoard::default() };
    (board.number(), board.deal().board.rows())
}

/// Waits until the board takes taps.
pub fn reach_board(phone: &mut Phone, rows: &[String]) {
    phone.until("the link's board is dealt", |phone| phone.board().rows() == rows);
    reach_screen(phone, "play");
    phone.obey("settle");
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn links_and_shared_text_open_their_boards_once() {
    let folder = fresh_folder("links");
    let [first, second, third] = [1, 2, 3].map(free_board);
    let mut phone = Phone::launch(&folder, TINY);
    take_hint(&mut phone);

    // As from the other half of a split screen.
    phone.obey("blur");
    phone.obey("settle");
    phone.obey(&format!("view lianliankan://open#board={}", first.0));
    reach_board(&mut phone, &first.1);
    phone.screenshot("1-linked");

    phone.obey("home");
    phone.obey(&format!(
        "send 连连看 🀄 try this\thttps://example.org/#board={}&from=chat",
        second.0
    ));
    reach_board(&mut phone, &second.1);
    take_hint(&mut phone);
    let played = phone.board().rows();

    phone.obey("home");
    phone.obey(&format!("view-from-recents lianliankan://open#board={}", third.0));
    phone.obey("settle");
    assert_eq!(phone.latest("play screen"), Some("play"));
    assert_eq!(phone.board().rows(), played);

    phone.obey("send Nothing to play here");
    reach_screen(&mut phone, "bad-link");
    await_button(&mut phone, "home");
    phone.obey("home");
    phone.destroy();

    let mut phone = Phone::launch(&folder, TINY);
    phone.obey("settle");
    assert_eq!(phone.latest("play screen"), Some("play"));
    assert_eq!(phone.board().rows(), played);
    phone.kill();
}
