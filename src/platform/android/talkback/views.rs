//! Describes a view to Android, as an `AccessibilityNodeInfo`.

use accesskit::{Action, Role, Toggled};
use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::host::Host;
use super::screen::{CLICK, Entry, LEAVE, VISIT};
use crate::platform::android::java::{api, call, call_static, new};

pub fn describe_host<'a>(env: &mut Env<'a>, host: &Host, children: &[i32]) -> Result<JObject<'a>> {
    let info = call_static!(
        env,
        "android/view/accessibility/AccessibilityNodeInfo",
        "obtain",
        "(Landroid/view/View;)Landroid/view/accessibility/AccessibilityNodeInfo;",
        host.view.as_obj()
    )?;
    let info = info.l()?;
    call!(
        env,
        host.view,
        "onInitializeAccessibilityNodeInfo",
        "(Landroid/view/accessibility/AccessibilityNodeInfo;)V",
        &info
    )?;
    for &child in children {
        call!(env, info, "addChild", "(Landroid/view/View;I)V", host.view.as_obj(), child)?;
    }
    Ok(info)
}

pub fn describe<'a>(env: &mut Env<'a>, host: &Host, entry: &Entry) -> Result<JObject<'a>> {
    let info = call_static!(
        env,
        "android/view/accessibility/AccessibilityNodeInfo",
        "obtain",
        "(Landroid/view/View;I)Landroid/view/accessibility/AccessibilityNodeInfo;",
        host.view.as_obj(),
        entry.view
    )?;
    let info = info.l()?;
    call!(env, info, "setPackageName", "(Ljava/lang/CharSequence;)V", host.package.as_obj())?;
    call!(env, info, "setParent", "(Landroid/view/View;)V", host.view.as_obj())?;
    set_place(env, &info, host, entry)?;
    set_name(env, &info, entry)?;
    set_state(env, &info, entry)?;
    Ok(info)
}

fn set_place(env: &mut Env, info: &JObject, host: &Host, Entry { area, .. }: &Entry) -> Result<()> {
    let [x, y] = host.origin(env)?;
    let [left, right] = [area.x0, area.x1].map(|edge| x + edge as i32);
    let [top, bottom] = [area.y0, area.y1].map(|edge| y + edge as i32);
    let bounds = new!(env, "android/graphics/Rect", "(IIII)V", left, top, right, bottom)?;
    call!(env, info, "setBoundsInScreen", "(Landroid/graphics/Rect;)V", &bounds)?;
    // What has scrolled out of sight comes back when TalkBack reaches it.
    call!(env, info, "setVisibleToUser", "(Z)V", true).map(drop)
}

fn set_name(env: &mut Env, info: &JObject, Entry { node, .. }: &Entry) -> Result<()> {
    let class = env.new_string(match node.role() {
        Role::Button => "android.widget.Button",
        Role::Switch => "android.widget.Switch",
        _ => "android.widget.TextView",
    })?;
    call!(env, info, "setClassName", "(Ljava/lang/CharSequence;)V", &class)?;
    let name = env.new_string(node.label().or(node.value()).unwrap_or_default())?;
    call!(env, info, "setContentDescription", "(Ljava/lang/CharSequence;)V", &name)?;
    if node.role() == Role::Heading && api() >= 28 {
        call!(env, info, "setHeading", "(Z)V", true)?;
    }
    Ok(())
}

fn set_state(env: &mut Env, info: &JObject, entry: &Entry) -> Result<()> {
    let node = &entry.node;
    call!(env, info, "setEnabled", "(Z)V", !node.is_disabled())?;
    call!(env, info, "setSelected", "(Z)V", node.is_selected() == Some(true))?;
    call!(env, info, "setCheckable", "(Z)V", node.toggled().is_some())?;
    call!(env, info, "setChecked", "(Z)V", node.toggled() == Some(Toggled::True))?;
    call!(env, info, "setFocusable", "(Z)V", true)?;
    call!(env, info, "setFocused", "(Z)V", entry.has_focus)?;
    call!(env, info, "setAccessibilityFocused", "(Z)V", entry.has_cursor)?;
    call!(env, info, "addAction", "(I)V", if entry.has_cursor { LEAVE } else { VISIT })?;
    if node.supports_action(Action::Click) {
        call!(env, info, "setClickable", "(Z)V", true)?;
        call!(env, info, "addAction", "(I)V", CLICK)?;
    }
    Ok(())
}
