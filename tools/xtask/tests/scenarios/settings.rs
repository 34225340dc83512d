//! The settings that Android has a part in: the nickname, and the wish for less motion.

use lianliankan_career::Nickname;

use crate::phone::{Phone, TALL, fresh_folder};
use crate::player::{open_settings, press};
use crate::saves::await_save;

/// The stand-in paints the second half of any line in this.
const ORANGE: &str = "ff6a00";

/// Returns the dialog's title, text and buttons.
fn ask(phone: &mut Phone) -> String {
    let before = phone.count("host: dialog");
    press(phone, "nickname", "settings");
    phone.until("the dialog shows", |phone| phone.count("host: dialog") > before);
    phone.latest("host: dialog").unwrap().into()
}

fn answer(phone: &mut Phone, text: &str, button: &str) {
    phone.obey(&format!("dialog type {text}"));
    phone.obey(&format!("dialog {button}"));
    phone.obey("settle");
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_nickname_is_typed_in_the_systems_dialog_and_painted_in_its_fonts() {
    let mut phone = Phone::launch(&fresh_folder("nickname"), &format!("{TALL} --api 26"));
    open_settings(&mut phone);
    assert_eq!(ask(&mut phone), "Your name in race links||OK|Cancel");
    answer(&mut phone, "Mei", "okay");
    assert!(ask(&mut phone).contains("|Mei|"));
    answer(&mut phone, "Nobody", "cancel");
    assert!(ask(&mut phone).contains("|Mei|"));
    assert_eq!(phone.latest("host: letters"), None);
    answer(&mut phone, "小明🀄", "done");
    await_save(&mut phone, "it is saved", |career| career.nickname == Nickname::new("小明🀄"));

    assert!(phone.latest("host: letters").unwrap().starts_with("小明"));
    phone.screenshot("1-painted");
    let [left, top, right, bottom] = phone.find(ORANGE).expect("the system's letters");
    assert!(right - left > bottom - top && bottom > top);
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn the_game_follows_the_systems_wish_for_less_motion() {
    let mut phone = Phone::launch(&fresh_folder("motion"), TALL);
    open_settings(&mut phone);
    // The save has a choice only where it differs from the system's.
    let switch = |phone: &mut Phone, choice| {
        press(phone, "motion", "settings");
        await_save(phone, "the choice is saved", |career| career.settings.reduce_motion == choice);
        phone.obey("settle");
    };
    switch(&mut phone, Some(true));
    switch(&mut phone, None);
    for command in ["home", "less-motion", "open", "settle"] {
        phone.obey(command);
    }
    switch(&mut phone, Some(false));
    phone.kill();
}
