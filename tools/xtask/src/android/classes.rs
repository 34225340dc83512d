//! The APK's Java. Each class has only native methods, and may load their library. So there is next
//! to nothing to compile, and the build needs none of Google's compilers. Debian has no `d8`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::project;

/// Types are descriptors, such as `I` or `Landroid/view/View;`.
#[derive(Debug, PartialEq)]
pub struct Class {
    pub name: String,
    pub parent: String,
    pub interfaces: Vec<String>,
    pub methods: Vec<Method>,
    /// What its `static` block loads.
    pub library: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Method {
    pub name: String,
    pub result: String,
    pub parameters: Vec<String>,
}

pub fn read_all(folder: &Path) -> Result<Vec<Class>> {
    let entries = fs::read_dir(folder).with_context(|| format!("no {}", folder.display()))?;
    let mut files: Vec<_> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "java"));
    files.sort();
    let read = |file: &Path| parse(&project::read(file)?).context(file.display().to_string());
    files.iter().map(|file| read(file)).collect()
}

fn parse(source: &str) -> Result<Class> {
    let code: Vec<_> = source.lines().filter_map(|line| line.split("//").next()).collect();
    let code = code.join(" ").replace("@Override", "");
    let (mut package, mut imports, mut class) = ("", Vec::new(), None);
    for statement in code.split([';', '{', '}']) {
        let is_gap = |it: char| it.is_whitespace() || "(,)".contains(it);
        let words: Vec<_> = statement.split(is_gap).filter(|word| !word.is_empty()).collect();
        let resolve = |name: &&str| descriptor(name, &imports);
        match (&words[..], &mut class) {
            ([], _) => {}
            (["package", name], None) => package = name,
            (["import", name], None) => imports.push(*name),
            (["public", "final", "class", name, rest @ ..], None) => {
                let (parent, rest) = match rest {
                    ["extends", parent, rest @ ..] => (parent, rest),
                    _ => (&"Object", rest),
                };
                let interfaces = rest.strip_prefix(&["implements"]).unwrap_or(rest);
                class = Some(Class {
                    name: format!("L{}/{name};", package.replace('.', "/")),
                    parent: resolve(parent)?,
                    interfaces: interfaces.iter().map(resolve).collect::<Result<_>>()?,
                    methods: Vec::new(),
                    library: None,
                });
            }
            (["static"], Some(_)) => {}
            (["System.loadLibrary", name], Some(Class { library: library @ None, .. })) => {
                *library = Some(name.trim_matches('"').into());
            }
            (["public", "native", result, name, rest @ ..], Some(class)) if rest.len() % 2 == 0 => {
                let parameters = rest.iter().step_by(2).map(resolve).collect::<Result<_>>()?;
                let (name, result) = (name.to_string(), resolve(result)?);
                class.methods.push(Method { name, result, parameters });
            }
            _ => bail!("expected only `public native` methods, not `{}`", statement.trim()),
        }
    }
    class.context("there is no `public final class`")
}

fn descriptor(name: &str, imports: &[&str]) -> Result<String> {
    if let Some(element) = name.strip_suffix("[]") {
        return Ok(format!("[{}", descriptor(element, imports)?));
    }
    let outer = name.split('.').next().unwrap_or(name);
    let package = imports.iter().find_map(|it| it.strip_suffix(outer)?.strip_suffix('.'));
    Ok(match (name, package) {
        ("void", _) => "V".into(),
        ("boolean", _) => "Z".into(),
        ("int", _) => "I".into(),
        ("long", _) => "J".into(),
        ("float", _) => "F".into(),
        ("Object" | "String", None) => format!("Ljava/lang/{name};"),
        (_, Some(package)) if !package.contains(char::is_uppercase) => {
            format!("L{}/{};", package.replace('.', "/"), name.replace('.', "$"))
        }
        _ => bail!("import the outermost class of `{name}`"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_body(body: &str) -> Result<Class> {
        parse(&format!(
            "package a.b;\r\nimport x.y.MyView;\nimport x.z.View; // Not; {{ code.\n\
             public final class C extends View implements View.One, MyView {{{body}}}"
        ))
    }

    #[test]
    fn declarations_become_descriptors() {
        let class =
            with_body("@Override\npublic native int[] f(View.One a,\n String[] b);").unwrap();
        assert_eq!((&*class.name, &*class.parent), ("La/b/C;", "Lx/z/View;"));
        assert_eq!(class.interfaces, ["Lx/z/View$One;", "Lx/y/MyView;"]);
        let parameters = vec!["Lx/z/View$One;".into(), "[Ljava/lang/String;".into()];
        assert_eq!(class.methods, [Method { name: "f".into(), result: "[I".into(), parameters }]);
    }

    #[test]
    fn a_static_block_may_load_a_library() {
        let class = with_body("static {\n System.loadLibrary(\"game\");\n}").unwrap();
        assert_eq!(class.library.as_deref(), Some("game"));
    }

    #[test]
    fn whatever_would_be_left_out_of_the_apk_is_refused() {
        for body in [
            "public void f() {}",
            "private int count;",
            "static { System.exit(0); }",
            "public static native void f();",
            "public native void f(Unknown it);",
            "public native void f() throws Exception;",
            "public final class Inner {}",
        ] {
            assert!(with_body(body).is_err(), "{body}");
        }
    }
}
