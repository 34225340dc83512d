//! The stores' listings in `fastlane/metadata`, and each store's limits on them.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::project;

/// Each language's name in Google Play and F-Droid, and in the App Store.
const LOCALES: [[&str; 2]; 12] = [
    ["en-US", "en-US"],
    ["zh-CN", "zh-Hans"],
    ["zh-TW", "zh-Hant"],
    ["ja-JP", "ja"],
    ["ko-KR", "ko"],
    ["vi", "vi"],
    ["id", "id"],
    ["es-ES", "es-ES"],
    ["pt-BR", "pt-BR"],
    ["de-DE", "de-DE"],
    ["fr-FR", "fr-FR"],
    ["ru-RU", "ru"],
];
/// The App Store's texts that are Android's too.
const SHARED: [[&str; 2]; 2] =
    [["title.txt", "name.txt"], ["full_description.txt", "description.txt"]];
/// The App Store asks for a 6.9-inch iPhone's and a 13-inch iPad's.
const APPLE_SCREENS: [(usize, usize); 2] = [(1320, 2868), (2064, 2752)];

/// Writes `to/android` for fastlane's `supply`, and `to/ios` for its `deliver`.
pub fn gather(to: &Path) -> Result<()> {
    project::copy(&project::root().join("fastlane/metadata"), to)?;
    for ([android, apple], [own, same]) in
        LOCALES.iter().flat_map(|it| SHARED.map(|text| (it, text)))
    {
        let from = to.join("android").join(android).join(own);
        project::copy(&from, &to.join("ios").join(apple).join(same))?;
    }
    Ok(())
}

pub fn check_apple_screenshots(folder: &Path) -> Result<()> {
    for [_, locale] in LOCALES {
        let sizes = sizes_in(&folder.join(locale))?;
        let counts = APPLE_SCREENS.map(|screen| sizes.iter().filter(|it| **it == screen).count());
        let is_right = counts.iter().all(|it| (1..=10).contains(it))
            && counts.iter().sum::<usize>() == sizes.len();
        ensure!(is_right, "the App Store would refuse the screenshots for {locale}: {sizes:?}");
    }
    Ok(())
}

fn sizes_in(folder: &Path) -> Result<Vec<(usize, usize)>> {
    project::list(folder)?.iter().map(|file| size_of(file)).collect()
}

fn size_of(image: &Path) -> Result<(usize, usize)> {
    let size =
        imagesize::size(image).with_context(|| format!("{} is no image", image.display()))?;
    Ok((size.width, size.height))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gathered() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        gather(folder.path()).unwrap();
        folder
    }

    #[test]
    fn every_language_has_texts_within_each_stores_limits() {
        let (folder, languages) = (gathered(), project::list(&project::root().join("assets/text")));
        assert_eq!(languages.unwrap().len(), LOCALES.len());
        for [android, apple] in LOCALES {
            let text = |store: &str, locale, name: &str| {
                let file = folder.path().join(store).join(locale).join(name).with_extension("txt");
                project::read(&file).unwrap().trim_end().to_owned()
            };
            for (store, locale, name, most) in [
                ("android", android, "title", 30),
                ("android", android, "short_description", 80),
                ("android", android, "full_description", 4000),
                ("ios", apple, "name", 30),
                ("ios", apple, "subtitle", 30),
                ("ios", apple, "description", 4000),
            ] {
                let length = text(store, locale, name).chars().count();
                assert!((1..=most).contains(&length), "{store}/{locale}/{name} has {length}");
            }
            // Apple counts these in bytes.
            assert!((1..=100).contains(&text("ios", apple, "keywords").len()), "{apple}");
        }
    }

    #[test]
    fn googles_pictures_are_within_its_limits() {
        let images =
            |locale| project::root().join(format!("fastlane/metadata/android/{locale}/images"));
        for [locale, _] in LOCALES {
            let sizes = sizes_in(&images(locale).join("phoneScreenshots")).unwrap();
            let fits = |&(width, height): &(usize, usize)| {
                320 <= width && width <= height && height <= 3840.min(2 * width)
            };
            assert!(
                (2..=8).contains(&sizes.len()) && sizes.iter().all(fits),
                "{locale}: {sizes:?}"
            );
        }
        let sizes = ["icon.png", "featureGraphic.jpg"].map(|it| size_of(&images("en-US").join(it)));
        assert_eq!(sizes.map(Result::unwrap), [(512, 512), (1024, 500)]);
    }

    #[test]
    fn screenshots_of_another_size_would_not_reach_the_app_store() {
        let folder = tempfile::tempdir().unwrap();
        let small = project::root().join("fastlane/metadata/android/en-US/images/phoneScreenshots");
        project::copy(&small, &folder.path().join("en-US")).unwrap();
        let error = check_apple_screenshots(folder.path()).unwrap_err().to_string();
        assert!(error.contains("refuse the screenshots for en-US: [(540, 960)"), "{error}");
    }
}
