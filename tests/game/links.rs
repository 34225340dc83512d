//! Links to boards, and sharing them.

use bevy::prelude::*;
use lianliankan::platform::SystemEvent;
use lianliankan::state::{BadLink, Screen};
use lianliankan_career::BoardSource;
use lianliankan_levels::FreeBoard;
use lianliankan_save::CodeError;

use rig::{Rig, SECOND, TODAY};

fn board(seed: u32) -> (BoardSource, String) {
    let board = FreeBoard { seed, ..default() };
    (BoardSource::Free(board), format!("board={}", board.number()))
}

fn opened_by(link: &str) -> Rig {
    let mut rig = Rig::first_launch();
    rig.hear(SystemEvent::Link(link.into()));
    rig
}

fn share(rig: &mut Rig) -> String {
    rig.shared_by("share").lines().next().unwrap().into()
}

#[test]
fn a_link_plays_its_board_and_takes_it_up_again_where_it_stood() {
    for (source, link) in [board(5), (BoardSource::Day(TODAY - 1), "daily=2026-12-24".into())] {
        let mut rig = opened_by(&link);
        assert_eq!((rig.screen(), rig.round().source), (Screen::Play, source));
        rig.make_moves(1);
        let rows = rig.rows();
        rig.press_all("pause home settings");
        rig.hear(SystemEvent::Link(link));
        assert_eq!((rig.screen(), rig.rows()), (Screen::Play, rows));
    }
}

#[test]
fn a_link_asks_before_a_game_is_lost() {
    let ((first, first_link), (second, second_link)) = (board(5), board(6));
    let mut rig = opened_by(&first_link);
    rig.make_moves(1);
    let rows = rig.rows();
    rig.hear(SystemEvent::Link(second_link.clone()));
    rig.press_all("keep continue");
    assert_eq!((rig.round().source, rig.rows()), (first, rows));
    rig.hear(SystemEvent::Link(second_link));
    rig.press("confirm");
    assert_eq!((rig.screen(), rig.round().source), (Screen::Play, second));
}

#[test]
fn a_bad_link_says_why_and_costs_nothing() {
    let mut rig = opened_by(&board(5).1);
    rig.make_moves(1);
    let rows = rig.rows();
    for (link, why, title) in [
        ("board=12", BadLink::Text(CodeError::Damaged), "cut short or mistyped"),
        ("daily=2026-12-27", BadLink::FutureDay, "still to come"),
    ] {
        rig.hear(SystemEvent::Link(link.into()));
        assert!(rig.screen() == Screen::BadLink(why) && rig.mentions(title));
        rig.press_all("home continue");
        assert_eq!((rig.screen(), rig.rows()), (Screen::Play, rows.clone()));
    }
}

#[test]
fn a_board_with_a_link_is_shared_from_the_pause_and_the_result() {
    let link = board(5).1;
    let mut rig = opened_by(&link);
    rig.press("pause");
    let digits: String = share(&mut rig).matches(char::is_numeric).collect();
    assert_eq!(format!("board={digits}"), link);

    rig.hear(SystemEvent::Link("daily=2026-12-25".into()));
    rig.win_by_hints();
    assert_eq!(share(&mut rig), "Lianliankan · Daily · Dec 25");

    let mut rig = Rig::first_launch();
    rig.settle();
    rig.press("pause");
    assert_eq!(rig.button("share"), None);
}

#[test]
fn the_button_says_whether_it_copied_until_the_screen_changes() {
    let mut rig = opened_by(&board(5).1);
    rig.press_all("pause share");
    for (copied, words) in [(false, "Not copied"), (true, "Copied")] {
        rig.hear(SystemEvent::Copied(copied));
        assert!(rig.shows(words) && !rig.shows("Share"));
    }
    rig.press_all("continue pause");
    assert!(rig.shows("Share"));
}

#[test]
fn a_browser_is_told_just_how_many_steps_lead_home() {
    for (presses, steps) in [("", 0), ("continue", 2), ("continue pause settings credits", 3)] {
        let mut rig = Rig::playing(presses);
        for left in (1..=steps).rev() {
            assert_eq!(rig.state().back_steps(), left);
            rig.hear(SystemEvent::Back);
        }
        assert_eq!((rig.screen(), rig.state().back_steps()), (Screen::Home, 0));
    }
}

#[test]
fn a_friend_s_tomorrow_opens_and_earns_its_stars() {
    let mut rig = opened_by("daily=2026-12-26");
    rig.win_by_hand();
    assert_eq!(rig.career().progress.day_stars(TODAY + 1).count, 3);
}

#[test]
fn a_timed_board_waits_until_the_player_is_ready_and_leaves_their_choices() {
    let mut rig = Rig::playing("free easy options timed");
    let choices = rig.career().choices;
    rig.follow(&board(5).1);
    rig.pass(15 * SECOND, SECOND);
    assert!(matches!(rig.screen(), Screen::Invitation(_)));
    rig.press("start");
    assert!(rig.round().is_timed() && rig.round().clock.played < SECOND);
    assert_eq!((rig.round().source, rig.career().choices), (board(5).0, choices));
}

#[test]
fn a_number_that_is_pasted_among_other_words_opens_its_board() {
    let mut rig = Rig::playing("free");
    rig.hear(SystemEvent::Pasted(Some("Beat 2:10! No. ３９５ 200 010".into())));
    assert!(rig.screen() == Screen::Play && rig.shows("No. 395\u{a0}200\u{a0}010"));
}
