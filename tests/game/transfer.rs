//! Export and Import, by touch.

use bevy::prelude::*;
use lianliankan::internals::{News, Request, Screen};
use lianliankan_career::{BoardSource, transfer};

use crate::rig::{Rig, VETERAN};

/// What a tap on a button asks of the system.
fn request(rig: &mut Rig, button: &str) -> Request {
    rig.reveal(button);
    let mut cursor = rig.get::<Messages<Request>>().get_cursor_current();
    rig.tap(rig.button(button).unwrap().center());
    let requests: Vec<_> = cursor.read(rig.get::<Messages<Request>>()).cloned().collect();
    rig.settle();
    let [request] = &requests[..] else { panic!("{requests:?}") };
    request.clone()
}

fn new_player_in_settings() -> Rig {
    let mut rig = Rig::first_launch();
    rig.settle();
    rig.press_all("pause settings");
    rig
}

fn paste(rig: &mut Rig, text: &str) {
    assert_eq!(request(rig, "import"), Request::Paste);
    rig.hear(News::Pasted(Some(text.into())));
}

#[test]
fn progress_is_shown_then_imported_and_saved() {
    let mut old = Rig::with_career(&VETERAN);
    old.press_all("pause settings");
    let Request::Share(message) = request(&mut old, "export") else { panic!("nothing is shared") };
    let message = message.text;
    old.hear(News::Copied(true));
    assert!(old.shows("Copied"));

    let mut new = new_player_in_settings();
    let before = new.career().clone();
    paste(&mut new, &message);
    assert!(new.shows(&VETERAN.progress.total_stars().to_string()));
    new.press("cancel");
    assert_eq!((new.screen(), new.career()), (Screen::Settings, &before));

    paste(&mut new, &message);
    new.press("confirm");
    assert!(new.screen() == Screen::Home && new.shows("Progress imported"));
    let mut new = new.relaunch();
    new.settle();
    assert_eq!(new.career().progress, VETERAN.progress);
    new.press("continue");
    assert_eq!(new.round().source, BoardSource::Level(29));

    new.press_all("pause settings");
    paste(&mut new, &message);
    assert!(new.shows("Nothing in it beats what you have.") && new.button("confirm").is_none());
}

#[test]
fn a_bad_paste_says_why_and_changes_nothing() {
    let mut rig = new_player_in_settings();
    let (before, code) = (rig.career().clone(), transfer::encode(VETERAN.progress));
    for (text, words) in [
        (None, "cannot be read"),
        (Some(String::new()), "First copy the text"),
        (Some(code[..code.len() / 2].into()), "cut short"),
        (Some(code.repeat(1_000)), "over 128 KB"),
        (Some(transfer::seal(transfer::VERSION + 1, &[])), "newer version"),
    ] {
        rig.hear(News::Pasted(text));
        assert!(rig.all::<Text>().iter().any(|(_, text)| text.contains(words)), "{words}");
        rig.press("close");
        assert_eq!((rig.screen(), rig.career()), (Screen::Settings, &before));
    }
}

#[test]
fn a_late_answer_does_not_interrupt_play() {
    let mut rig = new_player_in_settings();
    rig.press_all("import back continue");
    rig.hear(News::Pasted(Some(transfer::encode(VETERAN.progress))));
    assert_eq!((rig.screen(), rig.career().progress.frontier()), (Screen::Play, 1));
}
