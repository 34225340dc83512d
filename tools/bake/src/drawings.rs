//! Gathers the icons and the project's own drawings into sheets.

use crate::{characters, faces, files, svg};
use anyhow::{Context, Result};

pub fn bake() -> Result<()> {
    for folder in ["icons", "shifts", "drawings"] {
        let mut sheet = Vec::new();
        for name in files::names(&format!("art/{folder}"), ".svg")? {
            let drawing = read(&format!("art/{folder}/{name}.svg"))?;
            sheet.push((name, drawing));
        }
        files::write_sheet(folder, &sheet)?;
    }
    Ok(())
}

/// A drawing may refer to an emoji by its name, as in `<use href="#panda"/>`, or to a brush
/// character by itself. This adds their definitions.
pub fn read(path: &str) -> Result<String> {
    let mut drawing = files::read(path)?;
    while let Some(name) = undefined(&drawing) {
        let shape = match name.parse() {
            Ok(character) => characters::glyph(character),
            Err(_) => faces::outlined(&name),
        };
        let shape = shape.with_context(|| format!("{path} refers to #{name}"))?;
        let end = drawing.rfind("</svg>").with_context(|| format!("{path} has no </svg>"))?;
        drawing.insert_str(end, &format!(r#"<defs><g id="{name}">{shape}</g></defs>"#));
    }
    svg::parse(&drawing).with_context(|| format!("cannot parse {path}"))?;
    Ok(drawing)
}

fn undefined(drawing: &str) -> Option<String> {
    drawing
        .split("href=\"#")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .find(|name| !drawing.contains(&format!("id=\"{name}\"")))
        .map(str::to_owned)
}
