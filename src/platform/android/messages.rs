//! What leaves the game: to another app, or in a toast.

use std::thread;
use std::time::Duration;

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::java::{call, call_static, new, on_java_thread, uri, with_game};
use super::signals;

/// `Toast.LENGTH_LONG`, and how long that is.
const LONG: (i32, Duration) = (1, Duration::from_millis(3500));

pub fn share(text: &str) {
    let text = text.to_owned();
    on_java_thread("share", move |env, activity| send(env, activity, &text));
}

/// The toast gets a thread of its own. Java's main thread may be the one that crashed, and at each
/// step of the life cycle it waits for the game's thread, which may be too.
pub fn show_fatal(message: &str) {
    signals::stand_down();
    let message = message.to_owned();
    let show = move || with_game("show a toast", |env, it| toast(env, it, &message));
    if thread::Builder::new().name("toast".into()).spawn(show).is_ok() {
        thread::sleep(LONG.1);
    }
}

fn send(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let intent = sending(env, "text/plain")?;
    let (key, text) = (env.new_string("android.intent.extra.TEXT")?, env.new_string(text)?);
    call!(
        env,
        intent,
        "putExtra",
        "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &key,
        &text
    )?;
    open_sheet(env, activity, &intent)
}

pub fn send_file(env: &mut Env, activity: &JObject, media_type: &str, address: &str) -> Result<()> {
    // Intent.FLAG_GRANT_READ_URI_PERMISSION
    const MAY_READ: i32 = 1;

    let intent = sending(env, media_type)?;
    let (key, address) = (env.new_string("android.intent.extra.STREAM")?, uri(env, address)?);
    call!(
        env,
        intent,
        "putExtra",
        "(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
        &key,
        &address
    )?;
    // The sheet itself may read only a clip, and needs to for its preview.
    let clip = call_static!(
        env,
        "android/content/ClipData",
        "newRawUri",
        "(Ljava/lang/CharSequence;Landroid/net/Uri;)Landroid/content/ClipData;",
        &JObject::null(),
        &address
    )?;
    call!(env, intent, "setClipData", "(Landroid/content/ClipData;)V", &clip.l()?)?;
    call!(env, intent, "addFlags", "(I)Landroid/content/Intent;", MAY_READ)?;
    open_sheet(env, activity, &intent)
}

fn sending<'a>(env: &mut Env<'a>, media_type: &str) -> Result<JObject<'a>> {
    let (action, kind) =
        (env.new_string("android.intent.action.SEND")?, env.new_string(media_type)?);
    let intent = new!(env, "android/content/Intent", "(Ljava/lang/String;)V", &action)?;
    call!(env, intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind)?.l()
}

fn open_sheet(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    let chooser = call_static!(
        env,
        "android/content/Intent",
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        intent,
        &JObject::null()
    )?;
    let chooser = chooser.l()?;
    leave_out_game(env, activity, &chooser)?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser).map(drop)
}

/// The game takes shared text, so it would be offered its own.
fn leave_out_game(env: &mut Env, activity: &JObject, chooser: &JObject) -> Result<()> {
    let class = env.new_string("org.lianliankan.game.LinkActivity")?;
    let game = new!(
        env,
        "android/content/ComponentName",
        "(Landroid/content/Context;Ljava/lang/String;)V",
        activity,
        &class
    )?;
    let kind = env.get_object_class(&game)?;
    let components = env.new_object_array(1, &kind, &game)?;
    let key = env.new_string("android.intent.extra.EXCLUDE_COMPONENTS")?;
    call!(
        env,
        chooser,
        "putExtra",
        "(Ljava/lang/String;[Landroid/os/Parcelable;)Landroid/content/Intent;",
        &key,
        &components
    )
    .map(drop)
}

/// Never returns: below API 30 the app draws its own toasts, on this thread's looper.
fn toast(env: &mut Env, activity: &JObject, message: &str) -> Result<()> {
    call_static!(env, "android/os/Looper", "prepare", "()V")?;
    let message = env.new_string(message)?;
    let toast = call_static!(
        env,
        "android/widget/Toast",
        "makeText",
        "(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;",
        activity,
        &message,
        LONG.0
    )?;
    call!(env, toast.l()?, "show", "()V")?;
    call_static!(env, "android/os/Looper", "loop", "()V").map(drop)
}
