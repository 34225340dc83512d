//! Links and shared text. `NativeActivity` does not pass on `onNewIntent`, so each comes to an unseen
//! activity in the game's process, which leaves it here and opens the game.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::java::{call, text_of};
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

pub fn take(env: &mut Env, activity: &JObject) -> Result<()> {
    if let Some(link) = read(env, activity)? {
        let mut door = Door::lock();
        door.waiting = Some(link);
        door.deliver();
    }
    Ok(())
}

fn read(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    // Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY
    const FROM_RECENTS: i32 = 0x10_0000;

    let intent = call!(env, activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
    // Recents can list even an excluded task while it is the latest.
    if call!(env, intent, "getFlags", "()I")?.i()? & FROM_RECENTS != 0 {
        return Ok(None);
    }
    let key = env.new_string("android.intent.extra.TEXT")?;
    let address = call!(env, intent, "getDataString", "()Ljava/lang/String;")?.l()?;
    let message = call!(
        env,
        intent,
        "getCharSequenceExtra",
        "(Ljava/lang/String;)Ljava/lang/CharSequence;",
        &key
    )?;
    Ok(text_of(env, &message.l()?)?.or(text_of(env, &address)?))
}
