//! Export, Import and postcards, as text and as files. The clipboard holds the text last shared.

use std::fs;
use std::path::Path;

use lianliankan_career::Career;
use lianliankan_save::{export, file};

use crate::phone::{Phone, TALL, TINY, fresh_folder};
use crate::player::{await_button, open_settings, press, reach_screen};
use crate::saves::{await_save, beginner, fixture, put_save};

/// Their export is too long for a chat message.
pub fn veteran() -> Career {
    file::decode(&fixture("format-3-every-mode")).unwrap().career
}

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> String {
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name).display().to_string()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

/// Presses the button, and returns the type and address of the file in the share sheet.
fn share(phone: &mut Phone, button: &str) -> (String, String) {
    let (before, place) = (phone.count("host: sheet"), await_button(phone, button));
    phone.tap(place);
    phone.until("the sheet opens", |phone| phone.count("host: sheet") > before);
    let (kind, address) = phone.latest("host: sheet").unwrap().split_once(' ').unwrap();
    (kind.into(), address.into())
}

/// What another app finds at the address, whose type, name and size it must be told rightly.
fn fetch(phone: &mut Phone, address: &str, kind: &str, name: &str) -> Vec<u8> {
    let copy = phone.folder.join(name);
    phone.obey(&format!("fetch {address} {}", copy.display()));
    let bytes = fs::read(copy).unwrap();
    assert_eq!(phone.latest("host: fetched"), Some(&*format!("{kind} {name} {}", bytes.len())));
    bytes
}

fn pick(phone: &mut Phone, path: &str) {
    let (before, place) = (phone.count("host: picker"), await_button(phone, "file"));
    phone.tap(place);
    phone.until("the picker opens", |phone| phone.count("host: picker") > before);
    phone.obey(format!("pick {path}").trim());
}

fn import(phone: &mut Phone) {
    reach_screen(phone, "import");
    press(phone, "confirm", "home");
    let wanted = veteran().progress.next_level();
    await_save(phone, "the import is saved", |career| career.progress.next_level() == wanted);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn progress_is_shared_and_pasted_on_an_old_phone() {
    let (folder, career) = (fresh_folder("transfer"), beginner());
    put_save(&folder, &career);
    let mut phone = Phone::launch(&folder, &format!("{TALL} --api 26"));
    open_settings(&mut phone);
    press(&mut phone, "import", "not-imported");
    press(&mut phone, "close", "settings");

    press(&mut phone, "export", "settings");
    phone.until("it is shared", |phone| phone.latest("host: share").is_some());
    let shared = export::decode(phone.latest("host: share").unwrap()).unwrap();
    assert_eq!(shared.progress.levels, career.progress.levels);
    press(&mut phone, "import", "import");
    await_button(&mut phone, "close");
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_long_export_and_a_postcard_reach_another_app_as_files() {
    let folder = fresh_folder("files-out");
    put_save(&folder, &veteran());
    let mut phone = Phone::start(&folder, &format!("{TALL} --api 26"));
    open_settings(&mut phone);
    press(&mut phone, "export", "export");
    let (kind, letter) = share(&mut phone, "file");
    assert_eq!(kind, "text/plain");

    phone.obey("send Nothing to play here");
    open_postcard(&mut phone);
    let (kind, picture) = share(&mut phone, "share");
    phone.obey("home");
    let png = fetch(&mut phone, &picture, &kind, "lianliankan-postcard.png");
    assert_eq!(kind, "image/png");
    assert!(png.starts_with(b"\x89PNG") && png.ends_with(b"IEND\xae\x42\x60\x82"));
    let text = fetch(&mut phone, &letter, "text/plain", "lianliankan-progress.txt");
    let found = export::decode(str::from_utf8(&text).unwrap()).unwrap();
    assert_eq!(found.progress.levels, veteran().progress.levels);

    // The last leads to a file that is there, beside the cache.
    for path in ["1/image/png/gone.png", "", "../../system/usr/share/zoneinfo/tzdata"] {
        let copy = folder.join("nothing");
        phone
            .obey(&format!("fetch content://org.lianliankan.game.files/{path} {}", copy.display()));
        assert!(phone.latest("host: fetched") == Some("nothing") && !copy.exists());
    }
    phone.kill();
}

/// From a screen with a button for home.
pub fn open_postcard(phone: &mut Phone) {
    let way = [("home", "home"), ("map", "map"), ("album", "album"), ("postcard-1", "postcard")];
    for (button, screen) in way {
        press(phone, button, screen);
    }
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_picked_file_is_imported_however_it_was_saved_and_a_bad_one_is_refused() {
    let (folder, code) = (fresh_folder("picked"), export::encode(&veteran()));
    let text = format!("连连看 🀄\r\n{code}\r\n");
    let mut phone = Phone::launch(&folder, &format!("{TALL} --api 29"));
    open_settings(&mut phone);
    press(&mut phone, "import", "not-imported");
    pick(&mut phone, "");
    let huge = write(&folder, "huge.txt", vec![b'a'; 8 * export::MAX_BYTES]);
    pick(&mut phone, &huge);
    phone.until("reading stops", |phone| phone.count("host: read ") == 1);
    let read: usize =
        phone.latest("host: read ").unwrap().trim_end_matches(" bytes").parse().unwrap();
    assert!((export::MAX_BYTES..3 * export::MAX_BYTES).contains(&read), "it read {read} bytes");
    phone.screenshot("1-too-large");
    assert_eq!(phone.latest("play screen"), Some("not-imported"));
    phone.expect_failure();
    pick(&mut phone, &format!("{}/gone.txt", folder.display()));
    phone.until("the read fails", |phone| phone.count("could not read a file") == 1);
    phone.screenshot("2-unreadable");

    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16(&text, u16::to_be_bytes)] {
        pick(&mut phone, &write(&folder, "again.txt", bytes));
        reach_screen(&mut phone, "import");
        press(&mut phone, "cancel", "settings");
        press(&mut phone, "import", "not-imported");
    }
    pick(&mut phone, &write(&folder, "again.txt", utf16(&text, u16::to_le_bytes)));
    import(&mut phone);
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn an_export_is_imported_when_it_is_shared_opened_or_picked_after_a_kill() {
    let code = export::encode(&veteran());
    for way in ["pick", "view-file", "send-file"] {
        let folder = fresh_folder(way);
        let command = format!("{way} {}", write(&folder, "my progress.txt", &code));
        let mut phone = match way {
            "send-file" => Phone::launch(&folder, TINY),
            _ => Phone::start(&folder, &format!("{TINY} --by {command}")),
        };
        if way == "send-file" {
            phone.obey(&command);
        }
        import(&mut phone);
        phone.kill();
    }
}
