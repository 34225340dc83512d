//! The signing key. It lives outside the checkout and is reused: an APK with another key will not
//! install over the old one, and uninstalling deletes the player's progress.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::sdk;
use crate::shell::{Run, is_set};
use crate::{debian, project};

pub const KEYSTORE: &str = "LIANLIANKAN_KEYSTORE";
const KEYSTORE_PASSWORD: &str = "LIANLIANKAN_KEYSTORE_PASSWORD";
const KEY_ALIAS: &str = "LIANLIANKAN_KEY_ALIAS";
const KEY_PASSWORD: &str = "LIANLIANKAN_KEY_PASSWORD";

/// `apksigner sign` with its key, ready for `--out` and the APK.
pub fn command() -> Result<Command> {
    let keytool = debian::program("keytool", "default-jre-headless", "install Java 17 or later")?;
    let mut sign = Command::new(sdk::build_tool("apksigner", "apksigner")?);
    // Android 8 reads v2 signatures, and v4 would leave a second file in dist/.
    sign.args(["sign", "--v1-signing-enabled", "false", "--v4-signing-enabled", "false", "--ks"]);
    if !is_set(KEYSTORE) {
        sign.arg(debug_keystore(&keytool)?).args(["--ks-pass", "pass:android"]);
        return Ok(sign);
    }
    for needed in [KEYSTORE_PASSWORD, KEY_ALIAS] {
        ensure!(is_set(needed), "{KEYSTORE} is set, so {needed} must be too");
    }
    let (keystore, alias) = (PathBuf::from(env::var(KEYSTORE)?), env::var(KEY_ALIAS)?);
    ensure!(keystore.is_file(), "{KEYSTORE} names {}, which is no file", keystore.display());
    // A wrong password or alias should not wait for the build.
    let opens = Command::new(keytool)
        .args(["-list", "-alias", &alias, "-storepass:env", KEYSTORE_PASSWORD, "-keystore"])
        .arg(&keystore)
        .read();
    ensure!(opens.is_ok(), "{KEYSTORE_PASSWORD} opens no key `{alias}` in {}", keystore.display());
    let key_password = if is_set(KEY_PASSWORD) { KEY_PASSWORD } else { KEYSTORE_PASSWORD };
    sign.arg(keystore)
        .args(["--ks-key-alias", &alias])
        .args(["--ks-pass", &format!("env:{KEYSTORE_PASSWORD}")])
        .args(["--key-pass", &format!("env:{key_password}")]);
    Ok(sign)
}

/// The one that Gradle makes and uses, so that each route's APK installs over the other's.
fn debug_keystore(keytool: &Path) -> Result<PathBuf> {
    let folder = project::home()?.join(".android");
    let keystore = folder.join("debug.keystore");
    if !keystore.exists() {
        project::make_folder(&folder)?;
        Command::new(keytool)
            .args(["-genkeypair", "-keyalg", "RSA", "-keysize", "2048", "-validity", "10950"])
            .args(["-alias", "androiddebugkey", "-dname", "CN=Android Debug,O=Android,C=US"])
            .args(["-storepass", "android", "-keypass", "android", "-keystore"])
            .arg(&keystore)
            .read()?;
    }
    Ok(keystore)
}
