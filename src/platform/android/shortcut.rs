//! The launcher's shortcut for the other backend. It has a process of its own, since the game's may
//! have hung.

use std::process;

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::java::{call, call_static, field, service};

/// A backend is chosen as the process starts. Each move is saved already.
pub fn end_game(env: &mut Env, activity: &JObject) -> Result<()> {
    let manager = service(env, activity, "activity")?;
    // Android lists only this app's.
    let running = call!(env, manager, "getRunningAppProcesses", "()Ljava/util/List;")?.l()?;
    for index in 0..call!(env, running, "size", "()I")?.i()? {
        let entry = call!(env, running, "get", "(I)Ljava/lang/Object;", index)?.l()?;
        let id = field!(env, entry, "pid", "I")?.i()?;
        if id.cast_unsigned() != process::id() {
            call_static!(env, "android/os/Process", "killProcess", "(I)V", id)?;
        }
    }
    Ok(())
}
