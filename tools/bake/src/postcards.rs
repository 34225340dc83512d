//! Gathers the postcards' drawings into a sheet. Their inks are filled in when they are painted.

use crate::files;
use anyhow::Result;

pub fn bake() -> Result<()> {
    let mut sheet = Vec::new();
    for name in files::names("art/postcards", ".svg")? {
        let source = files::read(&format!("art/postcards/{name}.svg"))?;
        sheet.push((name, source.lines().filter(|line| !line.starts_with("<!--")).collect()));
    }
    files::write_sheet("postcards", &sheet)
}
