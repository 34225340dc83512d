//! The hint icon, which clears a pair. `GameState::hint` makes the move.

use bevy::prelude::*;
use lianliankan_art::Icon;

use super::HintIcon;
use crate::board::{HINT_SIDE, Layout};
use crate::state::{Intent, Side};
use crate::text::Phrase;
use crate::ui::{Palette, Tone, UiContext, Widget, column, size};

/// Where a hint has a price, it shows that.
pub(super) fn auto_clear_button(
    ui: &UiContext,
    (side, layout): (Side, &Layout),
    price: Option<String>,
    is_offered: bool,
) -> Widget {
    let icon = ui.icon(Icon::Hint, if price.is_some() { 32.0 } else { 38.0 }, Palette::UMBER);
    let price = price.map(|price| ui.text(price, size::SMALL, Palette::UMBER));
    let face = column(0.0).with(icon.insert(HintIcon(side))).with_all(price);
    let corner = layout.hint / ui.viewport.unit - HINT_SIDE / 2.0;
    let name = if side == Side::One { "hint" } else { "hint-2" };
    ui.button(name, is_offered.then_some(Intent::Hint(side)), Tone::Gold, 22.0, face)
        .captioned(ui.words.say(Phrase::SpokenHint))
        .size(HINT_SIDE, HINT_SIDE)
        .at(px(corner.x), px(corner.y))
        .insert(UiTransform::from_rotation(Rot2::radians(layout.angle())))
}
