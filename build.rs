//! Gives each message of `assets/text/en.ftl` a name in Rust: a variant of `Phrase`, or if it takes
//! values, a struct in `message` with a field for each. So the compiler checks every use.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

const ENGLISH: &str = "assets/text/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let text = fs::read_to_string(ENGLISH)?;
    let file = parser::parse(text.trim_start_matches('\u{feff}'))
        .map_err(|(_, errors)| format!("{ENGLISH}: {}", errors[0]))?;
    let (mut phrases, mut messages) = (String::new(), String::new());
    for entry in file.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name;
        let name: String = id.split('-').map(|it| it[..1].to_uppercase() + &it[1..]).collect();
        // With its comment, which names any value that only other languages use.
        let source = serializer::serialize(&Resource { body: vec![entry] });
        let values = source.split('$').skip(1);
        let values = values.filter_map(|it| it.split(|it: char| !it.is_ascii_lowercase()).next());
        match Vec::from_iter(BTreeSet::from_iter(values)).join(" ") {
            none if none.is_empty() => writeln!(phrases, "{name} {id:?}")?,
            values => writeln!(messages, "{name} {id:?} ({values})")?,
        }
    }
    let names = format!("phrases! {{\n{phrases}}}\nmessages! {{\n{messages}}}\n");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("names.rs"), names)?)
}
