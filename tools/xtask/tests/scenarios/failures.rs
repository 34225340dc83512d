//! Play goes on while every call to Android's Java throws, and no sound can be opened.

use crate::phone::{Phone, TINY, fresh_folder};
use crate::player::{centre, clear_pair, clear_pair_audibly, press, reach_screen, win_by_hints};
use crate::talkback::node;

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
