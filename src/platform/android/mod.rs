//! Android, through `NativeActivity`. The APK's Java classes only declare native methods, so all
//! that they do is here.

mod activity;
mod audio;
mod clipboard;
mod entry;
mod files;
pub mod gpu;
mod java;
mod launches;
mod letters;
mod links;
mod messages;
mod question;
mod safe_area;
mod shortcut;
pub mod signals;
mod splash;
mod talkback;
mod workarounds;

use std::env::consts::ARCH;
use std::path::PathBuf;

use android_system_properties::AndroidSystemProperties;
use bevy::android::ANDROID_APP;
use bevy::android::android_activity::WindowManagerFlags;
use bevy::prelude::*;

pub use self::audio::{Speaker, speaker};
pub use self::clipboard::paste;
pub use self::entry::host_game;
pub use self::files::picker::pick_file;
pub use self::files::share_file;
use self::java::on_java_thread;
pub use self::letters::letter;
pub use self::messages::{share, show_fatal};
pub use self::question::ask;
use super::Haptic;
pub use super::phone::{local_time, missing_display, window};

pub fn plugin(app: &mut App) {
    on_java_thread("draw under the system bars", activity::draw_edge_to_edge);
    on_java_thread("claim the volume keys", activity::claim_volume_keys);
    set_dark_bars(true);
    app.add_plugins((links::plugin, safe_area::plugin, talkback::plugin));
}

pub fn end_loading() {
    launches::note_frame();
    splash::release();
}

pub fn data_dir() -> Option<PathBuf> {
    ANDROID_APP.get()?.internal_data_path()
}

pub fn haptic(haptic: Haptic) {
    on_java_thread("vibrate", move |env, activity| activity::vibrate(env, activity, haptic));
}

pub fn leave() {
    on_java_thread("leave", activity::move_to_back);
}

pub fn set_dark_bars(dark: bool) {
    on_java_thread("colour the system bars", move |env, activity| {
        activity::set_dark_bars(env, activity, dark)
    });
}

pub fn keep_awake(on: bool) {
    let (flag, none) = (WindowManagerFlags::KEEP_SCREEN_ON, WindowManagerFlags::empty());
    let (add, remove) = if on { (flag, none) } else { (none, flag) };
    if let Some(android) = ANDROID_APP.get() {
        android.set_window_flags(add, remove);
    }
}

pub fn device() -> String {
    let properties = AndroidSystemProperties::new();
    let [maker, model, release, api] =
        ["product.manufacturer", "product.model", "build.version.release", "build.version.sdk"]
            .map(|name| properties.get(&format!("ro.{name}")).unwrap_or_else(|| "?".into()));
    format!("{maker} {model}, Android {release} (API {api}), {ARCH}")
}
