//! Screens that ask for little or nothing.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Round;

use super::View;
use super::frame::LAYER;
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Appear, Heading, Palette, Widget, column, row, size};

/// Over each board that a person plays.
pub(super) fn countdown(view: &View, count: u8) -> Widget {
    let ui = view.ui;
    let sides = view
        .state
        .tables()
        .map(|table| table.side)
        .take(1 + usize::from(view.state.has_two_players()));
    let disc = |side| {
        let layout = &view.layouts[side];
        let digit = ui.text(count.to_string(), size::TITLE, Palette::UMBER).insert(Heading::Dialog);
        let disc = row(0.0).size(84.0, 84.0).fill(Palette::GOLD, 42.0).with(digit);
        // Each count pops, as the screen's age goes on.
        let disc = disc.appear(Appear::pop(view.age.min(60.0), 1.5));
        ui.over(layout.grid, row(0.0))
            .insert(UiTransform::from_rotation(Rot2::radians(layout.angle())))
            .with(disc)
    };
    ui.safe_root(LAYER).with_all(sides.map(disc))
}

pub(super) fn stage_cleared(view: &View, round: &Round) -> Widget {
    let ui = view.ui;
    let next = round.next_stage().map(|stage| view.body(ui.words.source(stage)));
    let banner = ui
        .backed(column(4.0).pad(22.0, 14.0), 22.0)
        .with(
            ui.say(Phrase::StageCleared, size::TITLE, ui.palette.highlight).insert(Heading::Dialog),
        )
        .with_all(next);
    view.sheet(column(0.0).with(banner.appear(Appear::pop(0.2, 0.6))))
}

/// While the save is being taken over there is nothing to ask.
pub(super) fn elsewhere(view: &View) -> Option<Widget> {
    let parts = vec![
        view.ui.icon(Icon::Window, 48.0, view.ui.palette.highlight),
        view.note(Phrase::ElsewhereWhy),
    ];
    let here = view.main_button("play-here", Icon::Play, Phrase::PlayHere, Intent::PlayHere);
    (!view.state.is_taking_over()).then(|| view.dialog(0.0, Phrase::Elsewhere, parts, vec![here]))
}
