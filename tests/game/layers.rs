//! A module imports only from the layers below it, which `src/lib.rs` lists in order.

use std::fs;
use std::path::{Path, PathBuf};

pub fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|it| it.exists())),
    }
}

fn first_word(text: &str) -> &str {
    text.trim_start()
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .next()
        .unwrap()
}

/// What a file names at the crate's root. It lies `depth` modules down.
fn imports(source: &str, depth: usize) -> Vec<String> {
    // A file's own tests lie one module further down.
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String =
        source.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let Some(group) = path.strip_prefix('{') else {
            names.push(first_word(path).into());
            continue;
        };
        let mut nesting = 0;
        for item in group.split(';').next().unwrap().split(',') {
            names.extend((nesting == 0).then(|| first_word(item).into()));
            nesting += item.matches('{').count() as i32 - item.matches('}').count() as i32;
        }
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

#[test]
fn every_way_of_naming_another_layer_is_seen() {
    let source = "use crate::{a, b::{c, d}, e};\nuse super::super::f; use super::g;\n\
        fn h() { crate::i::j() } // crate::k";
    assert_eq!(imports(source, 2), ["a", "b", "e", "f", "i"]);
}

#[test]
fn modules_import_only_from_layers_below_them() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(src.join("lib.rs")).unwrap();
    let declared =
        root.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    let layers: Vec<_> = declared.map(first_word).collect();
    assert!(layers.len() > 10, "{layers:?}");
    for (level, layer) in layers.iter().enumerate() {
        for file in sources(&src.join(layer)) {
            let parts = file.strip_prefix(&src).unwrap().iter().filter(|part| *part != "mod.rs");
            let depth = parts.count();
            for name in imports(&fs::read_to_string(&file).unwrap(), depth) {
                let is_below = layers[..=level].contains(&name.as_str());
                assert!(
                    is_below,
                    "{} imports `{name}`, which is no layer below it",
                    file.display()
                );
            }
        }
    }
}
