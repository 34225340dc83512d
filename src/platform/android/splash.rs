//! Keeps the splash screen up until the first frame. Android would take it down as soon as the
//! window exists, and a window with no frame is black.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, EnvUnowned};

use super::activity::decor_view;
use super::java::{call, native, new_own};

/// A key that waits five seconds for a window has Android report the app as not responding.
const LONGEST: Duration = Duration::from_secs(4);

static HAS_FRAME: AtomicBool = AtomicBool::new(false);

#[expect(unsafe_code, reason = "Java takes a raw function")]
pub fn hold(env: &mut Env, activity: &JObject) -> Result<()> {
    // SAFETY: the function has that signature.
    let method = unsafe { native!("onPreDraw", "()Z", may_show_window) };
    let listener = new_own(env, activity, "Splash", &[method])?;
    let view = decor_view(env, activity)?;
    let observer = call!(env, view, "getViewTreeObserver", "()Landroid/view/ViewTreeObserver;")?;
    call!(
        env,
        observer.l()?,
        "addOnPreDrawListener",
        "(Landroid/view/ViewTreeObserver$OnPreDrawListener;)V",
        &listener
    )
    .map(drop)
}

pub fn release() {
    HAS_FRAME.store(true, Relaxed);
}

/// While it says no, Android asks again at each refresh of the screen.
extern "system" fn may_show_window(_: EnvUnowned, _: JObject) -> bool {
    static FIRST_ASKED: OnceLock<Instant> = OnceLock::new();
    HAS_FRAME.load(Relaxed) || FIRST_ASKED.get_or_init(Instant::now).elapsed() > LONGEST
}
