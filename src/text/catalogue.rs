//! The Fluent file of each language, read when it is first needed.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use lianliankan_career::Locale;

use super::Phrase;

pub fn source(locale: Locale) -> &'static str {
    macro_rules! files {
        ($($tag:literal)*) => {
            match locale.tag() {
                $($tag => include_str!(concat!("../../assets/text/", $tag, ".ftl")),)*
                _ => "",
            }
        };
    }
    files!("en" "de" "es" "fr" "id" "ja" "ko" "pt-BR" "ru" "vi" "zh-Hans" "zh-Hant")
        .trim_start_matches('\u{feff}')
}

pub(super) struct Catalogue {
    locale: Locale,
    bundle: FluentBundle<FluentResource>,
    /// Each message, with `{0}`, `{1}` and so on for its values.
    unfilled: Vec<String>,
}

impl Catalogue {
    pub(super) fn of(locale: Locale) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Locale::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[locale as usize].get_or_init(|| Self::read(locale, source(locale)))
    }

    /// A fault in the file costs only the message that it is in. The tests allow none.
    fn read(locale: Locale, source: &str) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![locale.tag().parse().unwrap_or_default()]);
        // The marks are for scripts that run from the right, and the fonts do not have them.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        let mut catalogue = Self { locale, bundle, unfilled: Vec::new() };
        catalogue.unfilled = Phrase::ALL.iter().map(|it| catalogue.fill(*it, &[])).collect();
        catalogue
    }

    pub(super) fn say(&self, phrase: Phrase) -> &str {
        &self.unfilled[phrase as usize]
    }

    /// A message that this language lacks is given in English.
    pub(super) fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let Some(pattern) = self.bundle.get_message(&phrase.id()).and_then(|it| it.value()) else {
            return match self.locale {
                Locale::English => phrase.id(),
                _ => Self::of(Locale::English).fill(phrase, values),
            };
        };
        let mut arguments = FluentArgs::new();
        for (index, name) in phrase.values().enumerate() {
            let text =
                values.get(index).map_or_else(|| format!("{{{index}}}"), |it| it.to_string());
            arguments.set(name, value(text));
        }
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
            Catalogue::read(Locale::German, "home = { Start\r\nlevel = Stufe { $level }\r\n");
        let said = [Phrase::Home, Phrase::Level, Phrase::Paused].map(|it| german.fill(it, &[&3]));
        assert_eq!(said, ["Home", "Stufe 3", "Paused"]);
    }

    #[test]
    fn a_value_that_only_looks_like_a_number_keeps_its_digits() {
        let english = Catalogue::of(Locale::English);
        assert_eq!(english.fill(Phrase::BoardNumber, &[&"007"]), "No. 007");
    }
}
