//! Puts the pages' own words in them, in every language. The game's page has a script to show one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::holes;
use crate::project;

/// Fills each `{words:ID}` with that message of the Fluent files in `folder`. It must be one line
/// of plain text, and in every file. The two `{privacy:…}` get all that those say of privacy.
pub fn fill(page: &str, folder: &Path) -> Result<String> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()));
    let mut files = entries?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
    files.sort();
    let languages = files.iter().map(|file| Language::read(file)).collect::<Result<Vec<_>>>()?;
    let page = holes::fill(page, "words", |id| languages.iter().map(|it| it.span(id)).collect())?;
    let mut english_first = Vec::from_iter(&languages);
    english_first.sort_by_key(|language| language.tag != "en");
    holes::fill(&page, "privacy", |part| match part {
        "links" => english_first.iter().map(|it| it.link()).collect(),
        "sections" => english_first.iter().map(|it| it.privacy()).collect(),
        _ => bail!("expected `links` or `sections`"),
    })
}

struct Language {
    tag: String,
    messages: String,
}

impl Language {
    fn read(file: &Path) -> Result<Self> {
        let tag = file.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Self { tag, messages: project::read(file)? })
    }

    /// As HTML.
    fn say(&self, id: &str) -> Result<String> {
        let (tag, mut lines) = (&self.tag, self.messages.lines());
        let text = lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
        let text = text.with_context(|| format!("{tag}.ftl has no `{id}`"))?;
        let goes_on = lines.next().is_some_and(|next| next.starts_with(' '));
        ensure!(!text.contains('{') && !goes_on, "`{id}` in {tag}.ftl is not one plain line");
        Ok(text.replace('&', "&amp;").replace('<', "&lt;"))
    }

    fn span(&self, id: &str) -> Result<String> {
        let hidden = if self.tag == "en" { "" } else { " hidden" };
        Ok(format!(r#"<span lang="{}"{hidden}>{}</span>"#, self.tag, self.say(id)?))
    }

    fn link(&self) -> Result<String> {
        let (tag, name) = (&self.tag, self.say("language-name")?);
        Ok(format!("<a href=\"#{tag}\" lang=\"{tag}\">{name}</a>\n"))
    }

    fn privacy(&self) -> Result<String> {
        let ids = self.messages.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        let paragraphs = ids.filter(|id| id.starts_with("privacy-"));
        let paragraphs = paragraphs.map(|id| Ok(format!("<p>{}</p>\n", self.say(id)?)));
        let (tag, title) = (&self.tag, self.say("privacy")?);
        let body = paragraphs.collect::<Result<String>>()?;
        Ok(format!("<section id=\"{tag}\" lang=\"{tag}\">\n<h2>{title}</h2>\n{body}</section>\n"))
    }
}

#[test]
fn each_language_gets_a_span_and_its_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("en.ftl"), "# A note\r\nab = No\r\na = 1 < 2\r\n").unwrap();
    fs::write(folder.path().join("de.ftl"), "long = Eins\n  zwei\na = Ja").unwrap();
    let spans = r#"<span lang="de" hidden>Ja</span><span lang="en">1 &lt; 2</span>"#;
    assert_eq!(fill("{words:a} {ab}", folder.path()).unwrap(), format!("{spans} {{ab}}"));
    let refusal = |page| format!("{:#}", fill(page, folder.path()).unwrap_err());
    assert!(refusal("{words:ab}").contains("de.ftl has no `ab`"));
    assert!(refusal("{words:long}").contains("`long` in de.ftl is not one plain line"));
}
