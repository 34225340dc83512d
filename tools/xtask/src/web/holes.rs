//! The site's templates have holes, written `{KIND:NAME}`.

use anyhow::{Context, Result};

/// Fills each hole of this kind with the text for its name. That text may have holes of its own.
pub fn fill(template: &str, kind: &str, text: impl Fn(&str) -> Result<String>) -> Result<String> {
    let (opening, mut filled) = (format!("{{{kind}:"), template.to_owned());
    while let Some((before, rest)) = filled.split_once(&opening) {
        let (name, after) = rest.split_once('}').context("a hole has no end")?;
        let text = text(name).with_context(|| format!("cannot fill {opening}{name}}}"))?;
        filled = [before, text.trim_end(), after].concat();
    }
    Ok(filled)
}

#[test]
fn holes_of_one_kind_are_filled_and_an_unknown_name_is_an_error() {
    let text = |name: &str| match name {
        "outer" => Ok("({a:inner})\n".into()),
        "inner" => Ok("1".into()),
        _ => anyhow::bail!("unknown"),
    };
    assert_eq!(fill("{a:outer} {b:outer} {}", "a", text).unwrap(), "(1) {b:outer} {}");
    assert_eq!(fill("{a:other}", "a", text).unwrap_err().to_string(), "cannot fill {a:other}");
}
