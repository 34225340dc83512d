use lianliankan::text::Today;
use lianliankan_art::Picture;
use lianliankan_career::BoardSource;
use rig::{Rig, TODAY};

#[test]
fn the_daily_board_is_the_same_for_everyone_builds_a_streak_and_leaves_a_stamp() {
    let stamps =
        |rig: &Rig| rig.pictures().iter().filter(|it| matches!(it, Picture::Emoji(_))).count();
    let mut rig = Rig::playing("daily start");
    assert_eq!(rig.board(), &lianliankan_levels::daily(TODAY).board);
    rig.win_by_hand();
    assert!(rig.shows("New record!"));
    rig.press_all("home daily day-1");
    rig.win_by_hints();
    rig.press_all("home daily");
    assert_eq!((stamps(&rig), rig.career().progress.daily_streak(TODAY)), (2, 2));
    assert!(
        rig.shows("December 2026")
            && rig.button("day-24").is_some()
            && rig.button("next").is_none()
    );
    rig.press_all("back statistics");
    assert!(rig.shows("5"), "their stars");
    rig.press("back");
    assert!(rig.shows("Done for today"));
    rig.app.insert_resource(Today(TODAY + 1));
    rig.frame();
    assert!(rig.shows("A new board today"));
}

#[test]
fn each_day_keeps_its_own_game_in_any_month() {
    let mut rig = Rig::playing("daily start");
    rig.make_moves(2);
    rig.press_all("pause home daily previous day-40");
    assert_eq!(rig.round().source, BoardSource::Day(TODAY - 40));
    rig.press_all("pause home daily start");
    assert!(rig.round().game.moves_made() == 2 && rig.round().is_ranked());
}

#[test]
fn every_finish_shares_a_strip_that_gives_nothing_away() {
    let mut rig = Rig::playing("daily start");
    (0..2).for_each(|_| rig.tap_hint());
    rig.win_by_hand();
    let (message, time) =
        (rig.shared_by("share"), lianliankan::text::minutes(rig.round().clock.played));
    let [title, pace, figures, link] = Vec::from_iter(message.lines())[..] else {
        panic!("{message}")
    };
    assert_eq!(
        (title, figures),
        ("Lianliankan · Daily · Dec 25", &*format!("⏱️{time} 💡2 🔀0 🔥1"))
    );
    assert!(
        pace.chars().count() == 8
            && pace.chars().all(|it| "🟩🟨🟥".contains(it))
            && link.ends_with("#daily=2026-12-25")
    );
    let mut rig = rig.relaunch();
    rig.settle();
    rig.press_all("pause home daily");
    assert_eq!(rig.shared_by("share"), message);
}
