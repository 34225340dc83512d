//! Bevy gives each size of text an atlas of at least 512x512, which is 1 MB in memory and again on
//! the GPU. Small text gets a smaller one here first. If that fills up, Bevy adds one of its own.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing,
};
use bevy::ui::UiSystems;

pub(super) fn plugin(app: &mut App) {
    let once_text_is_shaped = start_atlases.after(UiSystems::Content).before(UiSystems::PostLayout);
    app.add_systems(PostUpdate, once_text_is_shaped);
}

/// Room for about a hundred Latin letters.
const SIDE_IN_EMS: f32 = 9.0;
const LONGEST_SIDE: u32 = 512;

fn start_atlases(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in &texts {
        // Each text is in one font and size.
        let Some(run) = text.buffer().get(0).and_then(|line| line.runs().next()) else { continue };
        let key = FontAtlasKey {
            id: run.font().data.id() as u32,
            index: run.font().index,
            font_size_bits: run.font_size().to_bits(),
            variations_hash: FixedHasher.hash_one(run.normalized_coords()),
            hinting,
            font_smoothing: FontSmoothing::AntiAliased,
        };
        atlases.entry(key).or_insert_with(|| {
            let side = ((run.font_size() * SIDE_IN_EMS) as u32).clamp(64, LONGEST_SIDE);
            vec![FontAtlas::new(&mut images, UVec2::splat(side), key.font_smoothing)]
        });
    }
}
