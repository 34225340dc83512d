//! Linux, macOS and Windows, where the game runs in a phone-shaped window.

mod files;
mod letters;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", target_os = "windows"))]
mod motion;
#[cfg(target_os = "linux")]
mod portal;

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::thread;

use arboard::Clipboard;
use bevy::prelude::*;
use bevy::window::{RawHandleWrapper, WindowTheme, WindowThemeChanged};
use chrono::{Local, NaiveDateTime};
use directories::ProjectDirs;
pub(super) use files::{pick_file, share_file};
pub(super) use letters::letter;
use lianliankan_sound::Speaker;

use super::{Appearance, Haptic, Inbox, Question};

pub(super) fn plugin(app: &mut App) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    linux::return_large_blocks();
    #[cfg(target_os = "linux")]
    app.add_plugins((super::reader::unix::plugin, portal::plugin));
    #[cfg(any(target_os = "macos", target_os = "windows"))]
    app.add_plugins((super::reader::winit::plugin, motion::plugin));
    app.add_systems(First, follow_theme.run_if(|| OS != "linux"));
}

/// On Linux a window's theme is only that of its frame.
fn follow_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut appearance: ResMut<Appearance>,
    new_windows: Query<&Window, Added<RawHandleWrapper>>,
) {
    let first = new_windows.iter().filter_map(|window| window.window_theme);
    if let Some(theme) = first.chain(changes.read().map(|change| change.theme)).last() {
        appearance.dark = theme == WindowTheme::Dark;
    }
}

pub(crate) fn window() -> Window {
    Window { resolution: (390, 844).into(), name: Some("lianliankan".into()), ..default() }
}

pub(crate) fn data_dir() -> Option<PathBuf> {
    Some(ProjectDirs::from("org", "lianliankan", "Lianliankan")?.data_dir().to_owned())
}

pub(crate) fn local_time() -> NaiveDateTime {
    Local::now().naive_local()
}

pub(crate) fn haptic(_: Haptic) {}

pub(crate) fn leave() {}

pub(crate) fn ask(_: Inbox, _: Question) {}

pub(crate) fn speaker() -> Speaker {
    Speaker::start(|| {})
}

pub(crate) fn set_dark_bars(_: bool) {}

pub(crate) fn keep_awake(_: bool) {}

pub(crate) fn copy(text: &str) -> bool {
    // On X11 the text lasts only as long as its owner.
    static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);
    let mut kept = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = kept.take().map_or_else(Clipboard::new, Ok);
    let copied = clipboard.and_then(|clipboard| kept.insert(clipboard).set_text(text));
    copied.inspect_err(|error| warn!("cannot copy: {error}")).is_ok()
}

/// On a thread, because X11 waits for the program that holds the text.
pub(crate) fn paste(reply: impl FnOnce(Option<String>) + Send + 'static) {
    thread::spawn(|| {
        reply(match Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
            Err(arboard::Error::ContentNotAvailable) => Some(String::new()),
            read => read.inspect_err(|error| warn!("cannot paste: {error}")).ok(),
        });
    });
}

pub(crate) fn show_fatal(message: &str) {
    eprintln!("{message}");
}

pub(crate) fn device() -> String {
    format!("{OS}, {ARCH}")
}

pub(crate) fn missing_display() -> Option<String> {
    cfg_select! {
        target_os = "linux" => { linux::missing_display() }
        _ => { None }
    }
}
