//! The system's dialogs for saving and opening a file. Each waits on a thread of its own.

use std::fs::{self, File};
use std::io::Read;
use std::thread;

use bevy::log::warn;
use bevy::tasks::block_on;
use lianliankan_save::export::MAX_BYTES;
use rfd::AsyncFileDialog;

use crate::platform::{Attachment, Inbox, SystemEvent};

pub(crate) fn share_file(inbox: Inbox, file: Attachment) {
    let dialog = AsyncFileDialog::new().set_file_name(file.name).save_file();
    thread::spawn(move || {
        if let Some(Err(error)) = block_on(dialog).map(|to| fs::write(to.path(), file.bytes)) {
            warn!("cannot save {}: {error}", file.name);
            inbox.post(SystemEvent::Copied(false));
        }
    });
}

pub(crate) fn pick_file(inbox: Inbox) {
    let dialog = AsyncFileDialog::new().pick_file();
    thread::spawn(move || {
        let Some(chosen) = block_on(dialog) else { return };
        // Enough for the game to say that it is too large, in UTF-16 too.
        let (most, mut bytes) = (2 * MAX_BYTES as u64 + 4, Vec::new());
        let read = File::open(chosen.path()).and_then(|it| it.take(most).read_to_end(&mut bytes));
        inbox.post(SystemEvent::Pasted(
            read.ok().map(|_| encoding_rs::UTF_8.decode(&bytes).0.into()),
        ));
    });
}
