//! Skipping ahead, crowns, and the Journey past its drawn chapters.

use lianliankan::internals::{Phrase, Screen};
use lianliankan_career::{BoardSource, Career, NewGame};

use crate::rig::Rig;
use crate::rig::good_tiles;

/// A player who has skipped so many chapters, by clearing the last level of each.
fn after_chapters(chapters: usize) -> Career {
    let mut career = Career::new(7);
    for _ in 0..chapters {
        assert!(career.start(NewGame::Level(career.progress.skip_level().unwrap())));
        while let Some(round) = career.round().filter(|round| round.ending().is_none()) {
            let [first, second] = good_tiles(round.game);
            career.play(first, second).unwrap();
        }
    }
    career
}

#[test]
fn only_an_unaided_win_on_a_chapter_s_last_level_skips_ahead() {
    let mut rig = Rig::playing("map");
    assert!(rig.button("level-11").is_none());
    rig.press("level-12");
    assert_eq!(rig.notice(), Some(Phrase::TeachSkip));
    rig.tap_hint();
    rig.win_by_hand();
    assert_eq!(rig.career().progress.next_level(), 1);
    rig.press("again");
    rig.win_by_hand();
    assert!(rig.career().progress.is_flawless(12));
    rig.press("next");
    assert_eq!(rig.round().source, BoardSource::Level(13));
    rig.press_all("pause home map previous level-5");
    assert_eq!((rig.screen(), rig.career().progress.stars(5)), (Screen::Play, 0));
}

#[test]
fn the_journey_teaches_ice_and_gates_and_then_goes_on() {
    for (chapters, lesson) in
        [(10, Some(Phrase::TeachIce)), (11, Some(Phrase::TeachGates)), (12, None)]
    {
        let mut rig = Rig::with_career(&after_chapters(chapters));
        rig.press("map");
        assert!(rig.shows(&format!("Chapter {}", chapters + 1)) && rig.button("next").is_some());
        rig.press(&format!("level-{}", chapters * 12 + 1));
        assert_eq!(rig.notice(), lesson);
        rig.win_by_hints();
        rig.press("next");
        assert_eq!(rig.round().source, BoardSource::Level(chapters * 12 + 2));
    }
}

#[test]
fn the_endless_levels_ahead_are_made_off_the_frame() {
    let mut rig = Rig::with_career(&after_chapters(12));
    rig.press_all("map level-145");
    while rig.career().level_to_make().is_some() {
        rig.frame();
    }
    rig.win_by_hints();
    // Nothing more can arrive, and yet only the level after the next is missing.
    rig.hold_jobs(true);
    let next = rig.button("next").unwrap().center();
    rig.tap(next);
    assert_eq!(rig.round().source, BoardSource::Level(146));
    assert_eq!(rig.career().level_to_make(), Some(147));
}
