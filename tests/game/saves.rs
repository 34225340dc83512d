//! What happens to a save that is torn, damaged, too new or cannot be written.

use std::fs;
use std::path::Path;

use lianliankan::internals::{Phrase, SaveWriter, Screen};
use lianliankan::save::{Folder, Trouble};
use lianliankan_career::{Career, save};
use tempfile::TempDir;

use crate::rig::{Rig, SECOND, TODAY, VETERAN};

/// The saves after one move and after two.
fn two_saves() -> [String; 2] {
    let mut rig = Rig::first_launch();
    [(); 2].map(|()| {
        rig.make_moves(1);
        rig.saved_text()
    })
}

fn fill(folder: &Path, files: &[(&str, &[u8])]) {
    fs::remove_dir_all(folder).unwrap();
    fs::create_dir(folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
}

fn launch_on(files: &[(&str, &[u8])]) -> Rig {
    let folder = TempDir::new().unwrap();
    fill(folder.path(), files);
    Rig::launch(None, folder)
}

fn moves(career: &Career) -> usize {
    career.round().unwrap().game.moves_made()
}

#[test]
fn a_save_cut_at_any_length_opens_the_newest_whole_one() {
    let ([older, newer], folder) = (two_saves(), TempDir::new().unwrap());
    let (older, folder) = (older.as_bytes(), folder.path());
    for length in 0..=newer.len() {
        let (cut, whole) = (&newer.as_bytes()[..length], length >= newer.trim_end().len());
        for [torn, good] in [["save.new", "save.llk"], ["save.llk", "save.old"]] {
            fill(folder, &[(torn, cut), (good, older)]);
            let opened = Folder::open(folder.into());
            assert_eq!(moves(&opened.career.unwrap()), 1 + usize::from(whole), "{torn} {length}");
            let kept_aside = (torn == "save.llk" && !whole).then_some(cut);
            assert_eq!(fs::read(folder.join("save.damaged-1")).ok().as_deref(), kept_aside);
        }
    }
}

#[test]
fn a_save_damaged_at_any_byte_opens_the_one_before() {
    let ([older, newer], folder) = (two_saves(), TempDir::new().unwrap());
    for index in 0..newer.len() {
        let mut damaged = newer.clone().into_bytes();
        damaged[index] ^= 1 << (index % 8);
        fill(folder.path(), &[("save.llk", &damaged), ("save.old", older.as_bytes())]);
        let opened = Folder::open(folder.path().into());
        let (career, trouble) = (opened.career.unwrap(), opened.trouble);
        // Some flips only turn white space, or a digit of the checksum, into another spelling.
        let harmless = save::encode(&career) == newer && trouble.is_none();
        assert!(harmless || (save::encode(&career) == older && trouble.is_some()), "byte {index}");
    }
}

#[test]
fn news_of_the_save_waits_while_pictures_are_painted() {
    let mut rig = launch_on(&[("save.llk", b"torn")]);
    rig.hold_jobs(true);
    rig.resize([360, 640].into(), 2.0);
    rig.pass(10 * SECOND, SECOND);
    assert_eq!(rig.notice(), Some(Phrase::SaveDamaged));
    rig.hold_jobs(false);
    rig.pass(5 * SECOND, SECOND);
    assert_ne!(rig.notice(), Some(Phrase::SaveDamaged));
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
fn an_oversized_save_is_set_aside_unread() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.llk"), &two_saves()[0]).unwrap();
    let file = fs::File::options().write(true).open(folder.path().join("save.llk")).unwrap();
    file.set_len(1 << 32).unwrap();
    drop(file);
    assert_eq!(Folder::open(folder.path().into()).trouble, Some(Trouble::Damaged));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_message_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    // Unlike a read-only folder, this stops root too.
    let obstacle = folder.path().join("save.new");
    fs::create_dir(&obstacle).unwrap();
    let mut rig = Rig::launch(None, folder);
    rig.get::<SaveWriter>().flush();
    rig.frame();
    assert_eq!(rig.notice(), Some(Phrase::CannotSave));
    rig.pass(5 * SECOND, SECOND);
    rig.make_moves(2);
    rig.get::<SaveWriter>().flush();
    rig.frame();
    assert_eq!(rig.notice(), None);
    fs::remove_dir(obstacle).unwrap();
    rig.make_moves(1);
    assert_eq!(moves(&rig.saved()), 3);
}

#[test]
fn a_burst_of_moves_is_one_write_and_clock_ticks_are_none() {
    let mut rig = Rig::playing("classic start");
    let writes = |rig: &Rig| {
        rig.get::<SaveWriter>().flush();
        rig.get::<SaveWriter>().writes()
    };
    let before = writes(&rig);
    rig.pass(10 * SECOND, SECOND);
    assert_eq!(writes(&rig), before);
    (0..3).for_each(|_| rig.queue_tap(rig.layout().hint));
    rig.settle();
    assert_eq!((writes(&rig), moves(&rig.saved())), (before + 1, 3));
}

#[test]
fn two_games_on_one_folder_keep_each_other_s_levels() {
    let mut first = Rig::playing("daily start");
    first.saved_text();
    let folder = TempDir::new().unwrap();
    let mut second = Rig::launch_in(None, first.folder.path().into(), folder);
    second.settle();
    second.press_all("pause home map level-1");
    second.win_by_hand();
    second.get::<SaveWriter>().flush();
    first.win_by_hand();
    first.saved_text();
    first.frame();
    for progress in [first.saved().progress, first.career().progress()] {
        assert_eq!((progress.stars(1), progress.day_stars(TODAY)), (3, 3));
    }
}

#[test]
fn a_save_that_cannot_be_read_is_left_alone_and_opens_once_it_can_be() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("save.llk");
    // Unlike a permission, this stops root too.
    fs::create_dir(&file).unwrap();
    let mut rig = Rig::launch(None, folder);
    assert_eq!(rig.notice(), Some(Phrase::SaveUnreadable));
    rig.make_moves(1);
    rig.get::<SaveWriter>().flush();
    fs::remove_dir(&file).unwrap();
    fs::write(&file, save::encode(&VETERAN)).unwrap();
    rig.make_moves(1);
    assert_eq!(rig.saved().progress.frontier(), 29);
    rig.frame();
    assert_eq!((rig.career().progress.frontier(), moves(rig.career())), (29, 2));
}

#[test]
fn of_two_merged_journey_games_each_resumes_and_neither_goes_unasked() {
    let mut theirs = Rig::with_career(&VETERAN);
    theirs.make_moves(1);
    let mut rig = Rig::first_launch();
    rig.make_moves(2);
    rig.saved_text();
    fs::write(rig.folder.path().join("save-format-3.llk"), theirs.saved_text()).unwrap();
    rig.press("pause");
    rig.saved_text();
    rig.press_all("home map level-29");
    assert_eq!(rig.rows(), theirs.rows());
    rig.press_all("pause restart confirm pause home map level-28");
    assert!(rig.shows("Your moves in Level 1 will be lost."));
}

#[test]
fn the_last_save_is_written_though_no_frame_follows_it() {
    let (folder, (wake, woken)) = (TempDir::new().unwrap(), std::sync::mpsc::channel());
    let waker = lianliankan::pace::Waker(std::sync::Arc::new(move || _ = wake.send(())));
    let writer = SaveWriter::start(Some(Folder::open(folder.path().into()).folder), waker);
    writer.save(Career::new(1));
    writer.save(VETERAN.clone());
    (0..2).for_each(|_| woken.recv().unwrap());
    assert_eq!(Folder::open(folder.path().into()).career.unwrap().progress.frontier(), 29);
}

#[test]
fn a_write_with_no_merge_removes_no_other_game_s_file() {
    let folder = TempDir::new().unwrap();
    let opened = Folder::open(folder.path().into());
    fs::write(folder.path().join("save-format-3.llk"), save::encode(&VETERAN)).unwrap();
    opened.folder.write(&save::encode(&Career::new(1))).unwrap();
    assert_eq!(Folder::open(folder.path().into()).career.unwrap().progress.frontier(), 29);
}

#[test]
fn a_round_that_breaks_the_rules_is_dropped_alone_with_a_notice() {
    let text = save::encode(&VETERAN);
    let json = text.split_once('\n').unwrap().1.replace("\"made\":0", "\"made\":9");
    let rig = launch_on(&[("save.llk", save::seal(&json).as_bytes())]);
    assert_eq!((rig.screen(), rig.notice()), (Screen::Home, Some(Phrase::SavePartLost)));
    assert_eq!(rig.career().progress, VETERAN.progress);
}
