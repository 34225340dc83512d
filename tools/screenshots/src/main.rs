//! Renders the real game to PNG files, by playing it with touches. Run it with
//! `cargo xtask screenshots`.

mod films;
mod showcase;

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;
use lianliankan::platform::Appearance;
use lianliankan_career::{Language, Settings, TileSet};
use rig::Rig;

#[derive(Parser)]
struct Arguments {
    /// Only the sets whose names contain this, such as 360x640-en or dark
    #[arg(long, default_value = "")]
    only: String,
    /// The languages, by their tags
    #[arg(long, value_delimiter = ',', default_value = "en,zh-Hans")]
    languages: Vec<String>,
    /// The system's text size, from 1 to 1.3
    #[arg(long, default_value_t = 1.0)]
    text: f32,
    #[arg(long)]
    mahjong: bool,
    /// Each frame of the main animations instead
    #[arg(long)]
    films: bool,
    /// Remake the pictures of the README and the docs instead. Needs ImageMagick
    #[arg(long)]
    readme: bool,
    /// Remake the pictures of the Android listings instead. Needs ImageMagick
    #[arg(long)]
    android: bool,
    /// The App Store's screenshots instead. Needs ImageMagick
    #[arg(long)]
    app_store: bool,
    #[arg(long, default_value = "dist/screenshots")]
    out: PathBuf,
}

const SIZES: [(u32, u32); 5] = [(360, 640), (390, 844), (844, 390), (320, 320), (1024, 768)];

fn main() -> Result {
    let arguments = Arguments::parse();
    let mut rig = Rig::filmed();
    if arguments.films {
        films::animations(&mut rig, &arguments.out.join("films"));
    } else if arguments.readme {
        return showcase::readme(&mut rig, &arguments.out.join("readme"));
    } else if arguments.android {
        return showcase::android(&mut rig, &arguments.out.join("android"));
    } else if arguments.app_store {
        showcase::app_store(&mut rig, &arguments.out)?;
    } else {
        every_screen(&mut rig, &arguments);
    }
    println!("the pictures are in {}", arguments.out.display());
    Ok(())
}

fn every_screen(rig: &mut Rig, arguments: &Arguments) {
    let languages =
        Language::ALL.iter().filter(|it| arguments.languages.contains(&it.tag().into()));
    for (width, height) in SIZES {
        for &language in languages.clone() {
            for (dark, shade) in [(true, "dark"), (false, "light")] {
                let set = format!("{width}x{height}-{}-{shade}", language.tag());
                if !set.contains(&arguments.only) {
                    continue;
                }
                println!("{set}");
                rig.app.insert_resource(Appearance {
                    dark,
                    text_scale: arguments.text,
                    ..default()
                });
                rig.resize(UVec2::new(width, height), 1.0);
                let mut settings = Settings::default().with(|it| it.language = Some(language));
                if arguments.mahjong {
                    (settings.tiles, settings.corner_index) = (TileSet::Mahjong, true);
                }
                let folder = arguments.out.join(set);
                rig.tour(settings, &mut |rig, name| rig.photograph().write(&folder.join(name)));
            }
        }
    }
}
