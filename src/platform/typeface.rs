//! Where the fonts come from. An app has them built in, and a page downloads them.

use std::borrow::Cow;

/// `FILES` in web/src/fonts.js has the same order.
#[derive(Clone, Copy)]
pub(crate) enum Typeface {
    Latin,
    Chinese,
    TraditionalChinese,
    Japanese,
    Korean,
}

impl Typeface {
    pub(crate) const ALL: [Self; 5] =
        [Self::Latin, Self::Chinese, Self::TraditionalChinese, Self::Japanese, Self::Korean];
}

/// `None` while it is on its way. Its arrival wakes the game.
pub(crate) fn font(typeface: Typeface) -> Option<Cow<'static, [u8]>> {
    cfg_select! {
        target_family = "wasm" => { super::web::take_font(typeface as usize).map(Cow::Owned) }
        _ => {
            Some(Cow::Borrowed(match typeface {
                Typeface::Latin => lianliankan_art::LATIN_FONT,
                Typeface::Chinese => lianliankan_art::CHINESE_FONT,
                Typeface::TraditionalChinese => lianliankan_art::TRADITIONAL_CHINESE_FONT,
                Typeface::Japanese => lianliankan_art::JAPANESE_FONT,
                Typeface::Korean => lianliankan_art::KOREAN_FONT,
            }))
        }
    }
}
