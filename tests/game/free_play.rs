//! Free play, and how the modes keep their games.

use lianliankan::state::Screen;
use lianliankan_career::{BoardSource, Mode};
use lianliankan_rules::Shift;

use rig::Rig;

#[test]
fn free_play_deals_what_was_chosen_and_a_friend_gets_it_by_number() {
    let mut rig = Rig::playing("free options smaller more-copies more-stones next-shift start");
    let BoardSource::Free(board) = rig.round().source else { panic!() };
    assert_eq!((rig.board().width(), rig.board().height()), (6, 6));
    assert_eq!((rig.board().stones().count(), rig.round().game.shift()), (2, Shift::Down));

    let digits = board.number().to_string();
    let mut friend = Rig::playing("free keypad");
    digits.chars().for_each(|digit| friend.press(&format!("digit-{digit}")));
    friend.press("start");
    assert_eq!((friend.rows(), friend.round().game.shift()), (rig.rows(), Shift::Down));

    rig.win_by_hand();
    rig.press("home");
    let progress = &rig.career().progress;
    assert_eq!((progress.tally(Mode::Free).wins, progress.free_times.len()), (1, 1));
}

#[test]
fn a_mistyped_number_is_refused_in_words() {
    let number = lianliankan_levels::FreeBoard::default().number() ^ 1;
    let mut rig = Rig::playing("free keypad");
    number.to_string().chars().for_each(|digit| rig.press(&format!("digit-{digit}")));
    assert!(rig.shows("Check the digits, or type the last three"));
    assert_eq!(rig.button("start"), None);
    rig.press_all("digit-0 digit-0 digit-0");
    assert!(rig.shows("No board has that number. Check the digits"));
    assert_eq!(rig.button("start"), None);
}

#[test]
fn wide_boards_are_offered_only_where_they_fit() {
    let mut rig = Rig::playing("free options");
    let offered = |rig: &mut Rig| {
        let mut seen = false;
        while rig.button("larger").is_some() {
            rig.press("larger");
            seen |= rig.shows("18 × 8");
        }
        seen
    };
    assert!(!offered(&mut rig));
    rig.resize(bevy::math::UVec2::new(1024, 768), 2.0);
    rig.settle();
    assert!(offered(&mut rig));
}

#[test]
fn each_mode_keeps_its_own_game_and_none_is_discarded_unasked() {
    let mut rig = Rig::playing("");
    let mut boards = Vec::new();
    for way_in in ["map level-1", "classic start", "daily start", "free start", "puzzles start"] {
        rig.press_all(way_in);
        rig.make_moves(1);
        boards.push(rig.rows());
        rig.press_all("pause home");
    }
    for new_game in ["classic start", "free start"] {
        rig.press_all(new_game);
        assert!(matches!(rig.screen(), Screen::Confirm(_)), "{new_game}");
        rig.press_all("keep back");
    }
    rig.press_all("daily day-3 pause home");
    let mut rig = rig.relaunch();
    rig.settle();
    let ways_back =
        ["map level-1", "classic continue", "daily start", "free continue", "puzzles continue"];
    for (way_back, rows) in ways_back.into_iter().zip(boards) {
        rig.press_all("pause home");
        rig.press_all(way_back);
        assert_eq!(rig.rows(), rows);
    }
}

#[test]
fn easy_medium_and_hard_lead_and_grow_in_that_order() {
    let tiles = ["easy", "medium", "hard"]
        .map(|grade| Rig::playing(&format!("free {grade} start")).board().tile_count());
    assert!(tiles[0] < tiles[1] && tiles[1] < tiles[2], "{tiles:?}");
    assert_eq!(Rig::playing("free").button("more-ice"), None);
}

#[test]
fn nine_digits_say_when_more_may_follow_and_the_game_under_way_resumes_by_its_number() {
    let mut rig = Rig::playing("");
    for moves in [0, 1] {
        rig.press_all("free keypad");
        for (digits, may_go_on) in [("108737820", true), ("672", false)] {
            digits.chars().for_each(|digit| rig.press(&format!("digit-{digit}")));
            assert_eq!(rig.mentions("three more digits"), may_go_on);
        }
        rig.press("start");
        assert_eq!((rig.screen(), rig.round().game.moves_made()), (Screen::Play, moves));
        rig.make_moves(1);
        rig.press_all("pause home");
    }
}

#[test]
fn the_options_show_the_copies_that_will_be_dealt() {
    let mut rig = Rig::playing("free options fewer-copies");
    assert!(rig.shows("2"));
    rig.resize(bevy::math::UVec2::new(1024, 1024), 1.0);
    rig.settle();
    rig.press_all("larger larger larger larger");
    assert!(rig.shows("10 × 14") && !rig.shows("2"));
}
