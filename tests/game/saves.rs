//! What happens to a save that is torn, damaged, too new or cannot be written.

use std::fs;

use lianliankan::platform::SystemEvent;
use lianliankan::saving::Saver;
use lianliankan::state::Screen;
use lianliankan::text::Phrase;
use lianliankan_career::Career;
use lianliankan_save::{export, file};
use tempfile::TempDir;

use rig::{Rig, SECOND, VETERAN};

/// The saves after one move and after two.
fn two_saves() -> [String; 2] {
    let mut rig = Rig::first_launch();
    [(); 2].map(|()| {
        rig.make_moves(1);
        rig.saved_text()
    })
}

fn launch_on(files: &[(&str, &[u8])]) -> Rig {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    Rig::launch(None, folder)
}

fn moves(career: &Career) -> usize {
    career.round().unwrap().game.moves_made()
}

#[test]
fn the_game_opens_on_a_damaged_save_says_so_and_keeps_it() {
    let [older, newer] = two_saves();
    let torn = &newer.as_bytes()[..newer.len() / 2];
    let mut rig = launch_on(&[("save.llk", torn), ("save.old", older.as_bytes())]);
    assert_eq!((moves(rig.career()), rig.notice()), (1, Some(Phrase::SaveDamaged)));
    rig.make_moves(2);
    let rig = rig.relaunch();
    assert_eq!((moves(rig.career()), rig.notice()), (3, None));
    assert_eq!(fs::read(rig.folder.path().join("save.damaged-1")).unwrap(), torn);
}

#[test]
fn with_no_whole_save_the_game_starts_afresh_and_keeps_every_damaged_one() {
    let files = [("save.llk", &b"a"[..]), ("save.old", b"b"), ("save.damaged-1", b"c")];
    let rig = launch_on(&files);
    assert_eq!(moves(&rig.saved()), 0);
    let kept = |number| fs::read(rig.folder.path().join(format!("save.damaged-{number}"))).unwrap();
    assert_eq!([1, 2, 3].map(kept), [b"c", b"a", b"b"]);
}

#[test]
fn a_newer_version_s_save_is_never_overwritten() {
    let newer = b"lianliankan-save 99 whatever\nthat format holds";
    let mut rig = launch_on(&[("save.llk", newer)]);
    assert_eq!(rig.notice(), Some(Phrase::SaveNewer));
    rig.make_moves(3);
    let rig = rig.relaunch();
    assert_eq!(moves(rig.career()), 3);
    assert_eq!(fs::read(rig.folder.path().join("save.llk")).unwrap(), newer);
}

#[test]
fn a_burst_of_moves_is_one_write_and_clock_ticks_are_none() {
    let mut rig = Rig::playing("classic start");
    let writes = |rig: &mut Rig| {
        rig.finish_saving();
        rig.get::<Saver>().writes()
    };
    let before = writes(&mut rig);
    rig.pass(10 * SECOND, SECOND);
    assert_eq!(writes(&mut rig), before);
    (0..3).for_each(|_| rig.queue_tap(rig.layout().hint));
    rig.settle();
    assert_eq!((writes(&mut rig), moves(&rig.saved())), (before + 1, 3));
}

#[test]
fn a_round_that_breaks_the_rules_is_dropped_alone_with_a_notice() {
    let text = file::encode(&VETERAN);
    let json = text.split_once('\n').unwrap().1.replace("\"made\":0", "\"made\":9");
    let rig = launch_on(&[("save.llk", file::seal(file::FORMAT, &json).as_bytes())]);
    assert_eq!((rig.screen(), rig.notice()), (Screen::Home, Some(Phrase::SavePartLost)));
    assert_eq!(rig.career().progress, VETERAN.progress);
}

/// Unlike a read-only folder, this stops root too.
fn set_full(rig: &mut Rig, is_full: bool) {
    rig.finish_saving();
    let obstacle = rig.folder.path().join("save.new");
    if is_full { fs::create_dir(obstacle) } else { fs::remove_dir(obstacle) }.unwrap();
}

#[test]
fn a_sign_stays_for_as_long_as_saving_fails_each_time_that_it_does() {
    let mut rig = Rig::with_career(&VETERAN);
    for is_full in [true, false, true] {
        set_full(&mut rig, is_full);
        rig.make_moves(1);
        rig.finish_saving();
        rig.pass(60 * SECOND, 30 * SECOND);
        assert_eq!(rig.notice(), is_full.then_some(Phrase::CannotSave));
    }
    rig.win_by_hints();
    assert_eq!((rig.screen(), rig.notice()), (Screen::Result, Some(Phrase::CannotSave)));
    set_full(&mut rig, false);
    rig.press("home");
    assert_eq!(rig.saved().progress.next_level(), 30);
}

#[test]
fn an_import_that_could_not_be_kept_says_so() {
    let mut rig = Rig::playing("settings");
    set_full(&mut rig, true);
    rig.hear(SystemEvent::Pasted(Some(export::encode(&VETERAN))));
    rig.press("confirm");
    rig.finish_saving();
    assert_eq!(rig.notice(), Some(Phrase::ImportNotKept));
}
