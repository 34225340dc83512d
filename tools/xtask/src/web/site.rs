//! Lays out the site. All its code lies in a folder that is named for the site's contents, so no
//! cache can give a page another version's files.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use data_encoding::BASE64;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{holes, words};
use crate::project;

pub const MODULE: &str = "game_bg.wasm";
const PAGES: [&str; 2] = ["index.html", "privacy.html"];
const TEMPLATES: [&str; 2] = ["index.html", "offline.js"];
/// All that the page itself needs from beside it.
const KEPT_OFFLINE: [&str; 2] = ["icon-192.png", "manifest.json"];
/// The scripts of other threads.
const OFF_THE_PAGE: [&str; 2] = ["/worker.js", "/worklet.js"];

type Files = BTreeMap<String, Vec<u8>>;

/// `built` names what the compiler made, and `web` holds the rest.
pub fn assemble(web: &Path, built: &[(&str, PathBuf)], site: &Path) -> Result<()> {
    let (mut top, mut code) = (read_folder(&web.join("site"))?, read_folder(&web.join("src"))?);
    code.retain(|name, _| name.ends_with(".js"));
    code.extend(read_folder(&web.join("../assets/fonts"))?);
    for (name, file) in built {
        code.insert((*name).into(), read(file)?);
    }
    for name in PAGES {
        let page = top.get_mut(name).with_context(|| format!("the site has no {name}"))?;
        let whole = holes::fill(str::from_utf8(page)?, "file", |it| project::read(&web.join(it)))?;
        *page = words::fill(&whole, &web.join("../assets/text"))?.into();
    }
    let mut hasher = DefaultHasher::new();
    (&top, &code).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());

    let code: Files = code.into_iter().map(|it| (format!("{version}/{}", it.0), it.1)).collect();
    let beside = top.iter().filter(|(name, _)| KEPT_OFFLINE.contains(&name.as_str()));
    let files = describe(code.iter().chain(beside));
    for (_, text) in top.iter_mut().filter(|(name, _)| TEMPLATES.contains(&name.as_str())) {
        let filled = holes::fill(str::from_utf8(text)?, "build", |name| match name {
            "version" => Ok(version.clone()),
            "files" => Ok(files.to_string()),
            "preloads" => Ok(preloads(&code)),
            _ => bail!("the build knows no `{name}`"),
        });
        *text = filled?.into();
    }

    project::empty_folder(site)?;
    project::make_folder(&site.join(&version))?;
    for (name, bytes) in top.iter().chain(&code) {
        let file = site.join(name);
        fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

/// What the page and its service worker check each download against.
fn describe<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> Value {
    let facts = |bytes: &[u8]| json!({ "size": bytes.len(), "sha256": BASE64.encode(&Sha256::digest(bytes)) });
    files.map(|(name, bytes)| (name, facts(bytes))).collect()
}

/// Or the browser learns of each script only from the one before, a round trip later.
fn preloads(code: &Files) -> String {
    let is_imported = |name: &&String| {
        name.ends_with(".js") && !OFF_THE_PAGE.iter().any(|other| name.ends_with(other))
    };
    let link = |name| format!(r#"<link rel="modulepreload" href="{name}">"#);
    code.keys().filter(is_imported).map(link).collect::<Vec<_>>().join("\n")
}

fn read_folder(folder: &Path) -> Result<Files> {
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let mut files = Files::new();
    for entry in entries {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into(), read(&entry.path())?);
    }
    // Such as a file manager's notes.
    files.retain(|name, _| !name.starts_with('.'));
    Ok(files)
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

#[test]
fn the_code_moves_to_another_folder_when_and_only_when_it_changes() {
    let work = tempfile::tempdir().unwrap();
    let (module, site) = (work.path().join("module"), work.path().join("site"));
    let folder_for = |code: &str| {
        fs::write(&module, code).unwrap();
        assemble(&project::root().join("web"), &[(MODULE, module.clone())], &site).unwrap();
        let [page, worker] = TEMPLATES.map(|name| project::read(&site.join(name)).unwrap());
        let folder = page.split("/main.js").next().unwrap().rsplit('"').next().unwrap().to_owned();
        assert_eq!(project::read(&site.join(&folder).join(MODULE)).unwrap(), code);
        let hash = BASE64.encode(&Sha256::digest(code));
        let facts = format!(r#""{folder}/{MODULE}":{}"#, json!({ "size": 3, "sha256": hash }));
        assert!(worker.contains(&facts) && page.contains(&facts));
        folder
    };
    let [first, again, second] = ["one", "one", "two"].map(folder_for);
    assert!(first == again && first != second && !site.join(first).exists());
}
