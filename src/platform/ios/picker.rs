//! The system's file picker. It hands over a copy, so the game needs no access to the original.
#![expect(unsafe_code, reason = "defines the picker's delegate")]

use std::cell::OnceCell;

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSURL};
use objc2_ui_kit::{UIDocumentPickerDelegate, UIDocumentPickerViewController};
use objc2_uniform_type_identifiers::UTTypeText;

use super::{on_main_thread, presenter};
use crate::platform::{Inbox, SystemEvent, document};

thread_local! {
    // A picker does not keep its delegate alive.
    static DELEGATE: OnceCell<Retained<PickerDelegate>> = const { OnceCell::new() };
}

pub fn pick_file(inbox: Inbox) {
    on_main_thread(|main| {
        let Some(game) = presenter() else { return };
        // SAFETY: it is a constant.
        let types = NSArray::from_slice(&[unsafe { UTTypeText }]);
        let picker = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
            UIDocumentPickerViewController::alloc(main),
            &types,
            true,
        );
        let delegate =
            DELEGATE.with(|it| it.get_or_init(|| PickerDelegate::new(inbox, main)).clone());
        picker.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        game.presentViewController_animated_completion(&picker, true, None);
    });
}

define_class!(
    // SAFETY: `NSObject` asks nothing of its subclasses, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "LianliankanPickerDelegate"]
    #[ivars = Inbox]
    struct PickerDelegate;

    // SAFETY: `NSObject` implements all of it.
    unsafe impl NSObjectProtocol for PickerDelegate {}

    // SAFETY: the method has the protocol's signature, and the others are optional.
    unsafe impl UIDocumentPickerDelegate for PickerDelegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            let file = urls.firstObject().and_then(|url| url.to_file_path());
            self.ivars().post(SystemEvent::Pasted(file.and_then(|file| document::take(&file))));
        }
    }
);

impl PickerDelegate {
    fn new(inbox: Inbox, main: MainThreadMarker) -> Retained<Self> {
        let delegate = Self::alloc(main).set_ivars(inbox);
        // SAFETY: `NSObject`'s `init` has this signature.
        unsafe { msg_send![super(delegate), init] }
    }
}
