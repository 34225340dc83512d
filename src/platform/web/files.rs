//! Files that go to the player's other apps, and come from them.

use bevy::prelude::*;
use lianliankan_save::export::MAX_BYTES;
use wasm_bindgen::prelude::*;

use crate::platform::{Attachment, Inbox};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = prepareFiles)]
    fn prepare_files(most_bytes: usize);
    #[wasm_bindgen(js_name = shareFile)]
    fn share_bytes(name: &str, media_type: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn open_picker();
}

pub(super) fn plugin(_: &mut App) {
    // Enough for the game to say that it is too large, in UTF-16 too.
    prepare_files(2 * MAX_BYTES + 4);
}

pub(in crate::platform) fn share_file(_: Inbox, file: Attachment) {
    share_bytes(file.name, file.media_type, &file.bytes);
}

pub(in crate::platform) fn pick_file(_: Inbox) {
    open_picker();
}
