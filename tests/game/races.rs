//! Racing a friend's ghost, and one's own.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lianliankan::hud::GhostMark;
use lianliankan::pacing::Tempo;
use lianliankan::platform::SystemEvent;
use lianliankan::state::{Facing, Screen};
use lianliankan_art::{Icon, Picture};
use lianliankan_save::link::Link;
use rig::log::logged;
use rig::{RACE, Rig, SECOND};

fn racing() -> Rig {
    let mut rig = Rig::playing("");
    rig.follow(&format!("race={}", *RACE));
    rig.pass(60 * SECOND, 60 * SECOND);
    assert!(rig.shows("0:23") && rig.shows("Panda"), "the time to beat, and whose it is");
    rig.press("start");
    rig
}

#[test]
fn a_first_visit_gets_the_rule_a_pair_to_try_and_then_a_countdown() {
    let mut rig = Rig::first_launch();
    rig.follow(&format!("race={}", *RACE));
    assert!(rig.mentions("at most two turns"));
    rig.press("try-1");
    rig.tap(rig.button("try-2").unwrap().center());
    let lines = logged(|| {
        for count in [3, 2, 1] {
            while rig.screen() != Screen::Countdown(count) {
                rig.frame_after(SECOND / 10);
            }
            assert!(
                rig.shows(&count.to_string()) && rig.state().showing().unwrap().1 == Facing::Down
            );
        }
    });
    assert!(
        !lines.iter().any(|line| line.starts_with("play board"))
            && rig.round().clock.played.is_zero()
    );
    assert!(logged(|| _ = rig.settle()).iter().any(|line| line.starts_with("play board")));
    rig.win_by_hand();
    rig.follow(&format!("race={}", *RACE));
    assert_eq!(rig.button("try-1"), None);
}

#[test]
fn the_ghost_keeps_to_its_times_and_wins_against_a_slower_player() {
    let mut rig = racing();
    let start = rig.rows();
    rig.pass(12 * SECOND, SECOND);
    let mark = rig.all::<GhostMark>()[0].0.get::<Node>().unwrap().left;
    assert_eq!((mark, rig.rows(), rig.tempo()), (percent(50), start, Tempo::Ticking));

    rig.suspend();
    let mut rig = rig.relaunch();
    rig.settle();
    assert_eq!((rig.screen(), rig.button("watch")), (Screen::Pause, None));
    rig.press("continue");
    rig.pass(20 * SECOND, SECOND);
    rig.win_by_hand();
    let margin = rig.round().race_result().unwrap().margin.unwrap();
    assert!(
        rig.shows("Your friend wins") && rig.shows(&format!("By {:.1} s", margin.as_secs_f32()))
    );
    assert!(rig.shows("Panda") && rig.shows("You won 0, lost 1"));
    rig.press("again");
    rig.win_by_hand();
    assert!(rig.shows("Second try") && rig.shows("You won 0, lost 1"));
}

#[test]
fn after_the_race_the_ghost_s_moves_can_be_watched_and_change_nothing() {
    let mut rig = racing();
    rig.win_by_hints();
    let career = rig.career().clone();
    let tiles = |rig: &Rig| rig.state().showing().unwrap().0.game.board().tile_count();
    rig.tap(rig.button("watch").unwrap().center());
    rig.catch_up();
    assert_eq!((rig.screen(), tiles(&rig)), (Screen::Replay, 24));
    rig.pass(3 * SECOND, SECOND);
    assert_eq!(tiles(&rig), 18);
    rig.suspend();
    rig.resume_after(SECOND);
    rig.settle();
    assert_eq!((tiles(&rig), rig.tempo()), (0, Tempo::Still));
    rig.press("result");
    assert_eq!((rig.screen(), rig.career()), (Screen::Result, &career));
}

#[test]
fn two_friends_race_on_a_daily_and_both_keep_the_score() {
    let (mut sender, mut friend) = (Rig::playing("daily start"), Rig::playing("continue"));
    sender.name("Fox");
    sender.frame_after(300 * SECOND);
    sender.win_by_hand();
    sender.press_all("home daily");
    let message = sender.shared_by("share");

    friend.name("Crab");
    friend.make_moves(1);
    friend.press_all("pause home free");
    friend.hear(SystemEvent::Pasted(Some(format!("> {}", message.to_lowercase()))));
    friend.press("start");
    friend.win_by_hand();
    let stars = friend.pictures().into_iter().filter(|it| *it == Picture::Icon(Icon::Star)).count();
    assert!(friend.shows("You win!") && friend.shows("Day streak") && stars >= 3);
    let reply = friend.shared_by("share");
    assert!(reply.contains("I beat Fox! (1–0)"), "{reply}");

    sender.follow(&reply);
    assert!(
        sender.shows("Crab")
            && sender.shows("Your friend beat your time.")
            && sender.shows("You won 0, lost 1")
    );
}

#[test]
fn only_a_clean_win_is_shared_as_a_race_and_it_still_can_be_from_home() {
    let is_race = |text: String| matches!(Link::find(&text), Ok(Link::Race(_)));
    let mut rig = Rig::playing("free easy options timed start");
    rig.win_by_hints();
    assert!(!is_race(rig.shared_by("share")));
    rig.press("again");
    rig.win_by_hand();
    rig.press_all("home free");
    assert!(is_race(rig.shared_by("share")));
    rig.press_all("race-best start");
    rig.pass(3_000 * SECOND, 100 * SECOND);
    assert!(rig.screen() == Screen::Play && rig.round().ghost.is_some(), "no hidden limit ends it");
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
        rig.hear(SystemEvent::Pasted(text));
        assert!(rig.mentions(words), "{words}");
        rig.press("close");
        assert_eq!((rig.screen(), rig.career()), (Screen::Free, &career));
    }
}

#[test]
fn a_nickname_is_typed_erased_and_pasted_and_its_letters_are_no_shortcuts() {
    let mut rig = Rig::playing("settings nickname");
    let name = |rig: &Rig| rig.career().nickname.as_ref().map(ToString::to_string);
    "Hen 7x".chars().for_each(|letter| rig.key(Key::Character(letter.to_string().into())));
    rig.key(Key::Backspace);
    assert_eq!((rig.screen(), name(&rig)), (Screen::Nickname, Some("Hen 7".into())));
    rig.hear(SystemEvent::Pasted(Some("\u{202e}<b>小明 and more".into())));
    assert_eq!(name(&rig).as_deref(), Some("Hen 7<b>小明"));
    rig.press("close");
    rig.key(Key::Character("x".into()));
    assert_eq!(name(&rig.relaunch()).as_deref(), Some("Hen 7<b>小明"));
}
