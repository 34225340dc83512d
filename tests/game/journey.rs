//! Levels, their lessons, the map and the album.

use lianliankan::board::Link;
use lianliankan::state::{Request, Screen};
use lianliankan::text::{Phrase, Words};
use lianliankan_art::Picture;
use lianliankan_career::{BoardSource, Career, NewGame, Stars};
use lianliankan_levels::journey;
use rig::{FRAME, Rig, SECOND, VETERAN, after_chapters};

#[test]
fn every_lesson_is_still_within_five_seconds() {
    let mut rig = Rig::first_launch();
    let mut lessons = 0;
    for _ in 0..6 {
        assert!(rig.settle() <= 5 * SECOND);
        lessons += usize::from(rig.notice().is_some());
        rig.win_by_hints();
        rig.tap(rig.button("next").unwrap().center());
        rig.catch_up();
    }
    assert_eq!(lessons, 5);
}

#[test]
fn level_one_shows_a_line_that_turns_and_nudges_an_idle_player_once() {
    let mut rig = Rig::playing("continue");
    rig.join(rig.good_pair());
    rig.pass(SECOND, 6 * FRAME);
    assert!(rig.all::<Link>().iter().any(|(_, link)| link.points.len() > 2));
    rig.make_moves(2);
    for nudges in [true, false] {
        assert_eq!(rig.alarm().is_some_and(|wait| wait <= 8 * SECOND), nudges);
        rig.frame_after(10 * SECOND);
        assert_eq!(rig.pictures().contains(&Picture::Pointer), nudges);
        rig.settle();
    }
    assert!(rig.round().is_clean());
    rig.press_all("pause continue");
    rig.frame_after(10 * SECOND);
    assert!(rig.pictures().contains(&Picture::Pointer), "the pause swept the nudge away");
}

#[test]
fn a_shuffle_ends_the_showing_of_a_pair_that_has_moved() {
    let mut rig = Rig::playing("continue");
    rig.make_moves(3);
    let halos = |rig: &Rig| rig.pictures().iter().filter(|it| **it == Picture::Halo).count();
    let before = halos(&rig);
    rig.frame_after(10 * SECOND);
    rig.settle();
    assert_eq!(halos(&rig), before + 2);
    rig.key(bevy::input::keyboard::Key::Character("s".into()));
    rig.settle();
    assert_eq!(halos(&rig), before);
}

#[test]
fn the_win_that_opens_a_chapter_is_the_event_whichever_level_it_is() {
    let mut career = Career::new(1);
    career.progress.levels = vec![Stars { count: 2, crown: false }; 12];
    career.progress.levels[10] = Stars::default();
    career.deal_and_start(NewGame::Level(11));
    let mut rig = Rig::with_career(&career);
    rig.win_by_hints();
    assert!(rig.shows("Chapter complete!") && rig.shows("Next: Bamboo Grove"));
    rig.press("next");
    assert_eq!(rig.round().source, BoardSource::Level(13));
}

#[test]
fn a_restart_and_a_clean_clear_of_a_last_level_finish_the_chapter() {
    let mut rig = Rig::playing("map");
    assert!(rig.button("level-11").is_none());
    rig.press("level-12");
    rig.make_moves(1);
    assert_eq!(rig.notice(), Some(Phrase::TeachSkip));
    rig.press_all("pause restart confirm");
    rig.win_by_hand();
    assert!(rig.shows("Chapter complete!") && rig.shows("Next: Bamboo Grove"));
    assert!(
        rig.career().progress.level_stars(12).crown
            && rig.career().progress.level_times.contains_key(&12)
    );
    rig.press("next");
    assert_eq!(
        (rig.round().source, rig.notice()),
        (BoardSource::Level(13), Some(Phrase::AboutBambooGrove))
    );
}

#[test]
fn ice_and_gates_are_taught_wherever_they_are_first_met() {
    for (chapters, level, lesson) in
        [(10, 121, Phrase::TeachIce), (11, 133, Phrase::TeachGates), (11, 144, Phrase::TeachGates)]
    {
        let mut rig = Rig::with_career(&after_chapters(chapters));
        rig.press_all(&format!("map level-{level}"));
        assert_eq!(rig.notice(), Some(lesson));
    }
    let mut rig = Rig::playing("continue");
    rig.make_moves(1);
    rig.follow("board=122890133412");
    assert_eq!(rig.notice(), Some(Phrase::TeachGates));
}

#[test]
fn no_level_is_dealt_on_the_frame_and_the_next_is_ready_when_it_is_asked_for() {
    let mut rig = Rig::with_career(&after_chapters(12));
    rig.press("map");
    rig.hold_jobs(true);
    rig.tap(rig.button("level-156").unwrap().center());
    assert!(matches!(rig.screen(), Screen::Map { .. }));
    rig.settle();
    rig.press_all("pause home map level-145");
    rig.win_by_hints();
    rig.hold_jobs(true);
    rig.tap(rig.button("next").unwrap().center());
    assert_eq!(rig.round().source, BoardSource::Level(146));
}

#[test]
fn a_cleared_level_names_its_shape_as_its_file_does() {
    for level in 1..=journey::DRAWN_LEVELS + 1 {
        assert_eq!(Words::default().shape_of(level), journey::name(level));
    }
    let mut rig = Rig::first_launch();
    rig.win_by_hints();
    assert!(rig.shows("Welcome") && rig.pictures().contains(&Picture::LevelShape(1)));
    assert!(rig.pictures().contains(&Picture::Postcard { chapter: 0, stars: 3 }));
}

#[test]
fn the_album_is_filled_in_by_the_stars_that_a_player_has_and_a_postcard_can_be_shared() {
    let mut rig = Rig::with_career(&VETERAN);
    rig.press_all("pause home album");
    let stars = [0, 1, 2, 3].map(|chapter| VETERAN.progress.chapter_stars(chapter));
    assert!(
        (0..)
            .zip(stars)
            .all(|(chapter, stars)| rig.pictures().contains(&Picture::Postcard { chapter, stars }))
    );
    rig.press("postcard-2");
    assert!(
        matches!(rig.request("share"), Request::SharePostcard { chapter: 1, stars: it } if it == stars[1])
    );
}

#[test]
fn any_of_thirty_chapters_is_a_few_taps_from_the_map() {
    let mut rig = Rig::with_career(&after_chapters(30));
    for (presses, chapter) in
        [("map", 30), ("first", 0), ("last", 31), ("album previous postcard-17 map", 16)]
    {
        rig.press_all(presses);
        assert_eq!(rig.screen(), Screen::Map { chapter });
    }
    rig.back();
    assert_eq!(rig.screen(), Screen::Home);
}
