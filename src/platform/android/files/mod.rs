//! Files that leave the game and come to it. They go by `content:` addresses, which need no permission.

pub mod picker;
mod provider;
pub mod text;

use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io, thread};

use bevy::log::warn;

use super::java::{on_java_thread, with_game};
use super::messages;
use crate::platform::{Attachment, Inbox, SystemEvent};

/// The app that takes a file may read it late, as when it waits for the network.
const KEPT_FOR: Duration = Duration::from_secs(24 * 3600);

pub fn share_file(inbox: Inbox, file: Attachment) {
    thread::spawn(move || {
        let folder = with_game("find the cache", provider::folder);
        let stored = folder.and_then(|folder| {
            store(&folder, &file).inspect_err(|why| warn!("could not write a file: {why}")).ok()
        });
        let Some(path) = stored else { return inbox.post(SystemEvent::Copied(false)) };
        on_java_thread("share a file", move |env, activity| {
            provider::address(env, activity, &path)
                .and_then(|address| messages::send_file(env, activity, file.media_type, &address))
                .inspect_err(|_| inbox.post(SystemEvent::Copied(false)))
        });
    });
}

/// Returns `TIME/TYPE/SUBTYPE/NAME`. Each path is new, since apps remember a picture by its address,
/// and leave to read one file must not reach the next.
fn store(folder: &Path, file: &Attachment) -> io::Result<String> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > KEPT_FOR) {
            fs::remove_dir_all(entry.path())?;
        }
    }
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let place = format!("{}/{}", now.as_millis(), file.media_type);
    fs::create_dir_all(folder.join(&place))?;
    fs::write(folder.join(&place).join(file.name), &file.bytes)?;
    Ok(format!("{place}/{}", file.name))
}
