//! The synthesiser alone, for `web/src/worklet.js`. An audio thread has too little of the browser's
//! interface for the game's module, so this one imports nothing.
#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "the script calls these by name")]

use std::cell::RefCell;

use lianliankan_sound::{Mixer, Sound};

thread_local! {
    static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) };
    static FRAMES: RefCell<Vec<[f32; 2]>> = const { RefCell::new(Vec::new()) };
}

fn with_mixer(act: impl FnOnce(&mut Mixer)) {
    MIXER.with_borrow_mut(|mixer| mixer.as_mut().map(act));
}

#[unsafe(no_mangle)]
extern "C" fn start(rate: u32) {
    MIXER.set(Some(Mixer::new(rate)));
}

#[unsafe(no_mangle)]
extern "C" fn play(code: u32) {
    if let Some(sound) = Sound::from_code(code) {
        with_mixer(|mixer| mixer.play(sound));
    }
}

#[unsafe(no_mangle)]
extern "C" fn set_music(on: u32) {
    with_mixer(|mixer| mixer.set_music(on != 0));
}

/// Where the next `count` frames lie, until the next call.
#[unsafe(no_mangle)]
extern "C" fn mix(count: usize) -> *const [f32; 2] {
    FRAMES.with_borrow_mut(|frames| {
        frames.clear();
        with_mixer(|mixer| frames.extend(mixer.take(count)));
        frames.as_ptr()
    })
}
