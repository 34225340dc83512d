//! "Show me why".

use lianliankan::board::Overlay;
use lianliankan::state::{Screen, Side, Step};
use lianliankan::ui::Appear;
use lianliankan_career::BoardSource;
use lianliankan_rules::{Cell, Shift};
use rig::{Rig, SECOND, TODAY, after_chapters};

/// Clearing the top pair loses it, and the dead end comes after the Cs.
const TRAP: &str = "##AA##/#....#/..AB../..BA../CC....";
const LOSING: [Cell; 2] = [Cell::new(2, 0), Cell::new(3, 0)];

fn trapped() -> Rig {
    let mut rig = Rig::with_board(TRAP, Shift::None);
    [LOSING, [Cell::new(0, 4), Cell::new(1, 4)]].into_iter().for_each(|pair| rig.join(pair));
    rig
}

#[test]
fn it_marks_the_losing_pair_shows_the_trap_and_judges_each_try() {
    let mut rig = trapped();
    rig.settle();
    let (rows, stars) = (rig.rows(), rig.round().stars());
    rig.press("why");
    assert_eq!(
        (rig.screen(), rig.wearing(Overlay::Blamed)),
        (Screen::Coach(Step::Mistake), LOSING.into())
    );
    rig.press("why");
    assert_eq!(
        (rig.screen(), rig.wearing(Overlay::Blamed).len()),
        (Screen::Coach(Step::Trapped), 4)
    );
    rig.press("search");
    rig.join(LOSING);
    rig.settle();
    assert!(rig.shows("That loses too"));
    rig.press_all("search show");
    rig.join(rig.wearing(Overlay::Shown).try_into().unwrap());
    rig.settle();
    assert!(rig.shows("That wins!"));
    rig.press("done");
    assert_eq!((rig.screen(), rig.rows(), rig.round().stars()), (Screen::Play, rows, stars));
    assert!(!rig.round().is_clean() && rig.round().hints == 0);
    rig.assert_sprites_match_board();
}

#[test]
fn it_holds_up_no_frame_and_its_time_is_not_counted() {
    let mut rig = Rig::with_board("AB/BA/CC", Shift::None);
    rig.hold_jobs(true);
    rig.join([Cell::new(0, 2), Cell::new(1, 2)]);
    rig.tap(rig.button("why").unwrap().center());
    let played = rig.round().clock.played;
    rig.pass(60 * SECOND, 10 * SECOND);
    assert_eq!(rig.screen(), Screen::Coach(Step::Thinking));
    rig.settle();
    assert_eq!(
        (rig.screen(), rig.round().clock.played),
        (Screen::Coach(Step::LostFromStart), played)
    );
}

#[test]
fn it_says_so_when_no_move_was_to_blame() {
    let mut rig = Rig::with_board("AB/BA/CC", Shift::None);
    rig.play_to_dead_end();
    rig.press("why");
    assert!(
        rig.shows("No move could have saved this board") && rig.wearing(Overlay::Blamed).is_empty()
    );
}

#[test]
fn against_a_clock_it_waits_for_the_result_and_a_relaunch_does_not_forget_it() {
    let mut rig = Rig::playing("free options smaller smaller next-shift more-stones timed start");
    rig.play_to_dead_end();
    assert_eq!(rig.button("why"), None);
    let mut rig = rig.relaunch();
    rig.settle();
    rig.press("continue");
    rig.win_by_hand();
    let progress = rig.career().progress.clone();
    rig.press("why");
    assert_eq!(rig.screen(), Screen::Coach(Step::Mistake));
    rig.back();
    assert_eq!((rig.screen(), &rig.career().progress), (Screen::Result, &progress));
    assert!(rig.all::<Appear>().is_empty(), "the stars are counted again");
}

#[test]
fn after_a_duel_it_shows_one_board_and_leaves_the_solo_game_alone() {
    let mut rig = trapped();
    rig.settle();
    rig.press_all("pause home versus two-players attacks start");
    let (round, progress) = (rig.round().clone(), rig.career().progress.clone());
    rig.play_to_dead_end();
    assert_eq!(rig.button("why"), None);
    rig.win_duel(Side::Two);
    rig.press("why");
    assert_eq!((rig.screen(), rig.state().tables().count()), (Screen::Coach(Step::Mistake), 1));
    rig.assert_sprites_match_board();
    rig.press("why");
    rig.press_all("search show");
    rig.join(rig.wearing(Overlay::Shown).try_into().unwrap());
    rig.settle();
    rig.press("done");
    assert!(rig.shows("Player 2 wins!") && rig.state().tables().count() == 2);
    rig.assert_sprites_match_board();
    assert_eq!((rig.round(), &rig.career().progress), (&round, &progress));
    rig.press("next");
    rig.win_duel(Side::Two);
    assert_eq!(rig.button("why"), None);
}

#[test]
fn a_small_mistake_comes_back_as_a_puzzle_some_days_later() {
    let mut rig = Rig::with_career(&after_chapters(4));
    rig.press_all("map level-49");
    while rig.career().progress.puzzles.mistakes.is_empty() {
        assert!(rig.board().tile_count() > 12, "no mistake was small enough");
        let moves = rig.round().game.moves_made();
        rig.play_to_dead_end();
        if rig.career().progress.puzzles.mistakes.is_empty() {
            (moves..rig.round().game.moves_made()).for_each(|_| rig.press("undo"));
            rig.make_moves(1);
        }
    }
    let board = rig.saved().progress.puzzles.mistakes[0].1.board.one_line();
    rig.app.insert_resource(lianliankan::text::Today(TODAY + 3));
    rig.press_all("pause home puzzles start");
    assert!(matches!(rig.round().source, BoardSource::Mistake(_)));
    assert_eq!(rig.state().table(Side::One).unwrap().board.one_line(), board);
}

#[test]
fn a_double_tap_skips_no_step() {
    let mut rig = Rig::with_career(&rig::after_chapters(4));
    rig.press_all("map level-49");
    rig.play_to_dead_end();
    rig.press("why");
    let place = rig.button("why").unwrap().center();
    for _ in 0..2 {
        rig.tap(place);
        rig.frame();
    }
    assert_eq!(rig.screen(), Screen::Coach(Step::Why));
}
