//! Which font a text is set in.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::load_font_assets_into_font_collection;
use lianliankan_career::Locale;
use linebender_resource_handle::Blob;

use super::UiContext;
use crate::platform::{self, Typeface};
use crate::text::is_chinese;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, add_fonts.before(load_font_assets_into_font_collection));
}

/// In the order of [`Typeface::ALL`].
#[derive(Clone, PartialEq)]
pub struct Fonts([Handle<Font>; Typeface::ALL.len()]);

impl Fonts {
    pub(super) fn reserve(fonts: &Assets<Font>) -> Self {
        Self(Typeface::ALL.map(|_| fonts.reserve_handle()))
    }

    /// Chinese and Japanese write many of the same characters in different forms.
    pub fn for_text(&self, text: &str, locale: Locale) -> Handle<Font> {
        let typeface = match locale {
            _ if !is_chinese(text) => Typeface::Latin,
            Locale::TraditionalChinese => Typeface::TraditionalChinese,
            Locale::Japanese => Typeface::Japanese,
            Locale::Korean => Typeface::Korean,
            _ => Typeface::Chinese,
        };
        self.0[typeface as usize].clone()
    }
}

/// Bevy leaves a text blank until its font is there.
fn add_fonts(ui: Res<UiContext>, mut fonts: ResMut<Assets<Font>>) -> Result {
    for (typeface, handle) in Typeface::ALL.into_iter().zip(&ui.fonts.0) {
        if !fonts.contains(handle)
            && let Some(bytes) = platform::font(typeface)
        {
            // `Font::from_bytes` would copy what is built in.
            fonts.insert(handle, Font { data: Blob::new(Arc::new(bytes)), alias: default() })?;
        }
    }
    Ok(())
}
