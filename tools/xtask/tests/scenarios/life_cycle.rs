//! What Android does to a game in play.

use crate::phone::{Phone, TINY, fresh_folder, point};
use crate::player::{
    QUIET, centre, clear_pair, clear_pair_audibly, press, reach_screen, win_by_hints,
};

/// The stand-in's system bars, in points.
const STATUS_BAR: i32 = 48;
const NAVIGATION_BAR: i32 = 24;
/// Half the side of the smallest button, in points.
const BUTTON_REACH: i32 = 22;
const KEEP_SCREEN_ON: u32 = 0x80;
const MEDIA_PLAY_PAUSE: &str = "85";

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn android_16_is_won_by_touch_through_unplugging_leaving_and_resizing() {
    let mut phone = Phone::launch(&fresh_folder("win"), "--api 36 --size 360x640");
    assert!(phone.board().tile_count() >= 24);
    assert_clear_of_bars(&phone, [360, 640], 160);
    phone.screenshot("1-first-board");
    let layouts = phone.log.iter().filter(|line| line.contains("play layout")).count();
    assert_eq!(layouts, 1, "the first frame should know the window and its insets");

    clear_pair_audibly(&mut phone);
    assert!(phone.latest("host: performHapticFeedback").is_some());
    phone.obey("unplug");
    clear_pair_audibly(&mut phone);

    let board = phone.board().rows();
    phone.obey("home");
    phone.until("the audio stream closes", |phone| phone.listen().0 == 0);
    phone.obey("open");
    phone.screenshot("2-resumed");
    assert_eq!(phone.board().rows(), board);
    clear_pair_audibly(&mut phone);

    phone.obey("light");
    phone.obey("large-text");
    resize(&mut phone, [640, 360]);
    assert!(phone.layout("hint")[0] > centre(&phone, [5, 0])[0], "the hint is beside the board");
    phone.screenshot("3-sideways-by-day");
    clear_pair(&mut phone);
    resize(&mut phone, [360, 640]);

    win_by_hints(&mut phone);
    phone.screenshot("4-won");
    phone.rest();
    phone.destroy();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn android_8_is_killed_and_android_10_reopens_the_board_and_backs_out() {
    let folder = fresh_folder("relaunch");
    let mut phone = Phone::launch(&folder, "--api 26 --size 270x480 --density 120");
    assert_clear_of_bars(&phone, [270, 480], 120);
    clear_pair_audibly(&mut phone);
    phone.obey("unplug");
    clear_pair_audibly(&mut phone);
    phone.screenshot("1-before-kill");
    phone.rest();
    let board = phone.board().rows();
    phone.kill();

    let mut phone = Phone::launch(&folder, "--api 29 --size 405x720 --density 180 --locale zh-CN");
    assert_eq!(phone.board().rows(), board);
    assert_clear_of_bars(&phone, [405, 720], 180);
    phone.screenshot("2-relaunched");

    for screen in ["pause", "home"] {
        phone.obey("back");
        reach_screen(&mut phone, screen);
        phone.screenshot(&format!("3-{screen}"));
        assert_eq!(phone.latest("host: moveTaskToBack"), None);
    }
    phone.obey("back");
    phone.until("the app leaves", |phone| phone.latest("host: moveTaskToBack").is_some());
    phone.obey("wait 1");
    let frames = phone.obey("wait 0");
    phone.obey("open");
    phone.until("drawing resumes", |phone| phone.obey("wait 0") > frames);
    phone.obey("home");
    phone.destroy();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_pause_closes_the_stream_and_only_play_keeps_the_screen_on() {
    let mut phone = Phone::launch(&fresh_folder("pause"), TINY);
    phone.until("the screen is kept on", |phone| is_kept_on(phone));
    press(&mut phone, "pause", "pause");
    phone.until("the screen may sleep", |phone| !is_kept_on(phone));

    press(&mut phone, "settings", "settings");
    phone.until("it is quiet", |phone| phone.listen().1 < QUIET);
    press(&mut phone, "music", "settings");
    hear_music(&mut phone);
    // With no loss of focus, no frame follows in which the game could stop its music.
    phone.obey("pause");
    phone.until("the audio stream closes", |phone| phone.listen().0 == 0);
    phone.obey("wait 5");
    assert_eq!(phone.listen(), (0, 0.0));
    phone.obey("resume");
    hear_music(&mut phone);
    assert!(!is_kept_on(&phone));

    phone.obey("back");
    reach_screen(&mut phone, "pause");
    // A headset's button is the music player's, and Back was not Android's.
    phone.obey(&format!("key {MEDIA_PLAY_PAUSE}"));
    phone.until("Android gets the key", |phone| phone.count("host: Android takes key") > 0);
    assert_eq!(phone.count("host: Android takes key"), 1);
    assert_eq!(phone.latest("host: Android takes key"), Some(MEDIA_PLAY_PAUSE));
    press(&mut phone, "continue", "play");
    phone.until("the screen is kept on again", |phone| is_kept_on(phone));
    phone.kill();
}

/// A sound that outlasts any button's click.
fn hear_music(phone: &mut Phone) {
    phone.until("something is heard", |phone| phone.listen().1 > QUIET);
    phone.obey("wait 3");
    phone.listen();
    phone.until("music plays", |phone| phone.listen().1 > QUIET);
}

fn is_kept_on(phone: &Phone) -> bool {
    let flags = phone.latest("host: window flags=0x").unwrap_or("0");
    u32::from_str_radix(flags, 16).unwrap() & KEEP_SCREEN_ON != 0
}

fn resize(phone: &mut Phone, [width, height]: [i32; 2]) {
    let before = phone.layout("origin");
    phone.obey(&format!("resize {width} {height}"));
    phone.until("the board moves", |phone| phone.layout("origin") != before);
    phone.obey("settle");
    assert_clear_of_bars(phone, [width, height], 160);
}

/// The board, the hint icon and the pause button lie wholly between the system bars.
#[track_caller]
fn assert_clear_of_bars(phone: &Phone, [width, height]: [i32; 2], density: i32) {
    let pixels = |points| points * density / 160;
    let (board, [across, down]) = (phone.board(), phone.layout("pitch"));
    let last = centre(phone, [board.width() as i32 - 1, board.height() as i32 - 1]);
    let (tile, button) = ([across / 2, down / 2], [pixels(BUTTON_REACH); 2]);
    for (name, [x, y], [wide, tall]) in [
        ("the first cell", centre(phone, [0, 0]), tile),
        ("the last cell", last, tile),
        ("the hint icon", phone.layout("hint"), button),
        ("the pause button", point(phone.latest("play button pause=").unwrap()), button),
    ] {
        let fits_across = x - wide >= 0 && x + wide <= width;
        let fits_down =
            y - tall >= pixels(STATUS_BAR) && y + tall <= height - pixels(NAVIGATION_BAR);
        assert!(fits_across && fits_down, "{name} is at {x},{y} of {width}x{height}");
    }
}
