//! The system's share sheet and clipboard.

use bevy::log::warn;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_core_foundation::{CGRect, CGSize};
use objc2_foundation::{NSArray, NSString, NSURL};
use objc2_ui_kit::{UIActivityViewController, UIPasteboard, UIPopoverArrowDirection};

use super::{on_main_thread, scene};
use crate::platform::Share;

#[expect(unsafe_code, reason = "the sheet's items are untyped")]
pub fn share(share: &Share) {
    let share = share.clone();
    on_main_thread(move |main| {
        let game = scene::window().and_then(|window| window.rootViewController());
        let (Some(game), Some(view)) = (game, scene::view()) else {
            return warn!("there is no window to share from");
        };
        // A second tap came before the first sheet covered the button.
        if game.presentedViewController().is_some() {
            return;
        }
        // SAFETY: strings and URLs are among the items that the sheet takes.
        let sheet = unsafe {
            UIActivityViewController::initWithActivityItems_applicationActivities(
                UIActivityViewController::alloc(main),
                &items(&share),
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

/// A link that iOS cannot parse goes in the text.
fn items(share: &Share) -> Retained<NSArray<AnyObject>> {
    match share.link.as_ref().and_then(|link| NSURL::URLWithString(&NSString::from_str(link))) {
        Some(url) => NSArray::<AnyObject>::from_slice(&[&NSString::from_str(&share.text), &url]),
        None => NSArray::<AnyObject>::from_slice(&[&NSString::from_str(&share.to_string())]),
    }
}

/// iOS may first ask the player. If they refuse, there is no text.
pub fn paste(reply: impl FnOnce(Option<String>) + Send + 'static) {
    on_main_thread(|main| reply(Some(clipboard_text(main))));
}

/// Every item, since the sheet's Copy keeps a message and its link apart.
#[expect(unsafe_code, reason = "the pasteboard's properties are not atomic")]
fn clipboard_text(_: MainThreadMarker) -> String {
    let clipboard = UIPasteboard::generalPasteboard();
    // SAFETY: the game uses the pasteboard only on the main thread.
    let (texts, urls) =
        unsafe { (clipboard.strings(), clipboard.hasURLs().then(|| clipboard.URLs()).flatten()) };
    let links = urls.into_iter().flatten().filter_map(|url| url.absoluteString());
    let mut lines: Vec<String> = Vec::new();
    // Text that was cut inside an emoji has no UTF-8, which shows as a length of 0.
    for item in texts.into_iter().flatten().chain(links).filter(|item| !item.is_empty()) {
        let item = item.to_string();
        if !lines.iter().any(|line| line.contains(&item)) {
            lines.push(item);
        }
    }
    lines.join("\n")
}
