//! What the system's language tags ask for.

use bevy::prelude::*;
use lianliankan_career::Locale;

use super::{Region, Words};

/// The language to use until the player picks one, and the region's habits, which hold for any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct SystemLocale {
    pub locale: Locale,
    pub region: Option<Region>,
}

impl SystemLocale {
    pub fn read() -> Self {
        Self::among(sys_locale::get_locales())
    }

    /// Takes the first of the preferred languages that the game speaks, and the first region.
    pub fn among(tags: impl IntoIterator<Item = String>) -> Self {
        let tags: Vec<_> = tags.into_iter().map(|tag| tag.to_ascii_lowercase()).collect();
        let tags = || tags.iter().map(|tag| Tag::parse(tag));
        Self {
            locale: tags().find_map(|tag| tag.locale()).unwrap_or_default(),
            region: tags().find_map(|tag| Some(Region::of(tag.region?, tag.first_day))),
        }
    }

    pub fn words(self, choice: Option<Locale>) -> Words {
        let locale = choice.unwrap_or(self.locale);
        Words { locale, region: self.region.unwrap_or(Region::home_of(locale)) }
    }
}

/// A tag in lower case, as BCP 47, POSIX or Java writes it.
struct Tag<'a> {
    language: &'a str,
    script: Option<&'a str>,
    region: Option<&'a str>,
    /// Android's regional preferences add it, as in `en-US-u-fw-mon`.
    first_day: Option<&'a str>,
}

impl<'a> Tag<'a> {
    fn parse(tag: &'a str) -> Self {
        let tag = tag.split(['.', '@']).next().unwrap_or_default();
        let mut parts = tag.split(['-', '_', '#']).filter(|part| !part.is_empty());
        let language = parts.next().unwrap_or_default();
        // A single letter begins an extension.
        let mut main = parts.clone().take_while(|part| part.len() > 1);
        Self {
            language,
            script: main.clone().find(|part| part.len() == 4),
            region: main.find(|part| part.len() == 2 || *part == "419"),
            first_day: parts.skip_while(|part| *part != "fw").nth(1),
        }
    }

    fn locale(&self) -> Option<Locale> {
        use Locale::{Indonesian, SimplifiedChinese, TraditionalChinese};
        match (self.language, self.script, self.region) {
            ("zh" | "yue", Some("hans"), _) | ("yue", None, Some("cn")) => Some(SimplifiedChinese),
            ("zh", Some("hant"), _) | ("zh", _, Some("tw" | "hk" | "mo")) | ("yue", ..) => {
                Some(TraditionalChinese)
            }
            ("zh", ..) => Some(SimplifiedChinese),
            // Java's old code, which Android keeps.
            ("in", ..) => Some(Indonesian),
            (language, ..) => {
                Locale::ALL.iter().copied().find(|it| it.tag().split('-').next() == Some(language))
            }
        }
    }
}
