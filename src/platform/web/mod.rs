//! A browser. The scripts in `web/src` make its calls; docs/dev/web.md says who does what.

mod canvas;
mod events;
mod files;
mod letters;
mod lock;
mod reader;
mod speaker;
mod storage;
mod ticker;
mod worker;

use std::panic;

use bevy::prelude::*;
use chrono::{Local, NaiveDateTime};
use wasm_bindgen::prelude::*;

pub(super) use self::canvas::{Display, canvas};
pub(super) use self::files::{pick_file, share_file};
pub(super) use self::letters::{ask, letter};
pub(crate) use self::lock::Lock;
pub(crate) use self::speaker::Speaker;
pub(super) use self::storage::{LocalStorage, data_dir};
pub(crate) use self::ticker::Ticker;
pub(crate) use self::worker::{Worker, run_job};
use super::{Haptic, Share};

#[wasm_bindgen(raw_module = "./system.js")]
extern "C" {
    pub(super) fn address() -> String;
    pub(super) fn device() -> String;
    #[wasm_bindgen(js_name = canVibrate)]
    pub(super) fn can_vibrate() -> bool;
    fn vibrate(milliseconds: u32);
    #[wasm_bindgen(js_name = keepAwake)]
    pub(super) fn keep_awake(on: bool);
    #[wasm_bindgen(js_name = setDarkBars)]
    pub(super) fn set_dark_bars(dark: bool);
}

#[wasm_bindgen(raw_module = "./sharing.js")]
extern "C" {
    #[wasm_bindgen(js_name = share)]
    fn share_parts(text: &str, link: Option<&str>);
    pub(super) fn paste(prompt: &str);
}

#[wasm_bindgen(raw_module = "./home-screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = protectProgress)]
    pub(super) fn protect_progress(now: bool);
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = setBackSteps)]
    pub(super) fn set_back_steps(steps: usize);
}

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeFont)]
    pub(super) fn take_font(index: usize) -> Option<Vec<u8>>;
}

#[wasm_bindgen(raw_module = "./cover.js")]
extern "C" {
    pub(super) fn uncover();
}

#[wasm_bindgen(raw_module = "./fault.js")]
extern "C" {
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(report: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = innerWidth)]
    static WIDTH: u32;
    #[wasm_bindgen(thread_local_v2, js_name = innerHeight)]
    static HEIGHT: u32;
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((events::plugin, files::plugin, reader::plugin));
}

/// The page shows a panic's own words, since it has no next launch to offer them in.
pub(crate) fn show_panics() {
    panic::set_hook(Box::new(|panic| {
        report_panic(&format!("Lianliankan {}\n{}\n{panic}", env!("CARGO_PKG_VERSION"), device()));
    }));
}

pub(super) fn show_fatal(_: &str) {}

pub(super) fn window() -> Window {
    Window {
        canvas: Some("canvas".into()),
        // Or the first frame is laid out, and its pictures painted, for Bevy's default size.
        resolution: (WIDTH.with(u32::clone), HEIGHT.with(u32::clone)).into(),
        // It would take the browser's own shortcuts too. The page stops what touches would do.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn local_time() -> NaiveDateTime {
    Local::now().naive_local()
}

pub(super) fn haptic(haptic: Haptic) {
    vibrate(match haptic {
        Haptic::Select => 8,
        Haptic::Match => 16,
        Haptic::Refuse => 40,
    });
}

pub(super) fn share(Share { text, link }: &Share) {
    share_parts(text, link.as_deref());
}

/// On the home screen the browser's Back is the browser's own.
pub(super) fn leave() {}

pub(super) fn speaker() -> Speaker {
    Speaker(())
}

pub(super) fn missing_display() -> Option<String> {
    None
}
