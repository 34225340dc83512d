//! The right to write the save, which the page holds. `../lock.rs` says what each call promises.

use std::path::Path;

use wasm_bindgen::prelude::*;

use crate::platform::Inbox;

#[wasm_bindgen(raw_module = "./lock.js")]
extern "C" {
    #[wasm_bindgen(js_name = holdsLock)]
    pub(super) fn holds_lock() -> bool;
    #[wasm_bindgen(js_name = takeLock)]
    fn take_lock();
    #[wasm_bindgen(js_name = releaseLock)]
    fn release_lock();
}

pub(crate) struct Lock(());

impl Lock {
    pub(crate) fn new(_folder: &Path, _name: &str, _: Inbox) -> Self {
        Self(())
    }

    /// A browser answers later, so the page has tried before it started the game.
    pub(crate) fn try_take(&self) -> bool {
        holds_lock()
    }

    pub(crate) fn take(&self) {
        take_lock();
    }

    pub(crate) fn release(&self) {
        release_lock();
    }
}
