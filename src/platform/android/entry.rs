//! Where Android enters the library. The manifest gives each activity one of these functions as its
//! `android.app.func_name`.
#![expect(unsafe_code, reason = "Android calls these functions by name")]

use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::android::android_activity::ndk_sys::ANativeActivity;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, JavaVM};

use super::activity::finish;
use super::files::picker;
use super::java::{call, new, with_activity};
use super::workarounds::one_activity;
use super::{audio, launches, links, shortcut, signals, splash};

/// `Intent.FLAG_ACTIVITY_NEW_TASK` and `FLAG_ACTIVITY_CLEAR_TASK`.
const NEW_TASK: i32 = 0x1000_0000;
const CLEAR_TASK: i32 = 0x8000;

type Callback = Option<unsafe extern "C" fn(*mut ANativeActivity)>;

/// android-activity's own `onResume` and `onPause`.
static RESUME_AND_PAUSE: OnceLock<[Callback; 2]> = OnceLock::new();
static IS_PAUSED: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, state: *mut c_void, size: usize);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lianliankan_on_create(
    activity: *mut ANativeActivity,
    state: *mut c_void,
    size: usize,
) {
    // SAFETY: the arguments are Android's own, and only this thread uses the table of callbacks.
    unsafe {
        ANativeActivity_onCreate(activity, state, size);
        let callbacks = &mut *(*activity).callbacks;
        if RESUME_AND_PAUSE.set([callbacks.onResume, callbacks.onPause]).is_ok() {
            callbacks.onResume = Some(on_pause::<false>);
            callbacks.onPause = Some(on_pause::<true>);
        }
        callbacks.onDestroy = Some(one_activity::on_destroy);
        with_new(activity, "keep the splash screen up", splash::hold);
        with_new(activity, "await a file", |env, it| picker::new_fragment(env, it).map(drop));
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lianliankan_on_link(activity: *mut ANativeActivity, _: *mut c_void, _: usize) {
    // SAFETY: the activity is Android's own.
    unsafe {
        open_game(activity, NEW_TASK);
        if with_new(activity, "read a link", links::take).is_none() {
            with_new(activity, "finish", finish);
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lianliankan_on_shortcut(
    activity: *mut ANativeActivity,
    _: *mut c_void,
    _: usize,
) {
    // SAFETY: the activity is Android's own, and its path is a C string that lives as long.
    unsafe {
        let folder = OsStr::from_bytes(CStr::from_ptr((*activity).internalDataPath).to_bytes());
        with_new(activity, "end the game", shortcut::end_game);
        let usual = with_new(activity, "ask about Vulkan", launches::usual_backend);
        launches::switch_backend(folder.as_ref(), usual);
        open_game(activity, NEW_TASK | CLEAR_TASK);
        with_new(activity, "finish", finish);
    }
}

/// # Safety
/// Android must be creating `activity`.
unsafe fn with_new<T>(
    activity: *mut ANativeActivity,
    purpose: &str,
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Option<T> {
    // SAFETY: `vm` is the process's, and `clazz` is a global reference to the activity itself.
    unsafe {
        JavaVM::from_raw((*activity).vm.cast());
        with_activity((*activity).clazz.cast(), purpose, work)
    }
}

/// Opens the game as the launcher would, so Recents keeps no link or shortcut to repeat.
///
/// # Safety
/// Android must be creating `activity`.
unsafe fn open_game(activity: *mut ANativeActivity, flags: i32) {
    let open = |env: &mut Env, activity: &JObject| {
        let action = env.new_string("android.intent.action.MAIN")?;
        let category = env.new_string("android.intent.category.LAUNCHER")?;
        let class = env.new_string("android.app.NativeActivity")?;
        let intent = new!(env, "android/content/Intent", "(Ljava/lang/String;)V", &action)?;
        call!(
            env,
            intent,
            "addCategory",
            "(Ljava/lang/String;)Landroid/content/Intent;",
            &category
        )?;
        call!(env, intent, "addFlags", "(I)Landroid/content/Intent;", flags)?;
        call!(
            env,
            intent,
            "setClassName",
            "(Landroid/content/Context;Ljava/lang/String;)Landroid/content/Intent;",
            activity,
            &class
        )?;
        call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &intent).map(drop)
    };
    // SAFETY: the caller vouches for it.
    unsafe { with_new(activity, "open the game", open) };
}

/// A paused activity that keeps its window gets no frame in which the game could learn of it.
pub fn is_paused() -> bool {
    IS_PAUSED.load(Relaxed)
}

unsafe extern "C" fn on_pause<const PAUSED: bool>(activity: *mut ANativeActivity) {
    IS_PAUSED.store(PAUSED, Relaxed);
    audio::follow_activity();
    if let Some(pass_on) = RESUME_AND_PAUSE.get().and_then(|both| both[usize::from(PAUSED)]) {
        // SAFETY: this is the call that Android would have made.
        unsafe { pass_on(activity) }
    }
    // That call waited for the game's thread, which has therefore not hung.
    launches::note_pause(PAUSED);
}

/// Runs `game` in the activity, and then ends the process.
pub fn host_game(android: AndroidApp, game: impl FnOnce()) -> ! {
    if ANDROID_APP.set(android).is_ok() {
        signals::watch();
        game();
    }
    one_activity::end_process()
}
