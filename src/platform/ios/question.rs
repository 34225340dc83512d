//! The system's dialog for a line of text.

use block2::RcBlock;
use objc2_foundation::NSString;
use objc2_ui_kit::{
    UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle,
    UITextAutocorrectionType, UITextFieldViewMode, UITextInputTraits,
};

use super::{on_main_thread, presenter};
use crate::platform::{Inbox, Question, SystemEvent};

pub fn ask(inbox: Inbox, question: Question) {
    on_main_thread(move |main| {
        let Some(game) = presenter() else { return };
        let dialog = UIAlertController::alertControllerWithTitle_message_preferredStyle(
            Some(&NSString::from_str(question.title)),
            None,
            UIAlertControllerStyle::Alert,
            main,
        );
        dialog.addTextFieldWithConfigurationHandler(None);
        let Some(field) = dialog.textFields().and_then(|it| it.firstObject()) else { return };
        field.setText(Some(&NSString::from_str(&question.answer)));
        field.setClearButtonMode(UITextFieldViewMode::Always);
        field.setAutocorrectionType(UITextAutocorrectionType::No);
        // It holds the field and not the dialog, which would then keep itself alive.
        let answer = RcBlock::new(move |_| {
            // Text that was cut inside an emoji has no UTF-8, which shows as a length of 0.
            let text = field.text().filter(|text| !text.is_empty());
            inbox.post(SystemEvent::Answered(text.map(|it| it.to_string()).unwrap_or_default()));
        });
        let add_button = |title, style, handler| {
            let title = NSString::from_str(title);
            let button =
                UIAlertAction::actionWithTitle_style_handler(Some(&title), style, handler, main);
            dialog.addAction(&button);
            button
        };
        add_button(question.cancel, UIAlertActionStyle::Cancel, None);
        let okay = add_button(question.okay, UIAlertActionStyle::Default, Some(&*answer));
        // The keyboard's Return key presses it.
        dialog.setPreferredAction(Some(&okay));
        game.presentViewController_animated_completion(&dialog, true, None);
    });
}
