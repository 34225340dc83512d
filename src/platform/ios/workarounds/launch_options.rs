//! UIKit declares a scene's launch options never to be nil, yet at a launch with no link they are.
//! objc2's own methods panic at that.
//! <https://github.com/tauri-apps/tao/pull/1257>
#![expect(unsafe_code, reason = "sends two messages without objc2's declarations of them")]

use objc2::msg_send;
use objc2::rc::Retained;
use objc2_foundation::{NSSet, NSUserActivity};
use objc2_ui_kit::{UIOpenURLContext, UISceneConnectionOptions};

pub fn urls(options: &UISceneConnectionOptions) -> Option<Retained<NSSet<UIOpenURLContext>>> {
    // SAFETY: the property has this type, and nil becomes `None`.
    unsafe { msg_send![options, URLContexts] }
}

pub fn activities(options: &UISceneConnectionOptions) -> Option<Retained<NSSet<NSUserActivity>>> {
    // SAFETY: the property has this type, and nil becomes `None`.
    unsafe { msg_send![options, userActivities] }
}
