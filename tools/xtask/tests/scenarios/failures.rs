//! Play goes on while every call to Android's Java throws, and no sound can be opened.

use lianliankan_career::Nickname;

use crate::phone::{Phone, TALL, TINY, fresh_folder};
use crate::player::{
    centre, clear_pair, clear_pair_audibly, open_settings, press, reach_screen, win_by_hints,
};
use crate::saves::{beginner, put_save};
use crate::talkback::node;
use crate::transfer::open_postcard;

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_phone_whose_calls_all_fail_is_still_won() {
    let mut phone = Phone::launch(&fresh_folder("failing"), &format!("{TINY} --calls=fail"));
    clear_pair(&mut phone);
    phone.obey("back");
    reach_screen(&mut phone, "pause");
    press(&mut phone, "continue", "play");
    win_by_hints(&mut phone);
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn talkback_and_android_8s_sound_outlast_failing_calls() {
    let options = format!("{TINY} --api 26 --talkback on");
    let mut phone = Phone::launch(&fresh_folder("failing-later"), &options);
    let hint = node(&mut phone, "clear a pair");
    clear_pair_audibly(&mut phone);

    phone.obey("calls-fail");
    let ([x, y], tiles) = (centre(&phone, [0, 0]), phone.board().tile_count());
    for command in ["read", &format!("hover {x} {y}"), &format!("click {hint}")] {
        phone.obey(command);
    }
    phone.until("the click counts", |phone| phone.board().tile_count() == tiles - 2);
    phone.until("the sound fails", |phone| phone.count("could not play sound") > 0);

    phone.obey("calls-work");
    assert_eq!(node(&mut phone, "clear a pair"), hint);
    phone.rest();
    clear_pair_audibly(&mut phone);
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn play_goes_on_with_no_dialog_fonts_picker_or_share_sheet() {
    let (folder, mut career) = (fresh_folder("failing-files"), beginner());
    career.nickname = Nickname::new("小明");
    put_save(&folder, &career);
    let mut phone = Phone::launch(&folder, &format!("{TALL} --talkback on"));
    node(&mut phone, "clear a pair");
    let fails = |phone: &mut Phone, purpose: &str| {
        phone.until(purpose, |phone| phone.count(&format!("could not {purpose}")) > 0);
    };
    phone.obey("calls-fail");
    open_settings(&mut phone);
    fails(&mut phone, "paint letters");
    press(&mut phone, "nickname", "settings");
    fails(&mut phone, "ask");
    press(&mut phone, "import", "not-imported");
    press(&mut phone, "file", "not-imported");
    fails(&mut phone, "pick a file");
    phone.obey("settle");
    press(&mut phone, "close", "settings");
    press(&mut phone, "back", "pause");

    open_postcard(&mut phone);
    press(&mut phone, "share", "postcard");
    fails(&mut phone, "find the cache");
    phone.obey("calls-work");
    node(&mut phone, "Not copied");
    for (button, screen) in
        [("back", "album"), ("back", "map"), ("back", "home"), ("continue", "play")]
    {
        press(&mut phone, button, screen);
    }
    phone.obey("settle");
    win_by_hints(&mut phone);
    phone.kill();
}
