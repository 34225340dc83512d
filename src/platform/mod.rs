//! All that differs between Android, iOS and the desktop. The game plays on when any of it fails.

use std::path::PathBuf;

use bevy::prelude::*;
use chrono::NaiveDate;
use lianliankan_sound::Speaker;

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod phone;

#[cfg(target_os = "android")]
use android as host;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
use desktop as host;
#[cfg(target_os = "ios")]
use ios as host;

/// Keeps [`SafeArea`] current. For the windowed app only, after `DefaultPlugins`.
pub fn plugin(app: &mut App) {
    app.init_resource::<SafeArea>().add_plugins(host::plugin);
}

/// How far notches and system bars reach in from each edge, in logical pixels.
#[derive(Resource, Default, Clone, Copy, PartialEq, Debug)]
pub struct SafeArea {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// What the player's finger is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Haptic {
    Select,
    Match,
    Refuse,
}

/// Whether [`haptic`] does anything, and so whether settings should offer it.
pub const HAS_HAPTICS: bool = cfg!(any(target_os = "android", target_os = "ios"));

/// The whole screen on a phone, and a phone's shape on the desktop.
pub fn window() -> Window {
    Window { title: "Lianliankan".into(), ..host::window() }
}

/// The folder for saves. It may not exist yet.
pub fn data_dir() -> Option<PathBuf> {
    host::data_dir()
}

/// The date on the player's own calendar.
pub fn today() -> NaiveDate {
    host::today()
}

/// Returns at once, on any thread.
pub fn haptic(haptic: Haptic) {
    host::haptic(haptic);
}

/// Sends the app to the background on Android, as Back does from a home screen.
pub fn leave() {
    host::leave();
}

/// Sound that mixes with the player's own music.
pub fn speaker() -> Speaker {
    host::speaker()
}

/// Says whether the ground under the system bars is dark, so that their icons stay legible.
pub fn set_dark_bars(dark: bool) {
    host::set_dark_bars(dark);
}

/// Why no window can open, if that is known before winit would panic over it.
pub fn missing_display() -> Option<String> {
    host::missing_display()
}
