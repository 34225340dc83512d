//! TalkBack. AccessKit brings the one Java class that it needs, and loads it from memory.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use accesskit::TreeUpdate;
use accesskit_android::InjectingAdapter;
use bevy::prelude::*;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::activity::{call, on_java_thread};
use super::entry;
use crate::platform::reader::fuse::Fuse;
use crate::platform::reader::{Reader, Reading, open_fuse};

/// Only a Java class can be told when TalkBack starts, so the game asks, which takes no frame.
const BETWEEN_CHECKS: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    let reader = app.world().resource::<Reader>().clone();
    let state = TalkBack { reader: reader.clone(), fuse: open_fuse(), adapter: None };
    let (shared, mut watcher) = (Shared(Arc::new(Mutex::new(state))), None);
    app.add_systems(Last, move || {
        // From the first frame on there is a view to give it to.
        if let Some(watcher) = watcher.get_or_insert_with(|| shared.watch()) {
            watcher.unpark();
        }
        if let Some(reading) = reader.take_reading() {
            shared.update(Some(reading));
        }
    });
}

#[derive(Clone)]
struct Shared(Arc<Mutex<TalkBack>>);

impl Shared {
    fn watch(&self) -> Option<Thread> {
        let shared = self.clone();
        let watcher = thread::Builder::new().name("talkback".into()).spawn(move || {
            loop {
                shared.update(None);
                if entry::is_paused() { thread::park() } else { thread::sleep(BETWEEN_CHECKS) }
            }
        });
        let watcher = watcher.inspect_err(|error| warn!("could not watch for TalkBack: {error}"));
        Some(watcher.ok()?.thread().clone())
    }

    fn update(&self, reading: Option<Reading>) {
        let shared = self.clone();
        on_java_thread("serve TalkBack", move |env, activity| {
            shared.0.lock().unwrap_or_else(PoisonError::into_inner).update(env, activity, reading)
        });
    }
}

struct TalkBack {
    reader: Reader,
    fuse: Fuse,
    adapter: Option<InjectingAdapter>,
}

impl TalkBack {
    /// It asks every time, since Android throws at an event that no service listens to.
    fn update(
        &mut self,
        env: &mut Env,
        activity: &JObject,
        reading: Option<Reading>,
    ) -> Result<()> {
        if !self.fuse.allows(is_on(env, activity)?) {
            if self.adapter.take().is_some() {
                self.reader.set_listening(false);
            }
            return Ok(());
        }
        let view = content_view(env, activity)?;
        let Some(adapter) = &mut self.adapter else {
            const WINDOW_STATE_CHANGED: i32 = 32;
            self.adapter = self.fuse.guard(|| inject(env, &view, &self.reader));
            // TalkBack has read the window already, and found it empty.
            return call!(env, view, "sendAccessibilityEvent", "(I)V", WINDOW_STATE_CHANGED)
                .map(drop);
        };
        let Some(Reading { tree, announcement }) = reading else { return Ok(()) };
        adapter.update_if_active(|| with_text_as_labels(tree));
        // The adapter has no live regions.
        if let Some(words) = announcement {
            let words = env.new_string(words)?;
            call!(env, view, "announceForAccessibility", "(Ljava/lang/CharSequence;)V", &words)?;
        }
        Ok(())
    }
}

/// `isEnabled` would be true for a password manager too.
fn is_on(env: &mut Env, activity: &JObject) -> Result<bool> {
    let name = env.new_string("accessibility")?;
    let manager =
        call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?;
    call!(env, manager.l()?, "isTouchExplorationEnabled", "()Z")?.z()
}

/// `NativeActivity` puts one plain view in `android.R.id.content`.
fn content_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    const CONTENT: i32 = 0x0102_0002;
    let frame = call!(env, activity, "findViewById", "(I)Landroid/view/View;", CONTENT)?.l()?;
    call!(env, frame, "getChildAt", "(I)Landroid/view/View;", 0)?.l()
}

#[expect(unsafe_code, reason = "AccessKit has its own version of `jni`")]
fn inject(env: &mut Env, view: &JObject, reader: &Reader) -> Option<InjectingAdapter> {
    use accesskit_android::jni::{JNIEnv, objects};
    // SAFETY: both are this thread's own and outlive the call, and the old types free neither.
    let (env, view) = unsafe {
        (JNIEnv::from_raw(env.get_raw().cast()), objects::JObject::from_raw(view.as_raw().cast()))
    };
    let mut env = env.ok().filter(|_| !view.is_null())?;
    Some(InjectingAdapter::new(&mut env, &view, reader.clone(), reader.clone()))
}

/// The adapter reports a change of value as typing, which the clock would do every second.
fn with_text_as_labels(mut tree: TreeUpdate) -> TreeUpdate {
    for (_, node) in &mut tree.nodes {
        if let Some(text) = node.value().map(str::to_owned) {
            node.clear_value();
            node.set_label(text);
        }
    }
    tree
}
