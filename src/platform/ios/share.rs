//! The system's share sheet and clipboard.

use std::{env, fs};

use bevy::log::warn;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_core_foundation::{CGRect, CGSize};
use objc2_foundation::{NSArray, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityTypeAssignToContact, UIActivityTypeSaveToCameraRoll, UIActivityViewController,
    UIPasteboard, UIPopoverArrowDirection, UIViewController,
};

use super::{on_main_thread, presenter};
use crate::platform::{Attachment, Inbox, Share, SystemEvent};

pub fn share(share: &Share) {
    let share = share.clone();
    on_main_thread(move |_| {
        if let Some(game) = presenter() {
            show_sheet(&game, &items(&share));
        }
    });
}

pub fn share_file(inbox: Inbox, file: Attachment) {
    on_main_thread(move |_| {
        // First, since a sheet that is up may still be reading the last file.
        let Some(game) = presenter() else { return };
        match write(&file) {
            Some(url) => show_sheet(&game, &NSArray::<AnyObject>::from_slice(&[&url])),
            None => inbox.post(SystemEvent::Copied(false)),
        }
    });
}

/// iOS tells the file's type by its name, and empties the folder in time.
fn write(file: &Attachment) -> Option<Retained<NSURL>> {
    let path = env::temp_dir().join(file.name);
    let written = fs::write(&path, &file.bytes);
    written.inspect_err(|error| warn!("could not write {}: {error}", file.name)).ok()?;
    NSURL::from_file_path(path)
}

#[expect(unsafe_code, reason = "the sheet's items are untyped")]
fn show_sheet(game: &UIViewController, items: &NSArray<AnyObject>) {
    let Some(view) = game.view() else { return };
    // SAFETY: strings and URLs are among the items that the sheet takes. The types are constants.
    let (sheet, needing_permission) = unsafe {
        let sheet = UIActivityViewController::initWithActivityItems_applicationActivities(
            UIActivityViewController::alloc(game.mtm()),
            items,
            None,
        );
        (sheet, [UIActivityTypeSaveToCameraRoll, UIActivityTypeAssignToContact])
    };
    // iOS ends an app that reaches the photos or the contacts with no usage string in Info.plist.
    sheet.setExcludedActivityTypes(Some(&NSArray::from_slice(&needing_permission)));
    // On an iPad the sheet is a popover, and UIKit throws if that has no anchor.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(&view));
        popover.setSourceRect(CGRect::new(view.bounds().mid(), CGSize::new(1.0, 1.0)));
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    game.presentViewController_animated_completion(&sheet, true, None);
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
