//! The keys that move the focus, and the shortcuts.

use bevy::input::keyboard::{Key, KeyCode, KeyboardInput, NativeKey};
use bevy::math::Vec2;

use super::Input;
use crate::access::Steer;
use crate::state::{GameState, Intent, Side};

const GAMEPAD_A: Key = Key::Unidentified(NativeKey::Android(96));
const GAMEPAD_B: Key = Key::Unidentified(NativeKey::Android(97));

/// The keys that change what another means, or make it the system's. They are followed event by
/// event, since a quick chord begins and ends within one frame. They are known by their places,
/// since a key may mean something else by the time it comes up, as Alt does under Shift.
#[derive(Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Modifier)>);

#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    /// Ctrl, or a Mac's Command.
    Control,
    Alt,
    Shift,
}

impl Modifiers {
    pub(super) fn read(&mut self, input: &KeyboardInput, state: &GameState) -> Option<Input> {
        self.0.retain(|(key, _)| *key != input.key_code);
        if !input.state.is_pressed() {
            return None;
        }
        self.0.extend(match input.logical_key {
            Key::Control | Key::Super | Key::Meta => Some((input.key_code, Modifier::Control)),
            Key::Alt | Key::AltGraph => Some((input.key_code, Modifier::Alt)),
            Key::Shift => Some((input.key_code, Modifier::Shift)),
            _ => None,
        });
        let holds = |wanted| self.0.iter().any(|(_, held)| *held == wanted);
        let key = in_latin(input);
        let written = input.text.as_ref().filter(|text| !text.contains(char::is_control));
        match written.filter(|_| state.is_typing()) {
            Some(_) if holds(Modifier::Control) && !holds(Modifier::Alt) => {
                return (key == Key::Character("v".into())).then_some(Input::Intent(Intent::Paste));
            }
            Some(text) => return Some(Input::Intent(Intent::Write(text.to_string()))),
            None if holds(Modifier::Alt) => return None,
            None => {}
        }
        if let Some(steer) = steering(&key, holds(Modifier::Shift)) {
            let repeats =
                matches!(steer, Steer::Towards(_) | Steer::Page(_) | Steer::Next | Steer::Previous);
            let counts = !holds(Modifier::Control) && (repeats || !input.repeat);
            return counts.then_some(Input::Steer(steer));
        }
        let intent = shortcut(&key, holds(Modifier::Shift), state.keys_side())?;
        // Ctrl+Z and Ctrl+Y mean here what they mean everywhere, and repeat as they do there.
        let retraces = matches!(intent, Intent::Undo | Intent::Redo);
        (retraces || !(holds(Modifier::Control) || input.repeat)).then_some(Input::Intent(intent))
    }
}

/// Under a layout that has no Latin letters, a key is the letter that has its place in QWERTY.
fn in_latin(input: &KeyboardInput) -> Key {
    let is_foreign = match &input.logical_key {
        Key::Character(text) => !text.is_ascii(),
        key => matches!(key, Key::Process | Key::Dead(_)),
    };
    let place = format!("{:?}", input.key_code);
    match place.strip_prefix("Key").or(place.strip_prefix("Digit")).filter(|_| is_foreign) {
        Some(letter) => Key::Character(letter.into()),
        None => input.logical_key.clone(),
    }
}

fn steering(key: &Key, shifted: bool) -> Option<Steer> {
    Some(match key {
        Key::ArrowLeft => Steer::Towards(Vec2::NEG_X),
        Key::ArrowRight => Steer::Towards(Vec2::X),
        Key::ArrowUp => Steer::Towards(Vec2::NEG_Y),
        Key::ArrowDown => Steer::Towards(Vec2::Y),
        Key::PageUp => Steer::Page(-1.0),
        Key::PageDown => Steer::Page(1.0),
        Key::Tab if shifted => Steer::Previous,
        Key::Tab => Steer::Next,
        // The centre of Android's D-pad arrives as Enter.
        Key::Enter | Key::Select | &GAMEPAD_A => Steer::Pick,
        Key::Space => Steer::PickOrPause,
        Key::Character(text) if text == " " => Steer::PickOrPause,
        Key::Character(text) if text.eq_ignore_ascii_case("n") => Steer::SameFace,
        _ => return None,
    })
}

fn shortcut(key: &Key, shifted: bool, side: Side) -> Option<Intent> {
    match key {
        // Android's Back arrives as the browser's.
        Key::Escape | Key::BrowserBack | Key::GoBack | &GAMEPAD_B => Some(Intent::Back),
        Key::Backspace => Some(Intent::Erase),
        Key::Character(text) => match text.chars().next()?.to_ascii_lowercase() {
            'h' => Some(Intent::Hint(side)),
            'z' if shifted => Some(Intent::Redo),
            'u' | 'z' => Some(Intent::Undo),
            'y' => Some(Intent::Redo),
            'e' => Some(Intent::ShowPair),
            's' => Some(Intent::Shuffle),
            'p' => Some(Intent::Pause),
            other => other.to_digit(10).map(|digit| Intent::Type(digit as u8)),
        },
        _ => None,
    }
}
