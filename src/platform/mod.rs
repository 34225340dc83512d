//! All that differs between Android, iOS, the desktop and a browser. The game plays on when any of
//! it fails.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use chrono::NaiveDateTime;
use lianliankan_save::Disk;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
pub(crate) use lianliankan_sound::Speaker;

#[cfg(target_os = "android")]
mod android;
mod appearance;
#[cfg(any(target_os = "android", test))]
mod backend;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
mod desktop;
#[cfg(any(target_os = "ios", test))]
mod document;
mod gpu;
pub(crate) mod inbox;
#[cfg(target_os = "ios")]
mod ios;
mod letters;
#[cfg(not(target_family = "wasm"))]
mod lock;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod phone;
pub mod reader;
mod share;
#[cfg(not(target_family = "wasm"))]
mod thread;
#[cfg(not(target_family = "wasm"))]
mod ticker;
mod typeface;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(target_os = "android")]
use android as host;
#[cfg(target_os = "android")]
pub(crate) use android::{Speaker, host_game};
pub use appearance::Appearance;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
use desktop as host;
pub use gpu::Gpu;
pub(crate) use gpu::TEXTURE_SIDE;
pub(crate) use inbox::Inbox;
pub use inbox::SystemEvent;
#[cfg(target_os = "ios")]
use ios as host;
pub(crate) use letters::{Lettering, Question};
pub use share::{Attachment, Share};
pub(crate) use typeface::{Typeface, font};
#[cfg(target_family = "wasm")]
use web as host;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Lock, Speaker, Ticker, Worker, run_job, show_panics};
#[cfg(not(target_family = "wasm"))]
pub(crate) use {lock::Lock, thread::Worker, ticker::Ticker};

/// What the files in [`data_dir`] are kept in.
pub(crate) const DISK: &dyn Disk = cfg_select! {
    target_family = "wasm" => { &web::LocalStorage }
    _ => { &lianliankan_save::FileSystem }
};

/// Keeps [`SafeArea`] current. For the windowed app only, after `WinitPlugin` and the game.
pub fn plugin(app: &mut App) {
    app.init_resource::<SafeArea>().init_resource::<Appearance>().init_resource::<reader::Reader>();
    app.add_plugins(host::plugin);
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

/// Android draws no box round a screen reader's focus in a window that the app draws itself.
pub(crate) const READER_NEEDS_RING: bool = cfg!(target_os = "android");

/// Whether [`haptic`] does anything, and so whether settings should offer it.
pub(crate) fn has_haptics() -> bool {
    cfg_select! {
        target_family = "wasm" => { web::can_vibrate() }
        _ => { cfg!(any(target_os = "android", target_os = "ios")) }
    }
}

/// The whole screen on a phone, and a phone's shape on the desktop.
pub fn window() -> Window {
    Window { title: "Lianliankan".into(), ..host::window() }
}

/// The folder for saves. It may not exist yet.
pub fn data_dir() -> Option<PathBuf> {
    host::data_dir()
}

pub(crate) fn local_time() -> NaiveDateTime {
    host::local_time()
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
pub(crate) fn speaker() -> Speaker {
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

/// Stops the screen from sleeping while the game is in front, or lets it sleep again.
pub(crate) fn keep_awake(on: bool) {
    host::keep_awake(on);
}

/// Offers text to the player's other apps, or else copies it. A browser says later how that went.
pub(crate) fn share(share: &Share) -> Option<SystemEvent> {
    cfg_select! {
        target_os = "ios" => {
            host::share(share);
            None
        }
        target_family = "wasm" => {
            web::share(share);
            None
        }
        target_os = "android" => {
            host::share(&share.to_string());
            None
        }
        _ => { Some(SystemEvent::Copied(desktop::copy(&share.to_string()))) }
    }
}

/// Asks for the clipboard's text, which comes as [`SystemEvent::Pasted`]. A browser that will not give it
/// shows `prompt` over a field to paste into.
#[expect(unused_variables, reason = "each system needs one of the two")]
pub(crate) fn paste(inbox: &Inbox, prompt: &str) {
    cfg_select! {
        target_family = "wasm" => { web::paste(prompt) }
        _ => {
            let inbox = inbox.clone();
            host::paste(move |text| inbox.post(SystemEvent::Pasted(text)));
        }
    }
}

/// Offers a file to the player's other apps, or asks where to save it. [`SystemEvent::Copied`] with
/// `false` follows if that fails.
pub(crate) fn share_file(inbox: &Inbox, file: Attachment) {
    host::share_file(inbox.clone(), file);
}

/// Asks for a text file. If one is chosen, its text comes as [`SystemEvent::Pasted`].
pub(crate) fn pick_file(inbox: &Inbox) {
    host::pick_file(inbox.clone());
}

/// A desktop has no dialog for [`ask`], and the game reads its keys instead.
pub(crate) const CAN_ASK: bool =
    cfg!(any(target_os = "android", target_os = "ios", target_family = "wasm"));

/// Asks for a line of text. Unless the player cancels, it comes as [`SystemEvent::Answered`].
pub(crate) fn ask(inbox: &Inbox, question: Question) {
    host::ask(inbox.clone(), question);
}

/// Paints one line in the system's fonts, with `em` in pixels.
pub(crate) fn letter(text: &str, em: f32, rgb: [u8; 3]) -> Option<Lettering> {
    Lettering::within_a_texture(em, |em| host::letter(text, em, rgb))
}

/// What a link to a board begins with, before its `#`.
pub(crate) fn address() -> String {
    cfg_select! {
        target_family = "wasm" => { web::address() }
        _ => {
            let site = option_env!("LIANLIANKAN_SITE").filter(|it| !it.is_empty());
            site.unwrap_or(share::APP_ADDRESS).into()
        }
    }
}

/// Says how many times Back leads to another screen. A browser must know beforehand.
#[cfg_attr(not(target_family = "wasm"), expect(unused_variables))]
pub(crate) fn set_back_steps(steps: usize) {
    #[cfg(target_family = "wasm")]
    web::set_back_steps(steps);
}

/// Says whether the player has progress worth keeping, and can be asked about it. A browser may
/// erase a site's data, so the page then asks it not to, or offers the home screen.
#[cfg_attr(not(target_family = "wasm"), expect(unused_variables))]
pub(crate) fn protect_progress(now: bool) {
    #[cfg(target_family = "wasm")]
    web::protect_progress(now);
}

/// The first whole frame is drawn, so a browser's progress bar or Android's splash screen can go.
pub(crate) fn end_loading() {
    #[cfg(target_os = "android")]
    android::end_loading();
    #[cfg(target_family = "wasm")]
    web::uncover();
}

/// The process's last words. Returns once there was time to read them, whatever thread is stuck.
pub(crate) fn show_fatal(message: &str) {
    host::show_fatal(message);
}

/// The model and its system's version, for a bug report.
pub(crate) fn device() -> String {
    host::device()
}

/// Only Android has two backends to choose from. `trying` hears each one's name before its driver
/// runs, and the error says why neither opened.
#[cfg_attr(not(target_os = "android"), expect(unused_variables))]
pub fn open_gpu(trying: fn(&str)) -> Result<Gpu, String> {
    cfg_select! {
        target_os = "android" => { android::gpu::open(trying) }
        target_family = "wasm" => {
            Gpu::open(wgpu::Backends::GL, web::canvas()).map_err(|why| why.to_string())
        }
        _ => { Gpu::open(wgpu::Backends::PRIMARY, None).map_err(|why| why.to_string()) }
    }
}

/// Whether the GPU would throw away what it is given now.
pub(crate) fn is_gpu_away() -> bool {
    cfg_select! {
        target_os = "ios" => { ios::is_in_background() }
        _ => { false }
    }
}

/// Has the next launch try the other backend first, where there is one.
pub(crate) fn blame_gpu() {
    #[cfg(target_os = "android")]
    android::signals::blame_backend();
}

/// Has an iPhone's next launch leave the screen reader out.
pub(crate) fn blame_reader() {
    #[cfg(target_os = "ios")]
    reader::crash_note().write();
}

/// On Android, a crash outside Rust will write `file`: `heading`, then the signal's name.
#[cfg_attr(not(target_os = "android"), expect(unused_variables))]
pub(crate) fn report_native_crashes(file: &Path, heading: &str) {
    #[cfg(target_os = "android")]
    android::signals::REPORT.prepare(file, heading);
}
