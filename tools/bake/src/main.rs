//! Rebuilds `assets/` and the app icons from the sources in `art/`.

mod app_icon;
mod app_name;
mod backdrops;
mod characters;
mod credits;
mod drawings;
mod faces;
mod files;
mod fonts;
mod mahjong;
mod postcards;
mod svg;

fn main() -> anyhow::Result<()> {
    match std::env::args().nth(1).as_deref() {
        None => pictures().and_then(|()| credits::bake())?,
        Some("words") => {}
        Some(other) => anyhow::bail!("cannot bake `{other}`: give `words`, or nothing for all"),
    }
    app_name::bake()?;
    fonts::bake()
}

fn pictures() -> anyhow::Result<()> {
    faces::bake()?;
    characters::bake()?;
    mahjong::bake()?;
    drawings::bake()?;
    backdrops::bake()?;
    postcards::bake()?;
    app_icon::bake()
}
