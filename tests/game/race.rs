//! Racing a friend's ghost, and one's own.

use bevy::prelude::*;
use lianliankan::internals::{GhostMark, News, Request, Screen, Tempo};
use lianliankan_career::race::Race;

use crate::rig::{RACE, Rig, SECOND};

fn racing() -> Rig {
    let mut rig = Rig::playing("");
    rig.hear(News::Link(format!("race={}", *RACE)));
    rig.pass(60 * SECOND, 60 * SECOND);
    assert!(rig.shows("0:23"), "the time to beat");
    rig.press("start");
    rig
}

fn shared(rig: &mut Rig) -> String {
    let mut cursor = rig.get::<Messages<Request>>().get_cursor_current();
    rig.tap(rig.button("share").unwrap().center());
    let Some(Request::Share(text)) = cursor.read(rig.get::<Messages<Request>>()).next() else {
        panic!()
    };
    text.to_string()
}

#[test]
fn the_ghost_keeps_to_its_times_and_wins_against_a_slower_player() {
    let mut rig = racing();
    let start = rig.rows();
    rig.pass(12 * SECOND, SECOND);
    let mark = rig.all::<GhostMark>()[0].0.get::<Node>().unwrap().left;
    assert_eq!((mark, rig.rows(), rig.tempo()), (percent(50), start, Tempo::Ticking));

    let mut rig = {
        rig.suspend();
        rig.relaunch()
    };
    rig.settle();
    assert_eq!((rig.screen(), rig.button("watch")), (Screen::Pause, None));
    rig.press("continue");
    rig.pass(20 * SECOND, SECOND);
    rig.win_by_hand();
    let margin = rig.round().race_result().unwrap().margin.unwrap();
    assert!(rig.shows("The ghost wins") && rig.shows(&format!("By {:.1} s", margin.as_secs_f32())));
}

#[test]
fn after_the_race_the_ghost_s_moves_can_be_watched_and_change_nothing() {
    let mut rig = racing();
    rig.win_by_hints();
    assert!(rig.shows("You win!") && rig.shows("You raced with aid"));
    let career = rig.career().clone();
    let tiles = |rig: &Rig| rig.state().showing().unwrap().0.game.board().tile_count();
    rig.tap(rig.button("watch").unwrap().center());
    assert_eq!((rig.screen(), tiles(&rig)), (Screen::Replay, 24));
    rig.pass(3 * SECOND, SECOND);
    assert_eq!(tiles(&rig), 18);
    rig.settle();
    assert_eq!((tiles(&rig), rig.tempo()), (0, Tempo::Still));
    rig.press("result");
    assert_eq!((rig.screen(), rig.career()), (Screen::Result, &career));
    rig.press("again");
    assert!(rig.round().ghost.as_ref().is_some() && tiles(&rig) == 24);
}

#[test]
fn a_replay_that_is_left_for_another_app_still_shows_the_ghost_s_board() {
    let mut rig = racing();
    rig.win_by_hints();
    rig.tap(rig.button("watch").unwrap().center());
    rig.pass(SECOND * 4 / 5, SECOND / 10);
    rig.suspend();
    assert_eq!((rig.screen(), rig.board().tile_count()), (Screen::Replay, 0));
    rig.assert_sprites_match_board();
}

#[test]
fn an_unaided_win_is_shared_as_a_race_that_a_friend_can_paste_and_the_player_can_run() {
    let mut rig = Rig::playing("daily start");
    let start = rig.rows();
    rig.win_by_hand();
    let message = shared(&mut rig);
    assert!(message.contains("Can you beat me?"));

    let mut friend = Rig::playing("free");
    friend.hear(News::Pasted(Some(format!("> {}", message.to_lowercase()))));
    friend.press("start");
    assert_eq!(friend.rows(), start);
    friend.win_by_hints();
    assert!(Race::find(&shared(&mut friend)).is_err(), "an aided win is no race");

    rig.press("race-best");
    assert!(rig.rows() == start && rig.round().ghost.as_ref().unwrap().is_own());
}

#[test]
fn a_bad_code_says_why_and_changes_nothing() {
    let mut rig = Rig::playing("free");
    let career = rig.career().clone();
    for (text, words) in [
        (None, "cannot be read"),
        (Some("Hello".into()), "First copy"),
        (Some(RACE[..RACE.len() - 5].into()), "cut short"),
        (Some(RACE.repeat(1_000)), "over 16 KB"),
    ] {
        rig.hear(News::Pasted(text));
        assert!(rig.all::<Text>().iter().any(|(_, text)| text.contains(words)), "{words}");
        rig.press("close");
        assert_eq!((rig.screen(), rig.career()), (Screen::Free, &career));
    }
}
