//! A still screen asks for no frames.

use lianliankan::pacing::Tempo;
use lianliankan_career::Settings;

use rig::{Rig, SECOND};

#[test]
fn every_screen_comes_to_rest_and_only_a_running_clock_ticks() {
    Rig::first_launch().tour(Settings::default(), &mut |rig, name| {
        // A duel and a clock's last seconds cannot wait.
        if rig.state().duelling().is_some() || name == "last-seconds" {
            return;
        }
        // Long enough for a combo to run out, and for level 1 to nudge.
        rig.pass(9 * SECOND, SECOND);
        rig.settle();
        let ticks = rig.state().playing().is_some_and(|it| it.is_timed() || it.ghost.is_some());
        assert_eq!(rig.tempo(), if ticks { Tempo::Ticking } else { Tempo::Still }, "{name}");
    });
}

#[test]
fn a_duel_that_neither_player_touches_is_still() {
    let mut rig = Rig::playing("versus two-players start");
    rig.pass(2 * SECOND, SECOND);
    assert_eq!(rig.tempo(), Tempo::Still);
}

#[test]
fn a_tap_after_a_long_rest_is_animated_from_its_start() {
    let mut rig = Rig::playing("free start");
    let [cell, _] = rig.good_pair();
    rig.queue_tap(rig.centre(cell.x, cell.y));
    rig.frame_after(600 * SECOND);
    let size = rig.sprite(cell.x, cell.y).scale.x;
    assert!(1.05 < size && size < 1.15, "{size}");
}

#[test]
fn games_leave_no_entities_behind() {
    let mut rig = Rig::playing("free options smaller smaller start");
    let counts = [(); 5].map(|()| {
        rig.win_by_hints();
        rig.press("again");
        rig.entity_count()
    });
    assert_eq!(counts, [counts[0]; 5]);
}
