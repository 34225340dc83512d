//! The screens say what the one rule for stars and clean tries says.

use lianliankan::state::Screen;
use lianliankan::text::Phrase;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::Mode;
use rig::{Rig, SECOND, VETERAN};

fn veteran(buttons: &str) -> Rig {
    let mut rig = Rig::with_career(&VETERAN);
    rig.press_all("pause home");
    rig.press_all(buttons);
    rig
}

fn count(rig: &Rig, icon: Icon) -> usize {
    rig.pictures().into_iter().filter(|it| *it == Picture::Icon(icon)).count()
}

#[test]
fn a_board_shows_whether_its_try_is_clean_and_one_tap_says_why_not() {
    for (presses, why) in [
        ("", Phrase::WhyClean),
        ("pause restart confirm", Phrase::WhyCleanSecondTry),
        ("hint", Phrase::WhyHint),
        ("show", Phrase::WhyHint),
        ("undo", Phrase::WhyUndo),
        ("pause shuffle", Phrase::WhyShuffle),
        ("pause settings assist warn warn back back continue", Phrase::WhyClean),
        ("pause settings assist warn back back continue", Phrase::WhyAssist),
    ] {
        let mut rig = Rig::playing("free easy start");
        rig.make_moves(1);
        rig.press_all(presses);
        assert_eq!(
            [Icon::Sparkle, Icon::Helped].map(|it| count(&rig, it) == 1),
            [rig.round().is_clean(), !rig.round().is_clean()]
        );
        rig.press("try");
        assert_eq!(rig.notice(), Some(why), "{presses}");
    }
}

#[test]
fn the_top_bar_shows_the_stars_that_are_still_in_reach() {
    let mut rig = veteran("continue");
    let steps: [(fn(&mut Rig), usize); 4] = [
        (|_| {}, 3),
        (Rig::play_to_dead_end, 2),
        (|rig| rig.press("rewind"), 3),
        (|rig| rig.press("hint"), 2),
    ];
    for (step, stars) in steps {
        step(&mut rig);
        assert_eq!((count(&rig, Icon::Star), count(&rig, Icon::StarOutline)), (stars, 3 - stars));
    }
    rig.win_by_hand();
    assert!(rig.shows("Use no hint to win the second star"));
}

#[test]
fn after_a_timeout_the_same_board_is_a_second_try() {
    for way_in in ["free options smaller smaller timed start", "classic start"] {
        let mut rig = Rig::playing(way_in);
        let (rows, source) = (rig.rows(), rig.round().source);
        rig.make_moves(1);
        rig.pass(rig.round().clock.left().unwrap() + 2 * SECOND, 2 * SECOND);
        rig.settle();
        rig.press_all("retry pause");
        assert_eq!((rig.rows(), rig.round().source), (rows, source));
        assert!(rig.shows("Second try") && !rig.round().is_ranked());
    }
}

#[test]
fn the_pause_screen_shows_the_time_the_best_time_and_the_tiles_left() {
    let mut rig = veteran("free start");
    rig.make_moves(2);
    rig.frame_after(65 * SECOND + SECOND / 2 - rig.round().clock.played);
    rig.press("pause");
    let best = rig.career().progress.best_time(rig.round().source).unwrap().as_secs();
    assert!(rig.shows("1:05") && rig.shows("44"));
    assert!(rig.shows(&format!("{}:{:02}", best / 60, best % 60)));
}

#[test]
fn statistics_show_the_improvement_and_are_cleared_only_after_a_question() {
    let mut rig = veteran("statistics");
    assert!(rig.mentions("% faster than when you began") && !rig.shows("Games"));
    rig.press_all("counts clear keep");
    assert!(rig.career().progress == VETERAN.progress && rig.shows("Best streak"));
    rig.press_all("clear confirm");
    assert_eq!((rig.screen(), rig.button("clear")), (Screen::Counts, None));
    let progress = rig.saved().progress;
    assert_eq!((progress.best_run(), progress.tally(Mode::Free).games), (None, 0));
    assert_eq!(progress.total_stars(), VETERAN.progress.total_stars());
}

#[test]
fn a_tick_always_means_yes() {
    let rig = veteran("statistics counts clear");
    let arts = rig.all::<lianliankan::ui::Art>();
    let (tick, _) = arts.iter().find(|(_, art)| art.picture() == Icon::Check.into()).unwrap();
    assert!(rig.button("confirm").unwrap().contains(Rig::area(*tick).center()));
}

#[test]
fn a_try_that_is_spoilt_before_its_first_move_can_be_restarted() {
    let mut rig = Rig::playing("daily start show pause");
    assert!(!rig.round().is_clean());
    rig.press("restart");
    assert!(rig.round().is_clean());
}
