//! Plays dist/lianliankan.apk in an emulated stand-in for Android, and leaves screenshots in
//! dist/scenarios. Launches and pixels are slow there, so scenarios are long and screens small.

mod phone;

use phone::{Phone, fresh_folder, point};

/// The stand-in's system bars, in points.
const STATUS_BAR: i32 = 48;
const NAVIGATION_BAR: i32 = 24;
/// Half the side of the smallest button, in points.
const BUTTON_REACH: i32 = 22;

#[test]
#[ignore = "needs the APK and RUN_APK"]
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

    resize(&mut phone, [640, 640]);
    phone.screenshot("3-wide");
    clear_pair(&mut phone);
    resize(&mut phone, [360, 640]);

    for _ in 0..phone.board().tile_count() / 2 {
        phone.tap(phone.layout("hint"));
    }
    phone.until("the board is won", |phone| phone.latest("play won").is_some());
    reach_screen(&mut phone, "result");
    phone.screenshot("4-won");
    phone.rest();
    phone.destroy();
}

#[test]
#[ignore = "needs the APK and RUN_APK"]
fn android_8_is_killed_and_android_10_reopens_the_board_and_backs_out() {
    let folder = fresh_folder("relaunch");
    let mut phone = Phone::launch(&folder, "--api 26 --size 270x480 --density 120");
    assert_clear_of_bars(&phone, [270, 480], 120);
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

fn clear_pair(phone: &mut Phone) {
    let (board, [left, top], [across, down]) =
        (phone.board(), phone.layout("origin"), phone.layout("pitch"));
    let pair = board.legal_pairs()[0];
    for cell in pair {
        phone.tap([left + across * i32::from(cell.x), top + down * i32::from(cell.y)]);
    }
    phone.until("the pair goes", |phone| phone.board().tile_count() == board.tile_count() - 2);
}

fn clear_pair_audibly(phone: &mut Phone) {
    // Let earlier sounds die away, and forget them.
    phone.until("it is quiet", |phone| phone.listen().1 < 0.01);
    clear_pair(phone);
    phone.until("the clear is heard", |phone| {
        let (streams, peak) = phone.listen();
        assert!(streams <= 1 && peak <= 0.9, "{streams} streams, peaking at {peak}");
        peak >= 0.1
    });
}

fn reach_screen(phone: &mut Phone, name: &str) {
    phone.until(&format!("{name} shows"), |phone| phone.latest("play screen") == Some(name));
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
    let (board, [left, top], [across, down]) =
        (phone.board(), phone.layout("origin"), phone.layout("pitch"));
    let last =
        [left + across * (board.width() as i32 - 1), top + down * (board.height() as i32 - 1)];
    let (tile, button) = ([across / 2, down / 2], [pixels(BUTTON_REACH); 2]);
    for (name, [x, y], [wide, tall]) in [
        ("the first cell", [left, top], tile),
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
