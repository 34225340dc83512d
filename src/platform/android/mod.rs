//! Android, through `NativeActivity`. The APK holds no Java, so views are reached by JNI.

mod activity;
mod audio;
mod entry;
mod safe_area;
mod unwinder;

use std::path::PathBuf;

use bevy::android::ANDROID_APP;
use bevy::prelude::*;

use self::activity::on_java_thread;
pub use self::audio::speaker;
use super::Haptic;
pub use super::phone::{missing_display, today, window};

pub fn plugin(app: &mut App) {
    on_java_thread("draw under the system bars", activity::draw_edge_to_edge);
    on_java_thread("claim the volume keys", activity::claim_volume_keys);
    set_dark_bars(true);
    app.add_plugins(safe_area::plugin);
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
