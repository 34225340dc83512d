//! Puts the page's own words in it, in every language. Its script shows one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::holes;
use crate::project;

/// Fills each `{words:ID}` with that message of the Fluent files in `folder`. It must be one line
/// of plain text, and in every file.
pub fn fill(page: &str, folder: &Path) -> Result<String> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()));
    let mut files = entries?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
    files.sort();
    holes::fill(page, "words", |id| files.iter().map(|file| span(file, id)).collect())
}

fn span(file: &Path, id: &str) -> Result<String> {
    let tag = file.file_stem().unwrap_or_default().to_string_lossy();
    let hidden = if tag == "en" { "" } else { " hidden" };
    let messages = project::read(file)?;
    let text = messages.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    let text = text.filter(|text| !text.contains('{'));
    let text = text.with_context(|| format!("{tag}.ftl has no `{id}` of plain text"))?;
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    Ok(format!(r#"<span lang="{tag}"{hidden}>{text}</span>"#))
}

#[test]
fn each_language_gets_a_span_and_its_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("en.ftl"), "# A note\r\nab = No\r\na = 1 < 2\r\n").unwrap();
    fs::write(folder.path().join("de.ftl"), "a = Ja").unwrap();
    let spans = r#"<span lang="de" hidden>Ja</span><span lang="en">1 &lt; 2</span>"#;
    assert_eq!(fill("{words:a} {ab}", folder.path()).unwrap(), format!("{spans} {{ab}}"));
    let missing = fill("{words:ab}", folder.path()).unwrap_err();
    assert!(format!("{missing:#}").contains("de.ftl has no `ab`"));
}
