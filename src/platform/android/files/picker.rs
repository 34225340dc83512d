//! The system's file picker. `NativeActivity` does not pass on its result, so an unseen fragment asks.

use std::sync::{Mutex, PoisonError};

use jni::errors::Result;
use jni::objects::JObject;
use jni::sys::jint;
use jni::{Env, EnvUnowned};

use super::text;
use crate::platform::android::java::{answer, call, native, new, new_own, on_java_thread, text_of};
use crate::platform::android::links;
use crate::platform::{Inbox, SystemEvent};

const CLASS: &str = "FilePicker";

/// `None` if Android ended the game while the picker was up, and has begun it again.
static ASKER: Mutex<Option<Inbox>> = Mutex::new(None);

pub fn pick_file(inbox: Inbox) {
    *ASKER.lock().unwrap_or_else(PoisonError::into_inner) = Some(inbox.clone());
    on_java_thread("pick a file", move |env, activity| {
        open(env, activity).inspect_err(|_| inbox.post(SystemEvent::Pasted(None)))
    });
}

/// Each launch makes one, to register the method of any that Android is about to restore.
#[expect(unsafe_code, reason = "Java takes a raw function")]
pub fn new_fragment<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    // SAFETY: the function has that signature.
    let method = unsafe { native!("onActivityResult", "(IILandroid/content/Intent;)V", on_result) };
    new_own(env, activity, CLASS, &[method])
}

fn open(env: &mut Env, activity: &JObject) -> Result<()> {
    let action = env.new_string("android.intent.action.OPEN_DOCUMENT")?;
    let category = env.new_string("android.intent.category.OPENABLE")?;
    // A chat app may have saved the file with no type.
    let kind = env.new_string("*/*")?;
    let intent = new!(env, "android/content/Intent", "(Ljava/lang/String;)V", &action)?;
    call!(env, intent, "addCategory", "(Ljava/lang/String;)Landroid/content/Intent;", &category)?;
    call!(env, intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind)?;
    let fragment = attached_fragment(env, activity)?;
    call!(env, fragment, "startActivityForResult", "(Landroid/content/Intent;I)V", &intent, 0)
        .map(drop)
}

fn attached_fragment<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let tag = env.new_string(CLASS)?;
    let all = call!(env, activity, "getFragmentManager", "()Landroid/app/FragmentManager;")?.l()?;
    let found =
        call!(env, all, "findFragmentByTag", "(Ljava/lang/String;)Landroid/app/Fragment;", &tag)?;
    let found = found.l()?;
    if !found.is_null() {
        return Ok(found);
    }
    let fragment = new_fragment(env, activity)?;
    let change = call!(env, all, "beginTransaction", "()Landroid/app/FragmentTransaction;")?.l()?;
    call!(
        env,
        change,
        "add",
        "(Landroid/app/Fragment;Ljava/lang/String;)Landroid/app/FragmentTransaction;",
        &fragment,
        &tag
    )?;
    call!(env, change, "commitNowAllowingStateLoss", "()V")?;
    Ok(fragment)
}

extern "system" fn on_result(
    env: EnvUnowned,
    fragment: JObject,
    _request: jint,
    outcome: jint,
    intent: JObject,
) {
    const RESULT_OK: jint = -1;
    let asker = ASKER.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if outcome != RESULT_OK || intent.is_null() {
        return;
    }
    let tell = move |text: Option<String>| match &asker {
        Some(inbox) => inbox.post(SystemEvent::Pasted(text)),
        None => links::deliver(text.unwrap_or_default()),
    };
    let tell_later = tell.clone();
    let begin = |env: &mut Env| {
        let address = call!(env, intent, "getDataString", "()Ljava/lang/String;")?.l()?;
        let address = text_of(env, &address)?.unwrap_or_default();
        let activity = call!(env, fragment, "getActivity", "()Landroid/app/Activity;")?.l()?;
        text::read(env, &activity, address, move |_, text| tell_later(text))
    };
    answer(env, "take the chosen file", |env| begin(env).inspect_err(|_| tell(None)));
}
