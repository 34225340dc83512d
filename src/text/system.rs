//! What the system's language tags ask for.

use bevy::prelude::*;
use lianliankan_career::Language;
use unic_langid::LanguageIdentifier;

use super::{Region, Words};

/// The language to use until the player picks one, and the region's habits, which hold for any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct SystemLocale {
    pub language: Language,
    pub region: Option<Region>,
}

impl SystemLocale {
    pub fn read() -> Self {
        Self::among(sys_locale::get_locales())
    }

    /// Takes the first of the preferred languages that the game speaks, and the first region.
    pub fn among(tags: impl IntoIterator<Item = String>) -> Self {
        let tags: Vec<_> = tags.into_iter().collect();
        let parsed = || tags.iter().filter_map(|tag| parse(tag));
        let region = |(tag, first_day): (LanguageIdentifier, _)| {
            Some(Region::of(&tag.region?.as_str().to_ascii_lowercase(), first_day))
        };
        let language = parsed().find_map(|(tag, _)| language(&tag)).unwrap_or_default();
        Self { language, region: parsed().find_map(region) }
    }

    pub fn words(self, choice: Option<Language>) -> Words {
        let language = choice.unwrap_or(self.language);
        Words { language, region: self.region.unwrap_or(Region::home_of(language)) }
    }
}

/// Android's regional preferences add the week's first day, as in `en-US-u-fw-mon`.
fn parse(tag: &str) -> Option<(LanguageIdentifier, Option<&str>)> {
    let (tag, extension) = tag.split_once("-u-").unwrap_or((tag, ""));
    Some((
        tag.split('.').next()?.parse().ok()?,
        extension.split('-').skip_while(|key| *key != "fw").nth(1),
    ))
}

fn language(tag: &LanguageIdentifier) -> Option<Language> {
    use Language::{Indonesian, SimplifiedChinese, TraditionalChinese};
    let script = tag.script.as_ref().map(|it| it.as_str());
    match (tag.language.as_str(), script, tag.region.as_ref().map(|it| it.as_str())) {
        ("zh" | "yue", Some("Hans"), _) | ("yue", None, Some("CN")) => Some(SimplifiedChinese),
        ("zh", Some("Hant"), _) | ("zh", _, Some("TW" | "HK" | "MO")) | ("yue", ..) => {
            Some(TraditionalChinese)
        }
        ("zh", ..) => Some(SimplifiedChinese),
        // Java's old code, which Android keeps.
        ("in", ..) => Some(Indonesian),
        (code, ..) => {
            Language::ALL.iter().copied().find(|it| it.tag().split('-').next() == Some(code))
        }
    }
}
