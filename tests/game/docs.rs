//! The manuals name only what exists, and stay short.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages_in(folder: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == "md")).collect()
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let anchor_of = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().to_lowercase();
        kept.replace(' ', "-").replace(|it: char| !it.is_alphanumeric() && it != '-', "")
    };
    fs::read_to_string(page)
        .unwrap()
        .lines()
        .any(|line| line.starts_with('#') && anchor_of(line) == anchor)
}

fn broken_links<'a>(page: &Path, text: &'a str) -> Vec<&'a str> {
    let links = ["](", "src=\""].into_iter().flat_map(|start| text.split(start).skip(1));
    let links =
        links.filter_map(|rest| rest.split([')', '"']).next()).filter(|it| !it.contains("://"));
    let is_whole = |link: &&str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
        target.exists() && (anchor.is_empty() || has_heading(&target, anchor))
    };
    links.filter(|link| !is_whole(link)).collect()
}

/// What git ignores is made by a command, so one checkout has it and the next does not.
fn is_made(path: &str) -> bool {
    let mut ignored = include_str!("../../.gitignore").lines();
    ignored.any(|made| Path::new(path).starts_with(made.trim_start_matches('/')))
}

/// A word in code is a path if it begins with one of the repository's folders, or is a Rust file.
fn missing_paths(text: &str) -> Vec<&str> {
    let words = text.split('`').skip(1).step_by(2).flat_map(str::split_whitespace);
    let is_path = |word: &&str| {
        let folder = word.split_once('/').map(|(folder, _)| folder);
        let folder = folder.filter(|it| !["", ".", ".."].contains(it));
        (word.ends_with(".rs") || folder.is_some_and(|it| root().join(it).is_dir()))
            && !word.contains(['*', '{', '<'])
    };
    words.filter(is_path).filter(|path| !is_made(path) && !root().join(path).exists()).collect()
}

#[test]
fn a_broken_link_or_path_is_seen() {
    let text = "[a](README.md#no-such-heading) [b](gone.md) [c](README.md) `src/gone` `gone.rs` `src/lib.rs`";
    assert_eq!(
        broken_links(&root().join("page.md"), text),
        ["README.md#no-such-heading", "gone.md"]
    );
    assert_eq!(missing_paths(text), ["src/gone", "gone.rs"]);
}

#[test]
fn a_path_that_a_command_makes_need_not_be_there() {
    let text = "`tools/fuzz/corpus/not-yet` `dist/not-yet` `tools/fuzz/corpuscle`";
    assert_eq!(missing_paths(text), ["tools/fuzz/corpuscle"]);
}

#[test]
fn every_link_and_path_in_the_docs_leads_somewhere() {
    let mut faults = Vec::new();
    for page in [".", "docs/player", "docs/dev"].into_iter().flat_map(pages_in) {
        let text = fs::read_to_string(&page).unwrap();
        let broken = [broken_links(&page, &text), missing_paths(&text)].concat();
        faults.extend(broken.into_iter().map(|it| format!("{}: {it}", page.display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_manual_stays_within_its_words() {
    for (folder, most) in [("docs/player", 2_500), ("docs/dev", 11_000)] {
        let words: usize = pages_in(folder)
            .iter()
            .map(|it| fs::read_to_string(it).unwrap().split_whitespace().count())
            .sum();
        assert!(words <= most, "{folder} has {words} words");
    }
}
