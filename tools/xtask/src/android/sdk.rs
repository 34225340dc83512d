//! Android's tools: from the user's SDK where there is one, else from Debian.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::debian;

const OTHERWISE: &str = "install the Android SDK (Android Studio has it) and set ANDROID_HOME";

pub fn build_tool(name: &str, package: &str) -> Result<PathBuf> {
    // Older ones cannot read a recent platform's resources.
    newest("build-tools", name, 35).map_or_else(|| debian::program(name, package, OTHERWISE), Ok)
}

pub fn adb() -> Result<PathBuf> {
    homes()
        .map(|sdk| sdk.join("platform-tools/adb"))
        .find(|adb| adb.exists())
        .map_or_else(|| debian::program("adb", "adb", OTHERWISE), Ok)
}

/// `file` in the highest version of an SDK component, if that is at least `oldest`.
pub fn newest(component: &str, file: &str, oldest: u32) -> Option<PathBuf> {
    homes()
        .flat_map(|sdk| fs::read_dir(sdk.join(component)).into_iter().flatten().flatten())
        .map(|folder| (version(&folder.path()), folder.path().join(file)))
        .filter(|(version, file)| version.first() >= Some(&oldest) && file.exists())
        .max()
        .map(|(_, file)| file)
}

fn homes() -> impl Iterator<Item = PathBuf> {
    let named = ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(env::var_os);
    let usual = ["Library/Android/sdk", "Android/Sdk"].into_iter();
    named.map(PathBuf::from).chain(usual.filter_map(|folder| Some(env::home_dir()?.join(folder))))
}

/// The numbers in a name such as `36.1.0` or `android-35`.
fn version(folder: &Path) -> Vec<u32> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.split(['.', '-']).filter_map(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        let version = |name| version(Path::new(name));
        assert!(version("sdk-9/build-tools/35.0.10") > version("sdk-9/build-tools/35.0.9"));
        assert_eq!(version("platforms/android-36.1"), [36, 1]);
        assert!(version("build-tools/debian").is_empty());
    }
}
