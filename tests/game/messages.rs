//! Each language's Fluent file is whole, and says what the English one does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use lianliankan::text::{Phrase, Words, fluent_file};
use lianliankan_career::Language;

use crate::layers::sources;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message is made of, over all of its variants.
#[derive(Default)]
pub struct Message {
    pub text: String,
    comment: String,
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

pub fn messages(language: Language) -> BTreeMap<String, Message> {
    let file = fluent_syntax::parser::parse(fluent_file(language)).unwrap_or_else(|(_, errors)| {
        let line = fluent_file(language)[..errors[0].pos.start].lines().count();
        panic!("{}.ftl, line {line}: {}", language.tag(), errors[0]);
    });
    let mut messages = BTreeMap::new();
    for entry in file.body {
        if let Entry::Message(entry) = entry {
            let (id, mut message) = (entry.id.name, Message::default());
            message.comment = entry.comment.map(|it| it.content.concat()).unwrap_or_default();
            message.add(&entry.value.unwrap());
            assert!(messages.insert(id.into(), message).is_none(), "{language:?} has {id} twice");
        }
    }
    messages
}

fn for_each_message(check: impl Fn(&str, Language, &Message, &Message)) {
    let english = messages(Language::English);
    for &language in Language::ALL {
        for (id, message) in messages(language).iter().filter(|(id, _)| english.contains_key(*id)) {
            check(&format!("{id} in {}.ftl", language.tag()), language, &english[id], message);
        }
    }
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let wanted: BTreeSet<_> = messages(Language::English).into_keys().collect();
    for &language in Language::ALL {
        let found: BTreeSet<_> = messages(language).into_keys().collect();
        let [missing, unknown] = [&wanted - &found, &found - &wanted];
        assert!(missing.is_empty(), "{}.ftl lacks {missing:?}", language.tag());
        assert!(unknown.is_empty(), "the game never says {unknown:?} of {}.ftl", language.tag());
    }
}

#[test]
fn every_message_is_said_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = String::from_iter(
        sources(&root.join("src")).iter().map(|file| fs::read_to_string(file).unwrap()),
    );
    let words: BTreeSet<_> = code.split(|it: char| !it.is_alphanumeric()).collect();
    let name = |id: &str| {
        String::from_iter(id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]))
    };
    // The site's own script says those of the page.
    let is_unused = |id: &String| !id.starts_with("page-") && !words.contains(&*name(id));
    assert_eq!(Vec::from_iter(messages(Language::English).into_keys().filter(is_unused)), [""; 0]);
}

#[test]
fn every_message_prints_the_values_that_the_english_one_does() {
    let ids = messages(Language::English);
    for_each_message(|name, _, english, message| {
        assert_eq!(message.printed, english.printed, "{name}");
        for (value, _) in &message.choices {
            let is_given =
                english.printed.contains(value) || english.choices.iter().any(|it| it.0 == *value);
            assert!(
                is_given || english.comment.contains(&format!("${value}")),
                "{name} is given no ${value}"
            );
        }
        for quoted in &message.quoted {
            assert!(ids.contains_key(*quoted), "{name} quotes {quoted}, which is no message");
        }
    });
}

#[test]
fn every_list_has_as_many_items_as_the_english_one() {
    for_each_message(|name, _, english, message| {
        if ["shapes-", "month-names", "spoken-stretches"].iter().any(|it| name.starts_with(it)) {
            assert_eq!(message.text.split(',').count(), english.text.split(',').count(), "{name}");
        }
    });
}

#[test]
fn every_choice_has_the_language_s_plurals_or_the_english_keys() {
    for_each_message(|name, language, english, message| {
        let plurals: &[_] = match language.tag() {
            "ru" => &["one", "few", "many"],
            "en" | "de" | "es" | "fr" | "pt-BR" => &["one", "other"],
            _ => &["other"],
        };
        for choice @ (_, keys) in &message.choices {
            if keys.iter().any(|key| !PLURALS.contains(key)) {
                assert!(english.choices.contains(choice), "{name} has {keys:?}");
            } else if keys.iter().ne(&["other"]) {
                assert_eq!(*keys, plurals.iter().copied().collect(), "{name}");
            }
        }
    });
}

#[test]
fn every_language_has_twelve_months_and_seven_days() {
    for &language in Language::ALL {
        let count = |list| BTreeSet::from_iter(Words::from(language).say(list).split(' ')).len();
        assert_eq!([Phrase::Months, Phrase::Weekdays].map(count), [12, 7], "{language:?}");
    }
}
