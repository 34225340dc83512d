//! The save folder's files, as the keys of `localStorage`. It is the one store that is written
//! before the call returns, and so before the tab can close.

use std::io;
use std::path::{Path, PathBuf};

use lianliankan_save::Disk;
use wasm_bindgen::prelude::*;

use super::lock::holds_lock;

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), js_sys::Error>;
}

const FOLDER: &str = "lianliankan";

/// `None` if the player has blocked storage.
pub(in crate::platform) fn data_dir() -> Option<PathBuf> {
    get_item(FOLDER).is_ok().then(|| FOLDER.into())
}

/// A tab that has lost the lock changes nothing, since it may not yet see the next owner's name.
pub(in crate::platform) struct LocalStorage;

impl Disk for LocalStorage {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(get_item(&path.to_string_lossy()).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if !holds_lock() {
            return Err(io::Error::other("another tab has the lock"));
        }
        set_item(&path.to_string_lossy(), &String::from_utf8_lossy(bytes)).map_err(refusal)
    }

    fn remove(&self, path: &Path) {
        if holds_lock() {
            let _ = remove_item(&path.to_string_lossy());
        }
    }
}

fn refusal(error: js_sys::Error) -> io::Error {
    io::Error::other(String::from(error.to_string()))
}
