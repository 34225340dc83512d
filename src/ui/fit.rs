//! A label that is wider than its room is drawn smaller, so no language or text size clips it.

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::UiSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (snap_wrapped_text, shrink_labels).chain().after(UiSystems::PostLayout),
    );
}

/// Text that breaks no word.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(super) struct Fitted;

/// For text that wraps. Bevy counts its lines in the exact width and breaks them in the rounded
/// one, where a line that only just fits would take a second.
pub(super) const EXACT_WIDTH: LayoutConfig = LayoutConfig { use_rounding: false };

/// Letters are sharp only on whole pixels.
fn snap_wrapped_text(
    mut texts: Query<(&ComputedNode, &mut UiGlobalTransform), With<LayoutConfig>>,
) {
    for (node, mut place) in &mut texts {
        if place.matrix2 == Mat2::IDENTITY {
            let corner = place.translation - node.size / 2.0;
            *place = Affine2::from_translation(corner.round() + node.size / 2.0).into();
        }
    }
}

/// Layout writes each place anew in every frame. Scaling it takes no new atlas, and no second frame.
fn shrink_labels(
    mut labels: Query<(&TextLayoutInfo, &ComputedNode, &mut UiGlobalTransform), With<Fitted>>,
) {
    for (text, node, mut place) in &mut labels {
        let (needed, room) = (text.size.x * text.scale_factor, node.size.x);
        // Layout rounds each edge to a pixel.
        if needed > room + 1.5 {
            let scale = room / needed;
            let keep_left_edge = Vec2::X * room * (scale - 1.0) / 2.0;
            let shrink =
                Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, keep_left_edge);
            *place = (*place * shrink).into();
        }
    }
}
