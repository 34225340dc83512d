//! The hint icon and its shake.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_levels::classic::HINT_COST;

use super::Layout;
use super::layout::HINT_SIDE;
use crate::Phase;
use crate::input::HintPressed;
use crate::locale::Phrase;
use crate::pace::Pace;
use crate::table::Intent;
use crate::theme::{Look, Palette, Tone, Tween, Widget, column, size};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, shake.in_set(Phase::Animate));
}

/// The icon passes through these angles, in degrees, a beat apart.
const ANGLES: [f32; 5] = [0.0, 20.0, 0.0, -20.0, 0.0];
const BEAT: f32 = 0.05;

#[derive(Component)]
pub struct HintIcon;

/// On a timed board it shows its price.
pub fn hint_button(look: &Look, layout: &Layout, timed: bool, intent: Option<Intent>) -> Widget {
    let icon = look.icon(Icon::Hint, if timed { 32.0 } else { 38.0 }, Palette::UMBER);
    let price = look.words.fill(Phrase::HintCost, &[&HINT_COST.as_secs()]);
    let price = timed.then(|| look.text(price, size::SMALL, Palette::UMBER));
    let face = column(0.0).with(icon.insert(HintIcon)).with_all(price);
    let corner = layout.hint / look.viewport.unit - HINT_SIDE / 2.0;
    look.button("hint", intent, Tone::Gold, 22.0, face)
        .size(HINT_SIDE, HINT_SIDE)
        .at(px(corner.x), px(corner.y))
}

/// The angle comes from the time since the last press alone, so it always ends upright.
fn shake(
    mut presses: MessageReader<HintPressed>,
    mut icons: Query<&mut UiTransform, With<HintIcon>>,
    mut tween: Local<Tween>,
    mut pace: ResMut<Pace>,
) {
    if presses.read().count() > 0 {
        *tween = Tween::new(0.0, BEAT * 4.0);
    }
    let beats = tween.advance(&mut pace) * 4.0;
    let beat = (beats as usize).min(3);
    let angle = ANGLES[beat].lerp(ANGLES[beat + 1], beats - beat as f32);
    for mut icon in &mut icons {
        icon.set_if_neq(UiTransform::from_rotation(Rot2::degrees(angle)));
    }
}
