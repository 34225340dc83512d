//! Calls on the game's activity and its window.

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::java::{api, call, call_static, field};
use crate::platform::{Appearance, Haptic};

fn window<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()
}

pub fn decor_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let window = window(env, activity)?;
    call!(env, window, "getDecorView", "()Landroid/view/View;")?.l()
}

/// `NativeActivity` puts one plain view in `android.R.id.content`.
pub fn content_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    const CONTENT: i32 = 0x0102_0002;
    let frame = call!(env, activity, "findViewById", "(I)Landroid/view/View;", CONTENT)?.l()?;
    call!(env, frame, "getChildAt", "(I)Landroid/view/View;", 0)?.l()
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
    let mode = field!(env, configuration, "uiMode", "I")?.i()?;
    let text_scale = field!(env, configuration, "fontScale", "F")?.f()?;
    let reduced_motion = animation_scale(env, activity)? == 0.0;
    Ok(Appearance { dark: mode & NIGHT_MASK == NIGHT, text_scale, reduced_motion })
}

/// "Remove animations" sets it to zero.
fn animation_scale(env: &mut Env, activity: &JObject) -> Result<f32> {
    let name = env.new_string("animator_duration_scale")?;
    let resolver =
        call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;")?.l()?;
    call_static!(
        env,
        "android/provider/Settings$Global",
        "getFloat",
        "(Landroid/content/ContentResolver;Ljava/lang/String;F)F",
        &resolver,
        &name,
        1.0_f32
    )?
    .f()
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

pub fn finish(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "finish", "()V").map(drop)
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
    let bars = call_static!(env, "android/view/WindowInsets$Type", "systemBars", "()I")?.i()?;
    let notch = call_static!(env, "android/view/WindowInsets$Type", "displayCutout", "()I")?.i()?;
    let edges =
        call!(env, insets, "getInsets", "(I)Landroid/graphics/Insets;", bars | notch)?.l()?;
    Ok([
        field!(env, edges, "left", "I")?.i()?,
        field!(env, edges, "top", "I")?.i()?,
        field!(env, edges, "right", "I")?.i()?,
        field!(env, edges, "bottom", "I")?.i()?,
    ])
}

fn older_insets(env: &mut Env, insets: &JObject) -> Result<[i32; 4]> {
    // The stable insets leave out the keyboard of another app in split screen.
    let bars = [
        call!(env, insets, "getStableInsetLeft", "()I")?.i()?,
        call!(env, insets, "getStableInsetTop", "()I")?.i()?,
        call!(env, insets, "getStableInsetRight", "()I")?.i()?,
        call!(env, insets, "getStableInsetBottom", "()I")?.i()?,
    ];
    let cutout = match api() {
        28.. => call!(env, insets, "getDisplayCutout", "()Landroid/view/DisplayCutout;")?.l()?,
        _ => JObject::null(),
    };
    if cutout.is_null() {
        return Ok(bars);
    }
    let notch = [
        call!(env, cutout, "getSafeInsetLeft", "()I")?.i()?,
        call!(env, cutout, "getSafeInsetTop", "()I")?.i()?,
        call!(env, cutout, "getSafeInsetRight", "()I")?.i()?,
        call!(env, cutout, "getSafeInsetBottom", "()I")?.i()?,
    ];
    Ok(std::array::from_fn(|edge| bars[edge].max(notch[edge])))
}
