//! Links, shared text and files. `NativeActivity` does not pass on `onNewIntent`, so each comes to an
//! unseen activity in the game's process, which leaves it here and opens the game.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::activity::finish;
use super::files::text;
use super::java::{call, text_of, with_kept};
use crate::platform::{Inbox, SystemEvent};

static DOOR: Mutex<Door> = Mutex::new(Door { inbox: None, waiting: None });

struct Door {
    inbox: Option<Inbox>,
    /// A link that came before the game had started.
    waiting: Option<String>,
}

impl Door {
    fn lock() -> MutexGuard<'static, Self> {
        DOOR.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn deliver(&mut self) {
        if let Some(inbox) = &self.inbox
            && let Some(link) = self.waiting.take()
        {
            inbox.post(SystemEvent::Link(link));
        }
    }
}

pub fn plugin(app: &mut App) {
    let mut door = Door::lock();
    door.inbox = Some(app.world().resource::<Inbox>().clone());
    door.deliver();
}

pub fn deliver(link: String) {
    let mut door = Door::lock();
    door.waiting = Some(link);
    door.deliver();
}

/// Unless this fails, the activity finishes as soon as it can.
pub fn take(env: &mut Env, activity: &JObject) -> Result<()> {
    // Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY
    const FROM_RECENTS: i32 = 0x10_0000;

    let intent = call!(env, activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
    // Recents can list even an excluded task while it is the latest.
    if call!(env, intent, "getFlags", "()I")?.i()? & FROM_RECENTS != 0 {
        return finish(env, activity);
    }
    let (message, address) = (message(env, &intent)?, address(env, &intent)?);
    match address {
        Some(file) if file.starts_with("content:") => {
            text::read(env, activity, file, |activity, text| {
                deliver(text.or(message).unwrap_or_default());
                with_kept(activity, "finish", finish);
            })
        }
        _ => {
            message.or(address).into_iter().for_each(deliver);
            finish(env, activity)
        }
    }
}

fn message(env: &mut Env, intent: &JObject) -> Result<Option<String>> {
    let key = env.new_string("android.intent.extra.TEXT")?;
    let message = call!(
        env,
        intent,
        "getCharSequenceExtra",
        "(Ljava/lang/String;)Ljava/lang/CharSequence;",
        &key
    )?;
    text_of(env, &message.l()?)
}

/// Of the file that is shared, or else of whatever is opened.
fn address(env: &mut Env, intent: &JObject) -> Result<Option<String>> {
    let key = env.new_string("android.intent.extra.STREAM")?;
    let opened = call!(env, intent, "getDataString", "()Ljava/lang/String;")?.l()?;
    let shared = call!(
        env,
        intent,
        "getParcelableExtra",
        "(Ljava/lang/String;)Landroid/os/Parcelable;",
        &key
    )?;
    Ok(text_of(env, &shared.l()?)?.or(text_of(env, &opened)?))
}
