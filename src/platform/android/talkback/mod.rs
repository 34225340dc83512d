//! TalkBack. The game's tree is served as virtual views of the activity's one view.
//!
//! AccessKit's own adapter is not used. It panics when a call fails, which would close the game, and
//! the versions that fit Bevy do so as TalkBack is turned off:
//! <https://github.com/AccessKit/accesskit/pull/803>

mod host;
mod screen;
mod views;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use bevy::prelude::*;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, EnvUnowned};

use self::host::Host;
use self::screen::{Entry, Outcome, Screen};
use super::activity::content_view;
use super::java::{Kept, answer, call, native, new_own, on_java_thread, service};
use crate::platform::reader::{Reader, Reading};

/// Only Java's main thread uses it.
static TALKBACK: OnceLock<TalkBack> = OnceLock::new();

pub fn plugin(app: &mut App) {
    let reader = app.world().resource::<Reader>().clone();
    let served = reader.clone();
    on_java_thread("watch for TalkBack", move |env, activity| watch(env, activity, served));
    app.add_systems(Last, move || {
        if let Some(reading) = reader.take_reading() {
            on_java_thread("tell TalkBack", move |env, _| {
                TALKBACK.get().map_or(Ok(()), |talkback| talkback.tell(env, reading))
            });
        }
    });
}

struct TalkBack {
    reader: Reader,
    host: Host,
    delegate: Kept,
    provider: Kept,
    screen: Mutex<Screen>,
}

impl TalkBack {
    /// Never held across a call to Java, which may call back.
    fn screen(&self) -> MutexGuard<'_, Screen> {
        self.screen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set_on(&self, env: &mut Env, is_on: bool) -> Result<()> {
        *self.screen() = default();
        self.reader.set_listening(is_on);
        let none = JObject::null();
        self.host.set_delegate(env, if is_on { &self.delegate } else { &none })
    }

    fn tell(&self, env: &mut Env, Reading { tree, announcement }: Reading) -> Result<()> {
        let outcome = self.screen().update(tree);
        self.carry_out(env, outcome)?;
        announcement.map_or(Ok(()), |words| self.host.announce(env, &words))
    }

    fn carry_out(&self, env: &mut Env, Outcome { request, events }: Outcome) -> Result<()> {
        if let Some(request) = request {
            self.reader.request(request);
        }
        events.into_iter().try_for_each(|(event, view)| self.host.send(env, event, view))
    }

    fn describe<'a>(&self, env: &mut Env<'a>, entry: Option<Entry>) -> Result<JObject<'a>> {
        entry.map_or(Ok(JObject::null()), |entry| views::describe(env, &self.host, &entry))
    }
}

#[expect(unsafe_code, reason = "Java takes raw functions")]
fn watch(env: &mut Env, activity: &JObject, reader: Reader) -> Result<()> {
    // SAFETY: each function has the signature beside it.
    let (delegate, provider) = unsafe {
        (
            [
                native!("onTouchExplorationStateChanged", "(Z)V", on_switch),
                native!("onHover", "(Landroid/view/View;Landroid/view/MotionEvent;)Z", on_hover),
                native!(
                    "getAccessibilityNodeProvider",
                    "(Landroid/view/View;)Landroid/view/accessibility/AccessibilityNodeProvider;",
                    get_provider
                ),
            ],
            [
                native!("performAction", "(IILandroid/os/Bundle;)Z", perform_action),
                native!(
                    "createAccessibilityNodeInfo",
                    "(I)Landroid/view/accessibility/AccessibilityNodeInfo;",
                    describe_view
                ),
                native!(
                    "findFocus",
                    "(I)Landroid/view/accessibility/AccessibilityNodeInfo;",
                    find_focus
                ),
            ],
        )
    };
    let delegate = new_own(env, activity, "TalkBackDelegate", &delegate)?;
    let provider = new_own(env, activity, "TalkBackProvider", &provider)?;
    let (view, manager) = (content_view(env, activity)?, service(env, activity, "accessibility")?);
    let talkback = TalkBack {
        reader,
        host: Host::new(env, activity, &view, &manager)?,
        delegate: env.new_global_ref(&delegate)?,
        provider: env.new_global_ref(&provider)?,
        screen: default(),
    };
    let talkback = TALKBACK.get_or_init(|| talkback);
    call!(
        env,
        manager,
        "addTouchExplorationStateChangeListener",
        "(Landroid/view/accessibility/AccessibilityManager$TouchExplorationStateChangeListener;)Z",
        &delegate
    )?;
    // `isEnabled` would be true for a password manager too.
    if call!(env, manager, "isTouchExplorationEnabled", "()Z")?.z()? {
        talkback.set_on(env, true)?;
    }
    Ok(())
}

fn serve<'a, T: Default>(
    env: EnvUnowned<'a>,
    work: impl FnOnce(&mut Env<'a>, &TalkBack) -> Result<T>,
) -> T {
    answer(env, "serve TalkBack", |env| TALKBACK.get().map_or(Ok(default()), |it| work(env, it)))
}

extern "system" fn on_switch(env: EnvUnowned, _: JObject, is_on: bool) {
    serve(env, |env, talkback| talkback.set_on(env, is_on));
}

extern "system" fn get_provider<'a>(env: EnvUnowned<'a>, _: JObject, _: JObject) -> JObject<'a> {
    serve(env, |env, talkback| env.new_local_ref(&talkback.provider))
}

extern "system" fn on_hover(env: EnvUnowned, _: JObject, _: JObject, event: JObject) -> bool {
    // MotionEvent.ACTION_HOVER_EXIT
    const LIFTED: i32 = 10;
    serve(env, |env, talkback| {
        let is_down = call!(env, event, "getAction", "()I")?.i()? != LIFTED;
        let (x, y) =
            (call!(env, event, "getX", "()F")?.f()?, call!(env, event, "getY", "()F")?.f()?);
        let outcome = talkback.screen().hover(is_down.then_some((x.into(), y.into()).into()));
        talkback.carry_out(env, outcome).and(Ok(true))
    })
}

extern "system" fn describe_view<'a>(env: EnvUnowned<'a>, _: JObject, view: i32) -> JObject<'a> {
    serve(env, |env, talkback| {
        if view == screen::HOST {
            let children = talkback.screen().views();
            return views::describe_host(env, &talkback.host, &children);
        }
        let entry = talkback.screen().entry(view);
        talkback.describe(env, entry)
    })
}

extern "system" fn find_focus<'a>(env: EnvUnowned<'a>, _: JObject, kind: i32) -> JObject<'a> {
    serve(env, |env, talkback| {
        let entry = talkback.screen().focused(kind);
        talkback.describe(env, entry)
    })
}

extern "system" fn perform_action(
    env: EnvUnowned,
    _: JObject,
    view: i32,
    action: i32,
    _: JObject,
) -> bool {
    serve(env, |env, talkback| {
        let outcome = talkback.screen().act(view, action);
        outcome.map_or(Ok(false), |outcome| talkback.carry_out(env, outcome).and(Ok(true)))
    })
}
