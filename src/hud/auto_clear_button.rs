//! The hint icon, which clears a pair. `GameState::hint` makes the move.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_levels::classic::HINT_COST;

use super::HintIcon;
use crate::board::{HINT_SIDE, Layout};
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Palette, Tone, UiContext, Widget, column, size};

/// On a timed board it shows its price.
pub(super) fn auto_clear_button(
    ui: &UiContext,
    layout: &Layout,
    timed: bool,
    intent: Option<Intent>,
) -> Widget {
    let icon = ui.icon(Icon::Hint, if timed { 32.0 } else { 38.0 }, Palette::UMBER);
    let price = ui.words.fill(Phrase::HintCost, &[&HINT_COST.as_secs()]);
    let price = timed.then(|| ui.text(price, size::SMALL, Palette::UMBER));
    let face = column(0.0).with(icon.insert(HintIcon)).with_all(price);
    let corner = layout.hint / ui.viewport.unit - HINT_SIDE / 2.0;
    ui.button("hint", intent, Tone::Gold, 22.0, face)
        .captioned(ui.words.say(Phrase::SpokenHint))
        .size(HINT_SIDE, HINT_SIDE)
        .at(px(corner.x), px(corner.y))
}
