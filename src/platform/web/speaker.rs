//! The calls of the sound crate's speaker, passed on to the page.

use lianliankan_sound::Sound;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(code: u32);
    fn warm();
    #[wasm_bindgen(js_name = setMusic)]
    fn set_music(on: bool);
    #[wasm_bindgen(js_name = setForeground)]
    fn set_foreground(foreground: bool);
}

pub struct Speaker(pub(super) ());

impl Speaker {
    pub fn play(&self, sound: Sound) {
        play(sound.code());
    }

    pub fn warm(&self) {
        warm();
    }

    pub fn set_music(&self, on: bool) {
        set_music(on);
    }

    pub fn set_foreground(&self, foreground: bool) {
        set_foreground(foreground);
    }
}
