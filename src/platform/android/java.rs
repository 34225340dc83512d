//! Calls to Java and from it. One that fails is logged, and play goes on.
//!
//! Each call is made with a macro from here, so that `check-java` can read its name and signature.
//! A member newer than API 26 must be guarded by [`api`].
#![expect(unsafe_code, reason = "Android hands over raw references, and takes raw functions")]

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::log::warn;
use jni::errors::Result;
use jni::objects::{JClass, JObject, JString};
use jni::refs::Global;
use jni::sys::jobject;
use jni::{Env, EnvUnowned, JavaVM, NativeMethod, Outcome, jni_sig};

/// `call!(env, object, "name", "signature", arguments...)`. A null object is an error.
macro_rules! call {
    ($env:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {{
        let (name, signature) = (jni::jni_str!($name), jni::jni_sig!($signature));
        $env.call_method(&$object, name, signature, &[$($argument.into()),*])
    }};
}

macro_rules! call_static {
    ($env:expr, $class:tt, $name:tt, $signature:tt $(, $argument:expr)*) => {{
        let (name, signature) = (jni::jni_str!($name), jni::jni_sig!($signature));
        $env.call_static_method(jni::jni_str!($class), name, signature, &[$($argument.into()),*])
    }};
}

macro_rules! new {
    ($env:expr, $class:tt, $signature:tt $(, $argument:expr)*) => {
        $env.new_object(jni::jni_str!($class), jni::jni_sig!($signature), &[$($argument.into()),*])
    };
}

macro_rules! field {
    ($env:expr, $object:expr, $name:tt, $signature:tt) => {
        $env.get_field(&$object, jni::jni_str!($name), jni::jni_sig!($signature))
    };
}

/// `native!("name", "signature", function)`, for [`new_own`]. The function must take the
/// environment, the object and then what the signature says.
macro_rules! native {
    ($name:tt, $signature:tt, $function:expr) => {
        jni::NativeMethod::from_raw_parts(
            jni::jni_str!($name),
            jni::jni_str!($signature),
            $function as *mut std::ffi::c_void,
        )
    };
}
pub(super) use {call, call_static, field, native, new};

/// An object that outlasts the call that gave it, on any thread.
pub type Kept = Global<JObject<'static>>;

pub fn api() -> i32 {
    AndroidApp::sdk_version()
}

/// Queues work for the only thread that may touch views.
pub fn on_java_thread(
    purpose: &'static str,
    work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static,
) {
    if let Some(android) = ANDROID_APP.get() {
        android.run_on_java_main_thread(Box::new(move || _ = with_game(purpose, work)));
    }
}

/// Works on this thread, with the game's activity.
pub fn with_game<T>(
    purpose: &str,
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Option<T> {
    let activity = ANDROID_APP.get()?.activity_as_ptr().cast();
    // SAFETY: the app owns this global reference and is never dropped.
    unsafe { with_activity(activity, purpose, work) }
}

/// Works on this thread, with any activity.
pub fn with_kept<T>(
    activity: &Kept,
    purpose: &str,
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Option<T> {
    // SAFETY: it is a global reference, and borrowed.
    unsafe { with_activity(activity.as_raw(), purpose, work) }
}

/// `attach_current_thread` clears any exception, and frees the local references.
///
/// # Safety
/// `activity` must be a global reference that outlasts the call.
pub unsafe fn with_activity<T>(
    activity: jobject,
    purpose: &str,
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Option<T> {
    let outcome = JavaVM::singleton().and_then(|java| {
        java.attach_current_thread(|env| {
            // SAFETY: the caller vouches for it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity) }?;
            work(env, &activity)
        })
    });
    outcome.inspect_err(|error| warn!("could not {purpose}: {error}")).ok()
}

/// The body of a native method. An exception left to Java would close the game, so a failure
/// answers null or false.
pub fn answer<'a, T: Default>(
    mut env: EnvUnowned<'a>,
    purpose: &str,
    work: impl FnOnce(&mut Env<'a>) -> Result<T>,
) -> T {
    let outcome = env.with_env_no_catch(|env| {
        let result = work(env);
        env.exception_catch().and(result)
    });
    match outcome.into_outcome() {
        Outcome::Ok(value) => return value,
        Outcome::Err(error) => warn!("could not {purpose}: {error}"),
        Outcome::Panic(_) => {}
    }
    T::default()
}

/// An object of a class in `android/app/src/main/java`. `methods` must be all that it declares.
pub fn new_own<'a>(
    env: &mut Env<'a>,
    activity: &JObject,
    class: &str,
    methods: &[NativeMethod],
) -> Result<JObject<'a>> {
    // `FindClass` would look among Android's own classes, as `NativeActivity` is one of them.
    let loader = call!(env, activity, "getClassLoader", "()Ljava/lang/ClassLoader;")?.l()?;
    let name = env.new_string(format!("org.lianliankan.game.{class}"))?;
    let class = call!(env, loader, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;", &name)?;
    let class = env.cast_local::<JClass>(class.l()?)?;
    // SAFETY: whoever made each method vouched for its function.
    unsafe { env.register_native_methods(&class, methods) }?;
    env.new_object(&class, jni_sig!("()V"), &[])
}

pub fn service<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JObject<'a>> {
    let name = env.new_string(name)?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?.l()
}

pub fn uri<'a>(env: &mut Env<'a>, address: &str) -> Result<JObject<'a>> {
    let address = env.new_string(address)?;
    call_static!(
        env,
        "android/net/Uri",
        "parse",
        "(Ljava/lang/String;)Landroid/net/Uri;",
        &address
    )?
    .l()
}

/// The text of a `CharSequence` or a `Uri`, unless it is null.
pub fn text_of(env: &mut Env, sequence: &JObject) -> Result<Option<String>> {
    if sequence.is_null() {
        return Ok(None);
    }
    let text = call!(env, sequence, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}
