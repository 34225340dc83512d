//! Export and Import, by touch.

use lianliankan::platform::SystemEvent;
use lianliankan::state::{Request, Screen};
use lianliankan_career::{BoardSource, Career};
use lianliankan_save::export;

use rig::{Rig, VETERAN};

fn new_player_in_settings() -> Rig {
    let mut rig = Rig::first_launch();
    rig.settle();
    rig.press_all("pause settings");
    rig
}

fn paste(rig: &mut Rig, text: &str) {
    assert_eq!(rig.request("import"), Request::Paste);
    rig.hear(SystemEvent::Pasted(Some(text.into())));
}

#[test]
fn progress_is_shown_then_imported_and_saved() {
    let mut old = Rig::with_career(&VETERAN);
    old.press_all("pause settings export");
    let Request::ShareFile(file) = old.request("file") else { panic!("no file is shared") };
    let message = old.shared_by("text");
    assert_eq!(file.bytes.trim_ascii_end(), message.as_bytes());
    old.hear(SystemEvent::Copied(true));
    assert!(old.shows("Copied"));

    let mut new = new_player_in_settings();
    let before = new.career().clone();
    paste(&mut new, &message);
    assert!(new.shows(&VETERAN.progress.total_stars().to_string()));
    new.press("cancel");
    assert_eq!((new.screen(), new.career()), (Screen::Settings, &before));

    paste(&mut new, &message);
    new.press("confirm");
    new.finish_saving();
    assert!(new.screen() == Screen::Home && new.shows("Progress imported"));
    let mut new = new.relaunch();
    new.settle();
    assert_eq!(new.career().progress, old.saved().progress);
    new.press("continue");
    assert_eq!(new.round().source, BoardSource::Level(29));

    new.press_all("pause settings");
    paste(&mut new, &message);
    assert!(new.shows("You already have all of it.") && new.button("confirm").is_none());
}

#[test]
fn a_bad_paste_says_why_and_changes_nothing() {
    let mut rig = new_player_in_settings();
    let (before, code) = (rig.career().clone(), export::encode(&VETERAN));
    for (text, words) in [
        (None, "cannot be read"),
        (Some(String::new()), "First copy the text"),
        (Some(code[..code.len() / 2].into()), "cut short"),
        (Some(code.repeat(1_000)), "over 1024 KB"),
        (Some(export::seal(export::FORMAT + 1, &[])), "newer version"),
    ] {
        rig.hear(SystemEvent::Pasted(text));
        assert!(rig.mentions(words), "{words}");
        rig.press("close");
        assert_eq!((rig.screen(), rig.career()), (Screen::Settings, &before));
    }
}

#[test]
fn a_late_answer_does_not_interrupt_play() {
    let mut rig = new_player_in_settings();
    rig.press_all("import back continue");
    rig.hear(SystemEvent::Pasted(Some(export::encode(&VETERAN))));
    assert_eq!((rig.screen(), rig.career().progress.next_level()), (Screen::Play, 1));
}

#[test]
fn a_short_export_goes_at_once_and_a_file_can_be_opened_in_place_of_a_paste() {
    let mut rig = new_player_in_settings();
    assert!(rig.shared_by("export").len() < export::CHAT_MESSAGE);
    paste(&mut rig, "");
    assert_eq!(rig.request("file"), Request::PickFile);
    rig.hear(SystemEvent::Pasted(Some(export::encode(&Career {
        progress: VETERAN.progress.clone(),
        ..Career::default()
    }))));
    rig.press("confirm");
    assert!(rig.shows("Level 29"));
}

#[test]
fn an_export_that_is_shared_to_the_game_is_offered_for_import() {
    let mut rig = Rig::first_launch();
    rig.hear(SystemEvent::Link(format!("{} 395200010", export::encode(&rig::after_chapters(1)))));
    assert_eq!(rig.screen(), Screen::Import);
    rig.hear(SystemEvent::Link(export::encode(&VETERAN)));
    rig.press("confirm");
    assert_eq!(rig.career().progress.total_stars(), VETERAN.progress.total_stars());
}

#[test]
fn import_says_when_it_would_leave_a_level_behind() {
    let mut rig = Rig::playing("continue");
    rig.make_moves(1);
    rig.hear(SystemEvent::Link(export::encode(&rig::after_chapters(1))));
    assert!(rig.shows("Your moves in Level 1 will be lost."));
}

#[test]
fn import_says_when_it_would_replace_a_match() {
    let mut other = Rig::with_career(&VETERAN);
    other.press_all("pause home versus rival start");
    other.pass(20 * rig::SECOND, rig::SECOND);
    let mut rig = Rig::playing("versus two-players start pause settings");
    rig.hear(SystemEvent::Pasted(Some(export::encode(other.career()))));
    assert!(rig.mentions("Your moves in Versus will be lost"));
}
