//! JNI calls on the activity and its window. Members newer than API 26 are guarded by their level.

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::log::warn;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};

use crate::platform::{Appearance, Haptic};

/// Queues work for the only thread that may touch views.
pub fn on_java_thread(
    purpose: &'static str,
    work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static,
) {
    if let Some(android) = ANDROID_APP.get() {
        android.run_on_java_main_thread(Box::new(move || with_activity(purpose, work)));
    }
}

/// Works on this thread. A failure is logged and nothing more: `attach_current_thread` clears any
/// exception and frees the local references.
#[expect(unsafe_code, reason = "the activity comes as a raw reference")]
pub fn with_activity(purpose: &str, work: impl FnOnce(&mut Env, &JObject) -> Result<()>) {
    let Some(android) = ANDROID_APP.get() else { return };
    let raw = android.activity_as_ptr().cast();
    let outcome = JavaVM::singleton().and_then(|java| {
        java.attach_current_thread(|env| {
            // SAFETY: `android` owns this global reference and is never dropped.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw) }?;
            work(env, &activity)
        })
    });
    if let Err(error) = outcome {
        warn!("could not {purpose}: {error}");
    }
}

/// `call!(env, object, "name", "signature", arguments...)`. A null object is an error.
macro_rules! call {
    ($env:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method(&$object, jni_str!($name), jni_sig!($signature), &[$($argument.into()),*])
    };
}
pub(super) use call;

fn api() -> i32 {
    AndroidApp::sdk_version()
}

fn window<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()
}

fn decor_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let window = window(env, activity)?;
    call!(env, window, "getDecorView", "()Landroid/view/View;")?.l()
}

/// Android 15 does this unasked. Below API 30 the flags in [`set_dark_bars`] do it.
pub fn draw_edge_to_edge(env: &mut Env, activity: &JObject) -> Result<()> {
    if api() >= 30 {
        let window = window(env, activity)?;
        call!(env, window, "setDecorFitsSystemWindows", "(Z)V", false)?;
    }
    Ok(())
}

pub fn set_dark_bars(env: &mut Env, activity: &JObject, dark: bool) -> Result<()> {
    // View.SYSTEM_UI_FLAG_LAYOUT_{STABLE, HIDE_NAVIGATION, FULLSCREEN}
    const UNDER_BARS: i32 = 0x100 | 0x200 | 0x400;
    // View.SYSTEM_UI_FLAG_LIGHT_{STATUS, NAVIGATION}_BAR
    const LIGHT_FLAGS: i32 = 0x2000 | 0x10;
    // WindowInsetsController.APPEARANCE_LIGHT_{STATUS, NAVIGATION}_BARS
    const LIGHT_APPEARANCE: i32 = 8 | 16;

    let if_light = |bits| if dark { 0 } else { bits };
    let view = decor_view(env, activity)?;
    // Deprecated at API 30, yet some Android 11 phones obey nothing else, so set both.
    call!(env, view, "setSystemUiVisibility", "(I)V", UNDER_BARS | if_light(LIGHT_FLAGS))?;
    if api() >= 30 {
        let window = window(env, activity)?;
        let bars =
            call!(env, window, "getInsetsController", "()Landroid/view/WindowInsetsController;")?;
        let (bars, appearance) = (bars.l()?, if_light(LIGHT_APPEARANCE));
        call!(env, bars, "setSystemBarsAppearance", "(II)V", appearance, LIGHT_APPEARANCE)?;
    }
    Ok(())
}

/// Between sounds, Android 8 would give the volume keys to the ringer.
pub fn claim_volume_keys(env: &mut Env, activity: &JObject) -> Result<()> {
    const STREAM_MUSIC: i32 = 3;
    call!(env, activity, "setVolumeControlStream", "(I)V", STREAM_MUSIC).map(drop)
}

pub fn appearance(env: &mut Env, activity: &JObject) -> Result<Appearance> {
    // Configuration.UI_MODE_NIGHT_{MASK, YES}
    const NIGHT_MASK: i32 = 0x30;
    const NIGHT: i32 = 0x20;

    let resources =
        call!(env, activity, "getResources", "()Landroid/content/res/Resources;")?.l()?;
    let configuration =
        call!(env, resources, "getConfiguration", "()Landroid/content/res/Configuration;")?.l()?;
    let mode = env.get_field(&configuration, jni_str!("uiMode"), jni_sig!("I"))?.i()?;
    let text_scale = env.get_field(&configuration, jni_str!("fontScale"), jni_sig!("F"))?.f()?;
    Ok(Appearance { dark: mode & NIGHT_MASK == NIGHT, text_scale, ..Appearance::default() })
}

pub fn vibrate(env: &mut Env, activity: &JObject, haptic: Haptic) -> Result<()> {
    // HapticFeedbackConstants, which need no permission and obey the system's own switch.
    const LONG_PRESS: i32 = 0;
    const VIRTUAL_KEY: i32 = 1;
    const CONTEXT_CLICK: i32 = 6;
    const CONFIRM: i32 = 16;
    const REJECT: i32 = 17;

    let feedback = match (haptic, api()) {
        (Haptic::Select, _) => CONTEXT_CLICK,
        (Haptic::Match, 30..) => CONFIRM,
        (Haptic::Match, _) => VIRTUAL_KEY,
        (Haptic::Refuse, 30..) => REJECT,
        (Haptic::Refuse, _) => LONG_PRESS,
    };
    let view = decor_view(env, activity)?;
    call!(env, view, "performHapticFeedback", "(I)Z", feedback).map(drop)
}

pub fn move_to_back(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "moveTaskToBack", "(Z)Z", true).map(drop)
}

/// Left, top, right and bottom, in physical pixels. `None` until the view is on screen.
pub fn insets(env: &mut Env, activity: &JObject) -> Result<Option<[i32; 4]>> {
    let view = decor_view(env, activity)?;
    let insets = call!(env, view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")?.l()?;
    if insets.is_null() {
        return Ok(None);
    }
    if api() >= 30 { typed_insets(env, &insets) } else { older_insets(env, &insets) }.map(Some)
}

fn typed_insets(env: &mut Env, insets: &JObject) -> Result<[i32; 4]> {
    let class = jni_str!("android/view/WindowInsets$Type");
    let mut types = 0;
    for name in [jni_str!("systemBars"), jni_str!("displayCutout")] {
        types |= env.call_static_method(class, name, jni_sig!("()I"), &[])?.i()?;
    }
    let edges = call!(env, insets, "getInsets", "(I)Landroid/graphics/Insets;", types)?.l()?;
    let mut edge = |name| env.get_field(&edges, name, jni_sig!("I"))?.i();
    Ok([
        edge(jni_str!("left"))?,
        edge(jni_str!("top"))?,
        edge(jni_str!("right"))?,
        edge(jni_str!("bottom"))?,
    ])
}

fn older_insets(env: &mut Env, insets: &JObject) -> Result<[i32; 4]> {
    let cutout = match api() {
        28.. => call!(env, insets, "getDisplayCutout", "()Landroid/view/DisplayCutout;")?.l()?,
        _ => JObject::null(),
    };
    let mut edge = |bar, notch| -> Result<i32> {
        let mut read = |from, name| env.call_method(from, name, jni_sig!("()I"), &[])?.i();
        let notch = if cutout.is_null() { 0 } else { read(&cutout, notch)? };
        Ok(notch.max(read(insets, bar)?))
    };
    // The stable insets leave out the keyboard of another app in split screen.
    Ok([
        edge(jni_str!("getStableInsetLeft"), jni_str!("getSafeInsetLeft"))?,
        edge(jni_str!("getStableInsetTop"), jni_str!("getSafeInsetTop"))?,
        edge(jni_str!("getStableInsetRight"), jni_str!("getSafeInsetRight"))?,
        edge(jni_str!("getStableInsetBottom"), jni_str!("getSafeInsetBottom"))?,
    ])
}
