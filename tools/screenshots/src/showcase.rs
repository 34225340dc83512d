//! The pictures that the docs and the stores show.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use lianliankan_career::{Career, Language, Settings, Theme, TileSet};
use rig::{Rig, VETERAN, after_chapters};

use crate::films::film;

/// Each language's name in Google Play and F-Droid, and in the App Store.
const LOCALES: [(Language, &str, &str); 12] = {
    use Language::*;
    [
        (English, "en-US", "en-US"),
        (SimplifiedChinese, "zh-CN", "zh-Hans"),
        (TraditionalChinese, "zh-TW", "zh-Hant"),
        (Japanese, "ja-JP", "ja"),
        (Korean, "ko-KR", "ko"),
        (Vietnamese, "vi", "vi"),
        (Indonesian, "id", "id"),
        (Spanish, "es-ES", "es-ES"),
        (Portuguese, "pt-BR", "pt-BR"),
        (German, "de-DE", "de-DE"),
        (French, "fr-FR", "fr-FR"),
        (Russian, "ru-RU", "ru"),
    ]
};
const LISTED: [&str; 5] = ["line", "home", "duel", "coach", "postcard"];
/// The two that the App Store asks for, in points, and their pixels to a point.
const APPLE_SCREENS: [(&str, UVec2, f32); 2] =
    [("iphone", UVec2::new(440, 956), 3.0), ("ipad", UVec2::new(1032, 1376), 2.0)];

/// Writes each scene to `folder`, under its name.
fn scenes(rig: &mut Rig, language: Language, folder: &Path) {
    let dark = Settings { language: Some(language), ..default() };
    let shoot = |rig: &mut Rig, presses, name| {
        rig.press_all(presses);
        rig.photograph().write(&folder.join(name));
    };
    let shoot_line = |rig: &mut Rig, name| {
        rig.join(rig.good_pair());
        rig.frame_after(Duration::from_millis(90));
        rig.photograph().write(&folder.join(name));
    };
    rig.seat(VETERAN.clone(), dark);
    rig.make_moves(2);
    shoot_line(rig, "line");
    shoot(rig, "pause home", "home");
    shoot(rig, "map", "map");
    shoot(rig, "previous album", "album");
    shoot(rig, "postcard-1", "postcard");
    shoot(rig, "back back back versus start", "rival");
    shoot(rig, "pause home versus two-players start confirm", "duel");

    rig.seat(after_chapters(4), dark);
    rig.press_all("map level-49");
    rig.play_to_dead_end();
    shoot(rig, "why", "coach");
    shoot(rig, "why", "why");

    rig.seat(VETERAN.clone(), Settings { theme: Theme::Light, tiles: TileSet::Characters, ..dark });
    rig.press_all("pause home daily start");
    rig.make_moves(9);
    shoot_line(rig, "characters");
}

pub fn readme(rig: &mut Rig, folder: &Path) -> Result {
    rig.resize(UVec2::new(390, 760), 1.5);
    let strip = |names: &[&str], to: &str| {
        let options = "-resize 75% -splice 12x0 +append -chop 12x0 -quality 75";
        let shots = names.iter().map(|name| folder.join(format!("{name}.png")));
        convert(shots, options, format!("docs/images/{to}.jpg"))
    };
    for (language, tag) in [(Language::SimplifiedChinese, "zh"), (Language::English, "en")] {
        scenes(rig, language, folder);
        strip(&["home", "line", "duel", "characters"], &format!("screens-{tag}"))?;
    }
    strip(&["map", "album", "postcard"], "journey")?;
    strip(&["coach", "why", "rival"], "coach-and-rival")?;

    rig.resize(UVec2::new(360, 640), 1.0);
    rig.seat(Career::new(7), Settings::default());
    rig.touch(0, TouchPhase::Started, rig.layout().hint);
    let (frames, folder) = (140, folder.join("hint"));
    film(rig, &folder, frames, 50);
    let frames = (0..frames).map(|frame| folder.join(format!("{frame:03}.png")));
    let options = "-set delay 5 ( +clone -set delay 150 ) +dither +map -layers Optimize";
    convert(frames, options, "docs/images/hint.gif")
}

/// F-Droid reads these from the repository, so they are small.
pub fn android(rig: &mut Rig, folder: &Path) -> Result {
    rig.resize(UVec2::new(360, 640), 1.5);
    let images = |locale| PathBuf::from(format!("fastlane/metadata/android/{locale}/images"));
    for (language, locale, _) in LOCALES {
        scenes(rig, language, folder);
        for (number, name) in (1..).zip(LISTED) {
            let to = images(locale).join(format!("phoneScreenshots/{number}.jpg"));
            convert([folder.join(format!("{name}.png"))], "-quality 72", to)?;
        }
    }
    let (icon, card) = ("ios/Assets.xcassets/AppIcon.appiconset/icon.png", folder.join("card.png"));
    convert(
        [icon.into()],
        "-resize 512x512 -define png:color-type=6",
        images("en-US").join("icon.png"),
    )?;
    fs::write(&card, lianliankan_art::postcard_png(0, u8::MAX))?;
    let banner = "-resize 1024x -gravity south -extent 1024x500 -quality 85";
    convert([card], banner, images("en-US").join("featureGraphic.jpg"))
}

pub fn app_store(rig: &mut Rig, folder: &Path) -> Result {
    let all = folder.join("all");
    for (device, size, density) in APPLE_SCREENS {
        rig.resize(size, density);
        for (language, _, locale) in LOCALES {
            scenes(rig, language, &all);
            for (number, name) in (1..).zip(LISTED) {
                let to = folder.join(format!("{locale}/{device}-{number}.jpg"));
                convert([all.join(format!("{name}.png"))], "-quality 90", to)?;
            }
        }
    }
    Ok(fs::remove_dir_all(all)?)
}

fn convert(from: impl IntoIterator<Item = PathBuf>, options: &str, to: impl AsRef<Path>) -> Result {
    let to = to.as_ref();
    to.parent().map(fs::create_dir_all).transpose()?;
    let status =
        Command::new("convert").args(from).args(options.split(' ')).arg("-strip").arg(to).status();
    let status = status.map_err(|why| format!("cannot run ImageMagick's convert: {why}"))?;
    if status.success() { Ok(()) } else { Err(format!("convert ended with {status}").into()) }
}
