//! Only moves wait for the solver.

use bevy::prelude::*;
use lianliankan::state::{Screen, Search};
use lianliankan_rules::{Game, Recipe, Shift};

use rig::{Rig, SECOND};

/// The search that this sets off does not answer until the rig catches up.
fn leave_known_line(rig: &mut Rig) {
    rig.hold_jobs(true);
    let good = rig.good_pair();
    let mut pairs = rig.board().legal_pairs().into_iter();
    rig.join(pairs.find(|pair| !pair.iter().all(|cell| good.contains(cell))).unwrap());
}

fn ask_for_hints(rig: &mut Rig) {
    leave_known_line(rig);
    (0..3).for_each(|_| rig.tap(rig.layout().hint));
    assert!(rig.get::<Search>().is_running() && rig.round().hints == 0);
}

#[test]
fn pause_and_back_act_at_once_and_the_hints_come_after_it() {
    let ways: [fn(&mut Rig); 2] = [|rig| rig.tap(rig.button("pause").unwrap().center()), Rig::back];
    for pause in ways {
        let mut rig = Rig::playing("daily start");
        ask_for_hints(&mut rig);
        pause(&mut rig);
        assert_eq!(rig.screen(), Screen::Pause);
        assert!(!rig.get::<Search>().is_running(), "the search is cancelled");
        rig.settle();
        assert_eq!(rig.round().hints, 0);
        rig.press("continue");
        assert_eq!(rig.round().hints, 3);
    }
}

#[test]
fn waiting_hints_are_saved_when_the_focus_goes_before_a_suspend() {
    let mut rig = Rig::playing("classic start");
    ask_for_hints(&mut rig);
    rig.focus(false);
    assert_eq!(rig.screen(), Screen::Pause);
    rig.suspend();
    assert_eq!(rig.saved().round().unwrap().hints, 3);
}

#[test]
fn waiting_hints_follow_the_player_to_no_other_board() {
    let mut rig = Rig::playing("daily start");
    ask_for_hints(&mut rig);
    rig.back();
    rig.settle();
    rig.press_all("restart confirm");
    assert_eq!(rig.round().hints, 0);
}

#[test]
fn the_wait_is_not_charged() {
    let mut rig = Rig::playing("classic start");
    rig.pass(5 * SECOND, SECOND);
    ask_for_hints(&mut rig);
    let left = rig.round().clock.left();
    rig.pass(5 * SECOND, SECOND);
    assert_eq!(rig.round().clock.left(), left);
    rig.catch_up();
}

#[test]
fn taps_left_over_from_a_stage_neither_hold_up_the_next_nor_land_on_it() {
    let mut rig = Rig::playing("classic start");
    leave_known_line(&mut rig);
    // They all wait behind the first hint, and the last has no pair left.
    let mut game = rig.round().game.clone();
    let pairs = std::iter::from_fn(|| {
        let [first, second] = game.wait_for_hint()?;
        game.play(first, second).ok().map(|_| [first, second])
    });
    rig.tap(rig.layout().hint);
    for tile in pairs.skip(1).flatten() {
        rig.tap(rig.layout().centre(rig.board().cell_of(tile).unwrap()));
    }
    rig.tap(rig.layout().hint);
    rig.catch_up();
    assert_eq!(rig.screen(), Screen::StageCleared);
    rig.settle();
    assert_eq!((rig.screen(), rig.round().game.moves_made()), (Screen::Play, 0));
}

#[test]
fn a_suspend_does_not_sit_out_a_long_search() {
    // With its proof left behind, this board takes the solver most of its budget.
    let recipe = Recipe { shift: Shift::In, stones: 100, ..Recipe::new(20, 20) };
    let game = Game::new(recipe.deal(1).unwrap().board, Shift::In, 1).unwrap();
    let mut rig = Rig::launch(Some(game), tempfile::TempDir::new().unwrap());
    rig.hold_jobs(true);
    (0..10).for_each(|_| rig.tap(rig.layout().hint));
    rig.suspend();
    assert_eq!(rig.round().hints, 0);
}

#[test]
fn the_score_s_pop_plays_out_when_the_solver_answers() {
    let mut rig = Rig::playing("classic start");
    leave_known_line(&mut rig);
    let scale = |rig: &Rig| {
        let score = rig.all::<Text>().into_iter().find(|(_, text)| text.0 == "10").unwrap().0;
        score.get::<UiTransform>().unwrap().scale.x
    };
    let before = scale(&rig);
    rig.catch_up();
    assert!(before > 1.05 && (scale(&rig) - before).abs() < 1e-4, "{before}, {}", scale(&rig));
}
