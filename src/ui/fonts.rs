//! Which font a text is set in.

use std::sync::Arc;

use bevy::prelude::*;
use lianliankan_career::Language;
use linebender_resource_handle::Blob;

use super::UiContext;
use super::context::follow_settings;
use crate::phase::Phase;
use crate::platform::{self, Typeface};
use crate::text::needs_cjk_font;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, add_fonts.in_set(Phase::Arrange).before(follow_settings));
}

/// In the order of [`Typeface::ALL`], each with whether it has come.
#[derive(Clone, PartialEq)]
pub struct Fonts([(Handle<Font>, bool); Typeface::ALL.len()]);

impl Fonts {
    pub(super) fn reserve(fonts: &Assets<Font>) -> Self {
        Self(Typeface::ALL.map(|_| (fonts.reserve_handle(), false)))
    }

    pub fn can_write(&self, language: Language) -> bool {
        self.0[typeface_of(language) as usize].1
    }

    /// Chinese and Japanese write many of the same characters in different forms.
    pub fn for_text(&self, text: &str, language: Language) -> Handle<Font> {
        let typeface = match typeface_of(language) {
            _ if !needs_cjk_font(text) => Typeface::Latin,
            Typeface::Latin => Typeface::Chinese,
            own => own,
        };
        self.0[typeface as usize].0.clone()
    }
}

fn typeface_of(language: Language) -> Typeface {
    match language {
        Language::SimplifiedChinese => Typeface::Chinese,
        Language::TraditionalChinese => Typeface::TraditionalChinese,
        Language::Japanese => Typeface::Japanese,
        Language::Korean => Typeface::Korean,
        _ => Typeface::Latin,
    }
}

fn add_fonts(mut ui: ResMut<UiContext>, mut fonts: ResMut<Assets<Font>>) -> Result {
    for (index, typeface) in Typeface::ALL.into_iter().enumerate() {
        if !ui.fonts.0[index].1
            && let Some(bytes) = platform::font(typeface)
        {
            let (handle, has_come) = &mut ui.fonts.0[index];
            // `Font::from_bytes` would copy what is built in.
            fonts.insert(&*handle, Font { data: Blob::new(Arc::new(bytes)), alias: default() })?;
            *has_come = true;
        }
    }
    Ok(())
}
