//! Which font a text is set in.

use bevy::prelude::*;
use lianliankan_art::{
    CHINESE_FONT, JAPANESE_FONT, KOREAN_FONT, LATIN_FONT, TRADITIONAL_CHINESE_FONT,
};
use lianliankan_career::Locale;

use crate::text::is_chinese;

const FILES: [&[u8]; 5] =
    [LATIN_FONT, CHINESE_FONT, TRADITIONAL_CHINESE_FONT, JAPANESE_FONT, KOREAN_FONT];

#[derive(Clone, PartialEq)]
pub struct Fonts([Handle<Font>; FILES.len()]);

impl Fonts {
    pub(super) fn load(fonts: &mut Assets<Font>) -> Self {
        Self(FILES.map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec()))))
    }

    /// Chinese and Japanese write many of the same characters in different forms.
    pub fn for_text(&self, text: &str, locale: Locale) -> Handle<Font> {
        let [latin, simplified, traditional, japanese, korean] = &self.0;
        match locale {
            _ if !is_chinese(text) => latin,
            Locale::TraditionalChinese => traditional,
            Locale::Japanese => japanese,
            Locale::Korean => korean,
            _ => simplified,
        }
        .clone()
    }
}
