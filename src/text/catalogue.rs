//! The Fluent file of each language, read when it is first needed.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use lianliankan_career::Language;

use super::Phrase;

pub fn source(language: Language) -> &'static str {
    macro_rules! files {
        ($($tag:literal)*) => {
            match language.tag() {
                $($tag => include_str!(concat!("../../assets/text/", $tag, ".ftl")),)*
                _ => "",
            }
        };
    }
    files!("en" "de" "es" "fr" "id" "ja" "ko" "pt-BR" "ru" "vi" "zh-Hans" "zh-Hant")
        .trim_start_matches('\u{feff}')
}

pub(super) struct Catalogue {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// In the order of [`Phrase`].
    phrases: Vec<String>,
}

impl Catalogue {
    pub(super) fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[language as usize].get_or_init(|| Self::read(language, source(language)))
    }

    /// A fault in the file costs only the message that it is in. The tests allow none.
    fn read(language: Language, source: &str) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
        // The marks are for scripts that run from the right, and the fonts do not have them.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        let mut catalogue = Self { language, bundle, phrases: Vec::new() };
        catalogue.phrases = Phrase::IDS.iter().map(|id| catalogue.fill(id, &[])).collect();
        catalogue
    }

    pub(super) fn say(&self, phrase: Phrase) -> &str {
        &self.phrases[phrase as usize]
    }

    /// A message that this language lacks is given in English.
    pub(super) fn fill(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|it| it.value()) else {
            return match self.language {
                Language::English => id.into(),
                _ => Self::of(Language::English).fill(id, values),
            };
        };
        let arguments =
            FluentArgs::from_iter(values.iter().map(|it| (it.0, value(it.1.to_string()))));
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}

/// A whole number can choose a plural. Anything else is kept to the letter.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_or_missing_message_is_given_in_english() {
        let german =
            Catalogue::read(Language::German, "home = { Start\r\nlevel = Stufe { $level }\r\n");
        let said = ["home", "level", "paused"].map(|id| german.fill(id, &[("level", &3)]));
        assert_eq!(said, ["Home", "Stufe 3", "Paused"]);
    }

    #[test]
    fn a_value_that_only_looks_like_a_number_keeps_its_digits() {
        let english = Catalogue::of(Language::English);
        assert_eq!(english.fill("board-number", &[("number", &"007")]), "No. 007");
    }
}
