//! The system's share sheet and clipboard.

use bevy::log::warn;
use objc2::MainThreadOnly;
use objc2::runtime::AnyObject;
use objc2_core_foundation::{CGRect, CGSize};
use objc2_foundation::{NSArray, NSString};
use objc2_ui_kit::{UIActivityViewController, UIPasteboard, UIPopoverArrowDirection};

use super::{on_main_thread, scene};

#[expect(unsafe_code, reason = "the sheet's items are untyped")]
pub fn share(text: &str) {
    let text = text.to_owned();
    on_main_thread(move |main| {
        let game = scene::window().and_then(|window| window.rootViewController());
        let (Some(game), Some(view)) = (game, scene::view()) else {
            return warn!("there is no window to share from");
        };
        // A second tap came before the first sheet covered the button.
        if game.presentedViewController().is_some() {
            return;
        }
        let text = NSString::from_str(&text);
        let items = NSArray::<AnyObject>::from_slice(&[&text]);
        // SAFETY: a string is one of the items that the sheet takes.
        let sheet = unsafe {
            UIActivityViewController::initWithActivityItems_applicationActivities(
                UIActivityViewController::alloc(main),
                &items,
                None,
            )
        };
        // On an iPad the sheet is a popover, and UIKit throws if that has no anchor.
        if let Some(popover) = sheet.popoverPresentationController() {
            popover.setSourceView(Some(&view));
            popover.setSourceRect(CGRect::new(view.bounds().mid(), CGSize::new(1.0, 1.0)));
            popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
        }
        game.presentViewController_animated_completion(&sheet, true, None);
    });
}

/// iOS may first ask the player. If they refuse, there is no text.
#[expect(unsafe_code, reason = "the pasteboard's properties are not atomic")]
pub fn paste(reply: impl FnOnce(Option<String>) + Send + 'static) {
    on_main_thread(|_| {
        // SAFETY: the game uses the pasteboard only on the main thread.
        let text = unsafe { UIPasteboard::generalPasteboard().string() };
        reply(Some(text.map(|text| text.to_string()).unwrap_or_default()));
    });
}
