//! The one real view, through which Android hears of the virtual ones.

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::screen::Event;
use crate::platform::android::java::{Kept, call, call_static};

pub struct Host {
    pub view: Kept,
    pub package: Kept,
    manager: Kept,
}

impl Host {
    pub fn new(
        env: &mut Env,
        activity: &JObject,
        view: &JObject,
        manager: &JObject,
    ) -> Result<Self> {
        let package = call!(env, activity, "getPackageName", "()Ljava/lang/String;")?.l()?;
        Ok(Self {
            view: env.new_global_ref(view)?,
            package: env.new_global_ref(package)?,
            manager: env.new_global_ref(manager)?,
        })
    }

    /// Null takes it away.
    pub fn set_delegate(&self, env: &mut Env, delegate: &JObject) -> Result<()> {
        // AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED
        const NEW_WINDOW: i32 = 32;
        call!(
            env,
            self.view,
            "setAccessibilityDelegate",
            "(Landroid/view/View$AccessibilityDelegate;)V",
            delegate
        )?;
        call!(
            env,
            self.view,
            "setOnHoverListener",
            "(Landroid/view/View$OnHoverListener;)V",
            delegate
        )?;
        // TalkBack may have read the window already, and found it empty.
        call!(env, self.view, "sendAccessibilityEvent", "(I)V", NEW_WINDOW).map(drop)
    }

    pub fn announce(&self, env: &mut Env, words: &str) -> Result<()> {
        let words = env.new_string(words)?;
        call!(env, self.view, "announceForAccessibility", "(Ljava/lang/CharSequence;)V", &words)
            .map(drop)
    }

    pub fn send(&self, env: &mut Env, kind: Event, view: i32) -> Result<()> {
        // AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE
        const SUBTREE: i32 = 1;

        let parent = call!(env, self.view, "getParent", "()Landroid/view/ViewParent;")?.l()?;
        // Android throws at an event that no service listens to, and TalkBack causes one as it goes.
        if parent.is_null() || !call!(env, self.manager, "isEnabled", "()Z")?.z()? {
            return Ok(());
        }
        let event = call_static!(
            env,
            "android/view/accessibility/AccessibilityEvent",
            "obtain",
            "(I)Landroid/view/accessibility/AccessibilityEvent;",
            kind as i32
        )?;
        let event = event.l()?;
        call!(env, event, "setPackageName", "(Ljava/lang/CharSequence;)V", self.package.as_obj())?;
        call!(env, event, "setSource", "(Landroid/view/View;I)V", self.view.as_obj(), view)?;
        if kind == Event::Changed {
            call!(env, event, "setContentChangeTypes", "(I)V", SUBTREE)?;
        }
        call!(
            env,
            parent,
            "requestSendAccessibilityEvent",
            "(Landroid/view/View;Landroid/view/accessibility/AccessibilityEvent;)Z",
            self.view.as_obj(),
            &event
        )
        .map(drop)
    }

    /// Where its top left corner is on the screen.
    pub fn origin(&self, env: &mut Env) -> Result<[i32; 2]> {
        let (array, mut origin) = (env.new_int_array(2)?, [0; 2]);
        call!(env, self.view, "getLocationOnScreen", "([I)V", &array)?;
        array.get_region(env, 0, &mut origin)?;
        Ok(origin)
    }
}
