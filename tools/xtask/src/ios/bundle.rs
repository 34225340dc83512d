//! The app's folder, as Xcode would lay it out.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plist::{Dictionary, Value};

use super::{NAME, OLDEST_IOS};
use crate::project::{self, IDENTIFIER, VERSION};

/// iOS finds a loose icon by this stem and a scale, and resizes it.
const ICON: &str = "AppIcon60x60";

/// Makes `Lianliankan.app` in `folder`.
pub fn assemble(executable: &Path, folder: &Path) -> Result<PathBuf> {
    let ios = project::root().join("ios");
    let app = folder.join(format!("{NAME}.app"));
    let info = complete(read_plist(&ios.join("Info.plist"))?);
    project::make_folder(&app)?;
    copy(executable, &app.join(NAME))?;
    copy(&ios.join("Resources"), &app)?;
    let icon = ios.join("Assets.xcassets/AppIcon.appiconset/icon.png");
    copy(&icon, &app.join(format!("{ICON}@2x.png")))?;
    Value::from(info).to_file_xml(app.join("Info.plist")).context("cannot write Info.plist")?;
    Ok(app)
}

/// Replaces `dist/Lianliankan.app` with a copy of `app`.
pub fn keep(app: &Path) -> Result<PathBuf> {
    let kept = project::root().join(format!("dist/{NAME}.app"));
    project::empty_folder(&kept)?;
    copy(app, &kept)?;
    Ok(kept)
}

pub fn read_plist(file: &Path) -> Result<Dictionary> {
    let value =
        Value::from_file(file).with_context(|| format!("cannot read {}", file.display()))?;
    value.into_dictionary().with_context(|| format!("{} is not a dictionary", file.display()))
}

/// Adds to the shared Info.plist what Xcode takes from its project.
fn complete(mut info: Dictionary) -> Dictionary {
    let one = |key: &str, value: Value| Value::from(Dictionary::from_iter([(key, value)]));
    let icons = one("CFBundlePrimaryIcon", one("CFBundleIconFiles", vec![ICON.into()].into()));
    let additions: [(&str, Value); _] = [
        ("CFBundleIdentifier", IDENTIFIER.into()),
        ("CFBundleShortVersionString", VERSION.into()),
        ("CFBundleVersion", VERSION.into()),
        ("CFBundleIcons", icons),
        ("CFBundleSupportedPlatforms", vec!["iPhoneSimulator".into()].into()),
        ("DTPlatformName", "iphonesimulator".into()),
        ("MinimumOSVersion", format!("{OLDEST_IOS}.0").into()),
        ("UIDeviceFamily", vec![1.into(), 2.into()].into()),
        // Its colour is in the asset catalogue, which only Xcode compiles.
        ("UILaunchScreen", Dictionary::new().into()),
    ];
    for (key, value) in additions {
        info.insert(key.into(), value);
    }
    // They are for the App Store, and an Intel simulator is not arm64.
    info.remove("UIRequiredDeviceCapabilities");
    info
}

/// Leaves out hidden files, such as Finder's, and extended attributes, which `codesign` refuses.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let failure = || format!("cannot copy {}", from.display());
    if from.is_file() {
        fs::write(to, fs::read(from).with_context(failure)?).with_context(failure)?;
        return fs::set_permissions(to, from.metadata()?.permissions()).with_context(failure);
    }
    let entries = from.read_dir().with_context(failure)?;
    project::make_folder(to)?;
    for entry in entries {
        let name = entry.with_context(failure)?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            copy(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}
