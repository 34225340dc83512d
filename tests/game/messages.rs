//! Each language's Fluent file is whole, and says what the English one does.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use lianliankan::internals::{Phrase, Words, fluent_file};
use lianliankan_career::Language;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message is made of, over all of its variants.
#[derive(Default)]
pub struct Message {
    pub text: String,
    printed: BTreeSet<&'static str>,
    /// Each choice's value, and the keys of its variants that are not numbers.
    choices: Vec<(&'static str, BTreeSet<&'static str>)>,
    quoted: BTreeSet<&'static str>,
}

impl Message {
    fn add(&mut self, pattern: &Pattern<&'static str>) {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        for element in &pattern.elements {
            let expression = match element {
                PatternElement::TextElement { value } => {
                    self.text += value;
                    continue;
                }
                PatternElement::Placeable { expression } => expression,
            };
            match expression {
                Expression::Inline(VariableReference { id }) => _ = self.printed.insert(id.name),
                Expression::Inline(MessageReference { id, .. }) => _ = self.quoted.insert(id.name),
                Expression::Inline(StringLiteral { value }) => self.text += value,
                Expression::Select { selector: VariableReference { id }, variants } => {
                    let keys = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    self.choices.push((id.name, keys.collect()));
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
                other => panic!("the game has no terms or functions: {other:?}"),
            }
        }
    }
}

pub fn messages(locale: Language) -> BTreeMap<String, Message> {
    let file = fluent_syntax::parser::parse(fluent_file(locale)).unwrap_or_else(|(_, errors)| {
        let line = fluent_file(locale)[..errors[0].pos.start].lines().count();
        panic!("{}.ftl, line {line}: {}", locale.tag(), errors[0]);
    });
    let mut messages = BTreeMap::new();
    for entry in file.body {
        if let Entry::Message(entry) = entry {
            let (id, mut message) = (entry.id.name, Message::default());
            message.add(&entry.value.unwrap());
            assert!(messages.insert(id.into(), message).is_none(), "{locale:?} has {id} twice");
        }
    }
    messages
}

fn for_each_message(check: impl Fn(&str, Language, Phrase, &Message)) {
    for &locale in Language::ALL {
        let messages = messages(locale);
        for &phrase in Phrase::ALL {
            if let Some(message) = messages.get(&phrase.id()) {
                check(&format!("{} in {}.ftl", phrase.id(), locale.tag()), locale, phrase, message);
            }
        }
    }
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let wanted: BTreeSet<_> = Phrase::ALL.iter().map(|phrase| phrase.id()).collect();
    for &locale in Language::ALL {
        let found: BTreeSet<_> = messages(locale).into_keys().collect();
        let [missing, unknown] = [&wanted - &found, &found - &wanted];
        assert!(missing.is_empty(), "{}.ftl lacks {missing:?}", locale.tag());
        assert!(unknown.is_empty(), "the game never says {unknown:?} of {}.ftl", locale.tag());
    }
}

#[test]
fn every_message_prints_the_values_that_the_english_one_does() {
    let english = messages(Language::English);
    for_each_message(|name, _, phrase, message| {
        assert_eq!(message.printed, english[&phrase.id()].printed, "{name}");
        for value in message.printed.iter().chain(message.choices.iter().map(|it| &it.0)) {
            assert!(phrase.values().any(|given| given == *value), "{name} is given no ${value}");
        }
        for quoted in &message.quoted {
            assert!(english.contains_key(*quoted), "{name} quotes {quoted}, which is no message");
        }
    });
}

#[test]
fn every_choice_has_the_language_s_plurals_or_the_english_keys() {
    let english = messages(Language::English);
    for_each_message(|name, locale, phrase, message| {
        let plurals: &[_] = match locale.tag() {
            "ru" => &["one", "few", "many"],
            "en" | "de" | "es" | "fr" | "pt-BR" => &["one", "other"],
            _ => &["other"],
        };
        for choice @ (_, keys) in &message.choices {
            if keys.iter().any(|key| !PLURALS.contains(key)) {
                assert!(english[&phrase.id()].choices.contains(choice), "{name} has {keys:?}");
            } else if keys.iter().ne(&["other"]) {
                assert_eq!(*keys, plurals.iter().copied().collect(), "{name}");
            }
        }
    });
}

#[test]
fn every_language_has_twelve_months_and_seven_days() {
    for &locale in Language::ALL {
        let count = |list| BTreeSet::from_iter(Words::from(locale).say(list).split(' ')).len();
        assert_eq!([Phrase::Months, Phrase::Weekdays].map(count), [12, 7], "{locale:?}");
    }
}
