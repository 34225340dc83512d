use bevy::input::keyboard::{Key, KeyboardInput};

use crate::table::Intent;

pub fn intent(input: &KeyboardInput) -> Option<Intent> {
    if !input.state.is_pressed() || input.repeat {
        return None;
    }
    match &input.logical_key {
        // Android's Back arrives as the browser's.
        Key::Escape | Key::BrowserBack | Key::GoBack => Some(Intent::Back),
        Key::Space => Some(Intent::Pause),
        Key::Backspace => Some(Intent::Erase),
        Key::Character(text) => match text.chars().next()?.to_ascii_lowercase() {
            'h' => Some(Intent::Hint),
            'u' | 'z' => Some(Intent::Undo),
            'y' => Some(Intent::Redo),
            'p' => Some(Intent::Pause),
            other => other.to_digit(10).map(|digit| Intent::Type(digit as u8)),
        },
        _ => None,
    }
}
