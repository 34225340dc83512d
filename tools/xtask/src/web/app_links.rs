//! The two files by which a host tells Android and iOS that its links may open the installed game.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use data_encoding::{BASE64, HEXUPPER, HEXUPPER_PERMISSIVE};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::project::{self, IDENTIFIER};
use crate::shell::Run;

const SITE: &str = "LIANLIANKAN_SITE";
const CERTIFICATE: &str = "LIANLIANKAN_ANDROID_CERT_SHA256";
const KEYSTORE: &str = "LIANLIANKAN_KEYSTORE";
const KEYSTORE_PASSWORD: &str = "LIANLIANKAN_KEYSTORE_PASSWORD";
const KEY_ALIAS: &str = "LIANLIANKAN_KEY_ALIAS";
const TEAM: &str = "APPLE_DEVELOPMENT_TEAM";

const FOLDER: &str = ".well-known";
const ANDROID_FILE: &str = "assetlinks.json";
const APPLE_FILE: &str = "apple-app-site-association";

pub struct AppLinks {
    host: String,
    /// Of the site's folder, with a `/` at each end.
    path: String,
    /// The SHA-256 of each certificate that signs the APK.
    certificates: Vec<Vec<u8>>,
    is_debug_key: bool,
    team: Option<String>,
}

impl AppLinks {
    /// `None` if the site has no address, or a plain HTTP one, which phones trust with no app.
    pub fn from_environment() -> Result<Option<Self>> {
        let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        Self::read(variable, &project::home()?.join(".android/debug.keystore"))
    }

    fn read(variable: impl Fn(&str) -> Option<String>, debug_keys: &Path) -> Result<Option<Self>> {
        let Some(site) = variable(SITE).filter(|it| !it.starts_with("http://")) else {
            return Ok(None);
        };
        let address = site
            .strip_prefix("https://")
            .with_context(|| format!("{SITE} must begin with https://"))?;
        let (host, path) = address.split_once('/').unwrap_or((address, ""));
        let folders = path.trim_end_matches("index.html").split('/').filter(|it| !it.is_empty());
        let path = folders.fold("/".to_owned(), |path, folder| path + folder + "/");

        let team = variable(TEAM);
        let is_team =
            |it: &String| it.len() == 10 && it.chars().all(|it| it.is_ascii_alphanumeric());
        ensure!(team.iter().all(is_team), "{TEAM} must be a team's ten letters and digits");

        let (listed, keystore) = (variable(CERTIFICATE), variable(KEYSTORE));
        let is_debug_key = listed.is_none() && keystore.is_none();
        let certificates = match (listed, keystore) {
            (Some(listed), _) => listed.split(',').map(parse_fingerprint).collect::<Result<_>>()?,
            (None, Some(keystore)) => {
                let needed = |name| {
                    variable(name).with_context(|| format!("{KEYSTORE} is set, so {name} must be"))
                };
                let (alias, password) = (needed(KEY_ALIAS)?, needed(KEYSTORE_PASSWORD)?);
                vec![fingerprint(&PathBuf::from(keystore), &alias, &password)?]
            }
            // One that was made here would have signed no APK.
            (None, None) if !debug_keys.exists() => Vec::new(),
            // Nobody asked for this key, so the site does not need Java to read it.
            (None, None) => Vec::from_iter(fingerprint(debug_keys, "androiddebugkey", "android")),
        };
        Ok(Some(Self { host: host.into(), path, certificates, is_debug_key, team }))
    }

    /// Writes what it can into `site`, and returns what the publisher must still see to.
    pub fn write(&self, site: &Path) -> Result<Vec<String>> {
        let files = [(ANDROID_FILE, self.for_android()), (APPLE_FILE, self.for_apple())];
        for (name, content) in files {
            let Some(content) = content else { continue };
            project::make_folder(&site.join(FOLDER))?;
            project::write(&site.join(FOLDER).join(name), &format!("{content:#}\n"))?;
            // Or GitHub Pages, publishing from a branch, leaves out what begins with a dot.
            project::write(&site.join(".nojekyll"), "")?;
        }
        Ok(self.advice())
    }

    fn for_android(&self) -> Option<Value> {
        let pairs = |hash: &Vec<u8>| Vec::from_iter(hash.chunks(1).map(|it| HEXUPPER.encode(it)));
        let hashes = Vec::from_iter(self.certificates.iter().map(|hash| pairs(hash).join(":")));
        (!hashes.is_empty()).then(|| {
            json!([{
                "relation": ["delegate_permission/common.handle_all_urls"],
                "target": {
                    "namespace": "android_app",
                    "package_name": IDENTIFIER,
                    "sha256_cert_fingerprints": hashes,
                },
            }])
        })
    }

    /// Only a link to a board leads to the app. The site's bare address stays the site's.
    fn for_apple(&self) -> Option<Value> {
        let app = format!("{}.{IDENTIFIER}", self.team.as_ref()?);
        let link = |page| json!({ "/": format!("{}{page}", self.path), "#": "?*" });
        let components = ["", "index.html"].map(link);
        Some(json!({ "applinks": { "details": [{ "appIDs": [app], "components": components }] } }))
    }

    fn advice(&self) -> Vec<String> {
        let mut advice = Vec::new();
        let set_key = format!("Set {CERTIFICATE}, or {KEYSTORE}");
        if self.certificates.is_empty() {
            advice.push(format!(
                "no {ANDROID_FILE}, so links will not open the Android app. {set_key}"
            ));
        } else if self.is_debug_key {
            advice.push(format!(
                "{ANDROID_FILE} names this machine's debug key, so links will open only an APK \
                 that was built here. {set_key}"
            ));
        }
        if self.team.is_none() {
            advice.push(format!("no {APPLE_FILE}, so links will not open the iOS app. Set {TEAM}"));
        }
        if self.path != "/" && (self.team.is_some() || !self.certificates.is_empty()) {
            let Self { host, path, .. } = self;
            advice.push(format!(
                "phones look only in https://{host}/{FOLDER}/, and the site is in {path}. Copy its \
                 {FOLDER} folder to the host's root"
            ));
        }
        advice
    }
}

fn parse_fingerprint(text: &str) -> Result<Vec<u8>> {
    let hash = HEXUPPER_PERMISSIVE.decode(text.trim().replace(':', "").as_bytes()).ok();
    let hash = hash.filter(|hash| hash.len() == 32);
    hash.with_context(|| format!("{CERTIFICATE} must be 64 hex digits for each key, not `{text}`"))
}

fn fingerprint(keystore: &Path, alias: &str, password: &str) -> Result<Vec<u8>> {
    let pem = Command::new("keytool")
        .args(["-exportcert", "-rfc", "-alias", alias, "-storepass:env", "PASSWORD", "-keystore"])
        .arg(keystore)
        .env("PASSWORD", password)
        .read()
        .with_context(|| {
            format!("cannot read the key `{alias}` in {}, or set {CERTIFICATE}", keystore.display())
        })?;
    let base64: String = pem.lines().filter(|line| !line.starts_with('-')).collect();
    let certificate = BASE64.decode(base64.as_bytes()).context("keytool gave no certificate")?;
    Ok(Sha256::digest(certificate).to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOT: (&str, &str) = (SITE, "https://example.org");

    /// The two files, and the advice.
    fn publish(variables: &[(&str, &str)], debug_keys: &Path) -> Result<([Value; 2], String)> {
        let site = tempfile::tempdir()?;
        let variable = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.to_owned());
        let advice =
            AppLinks::read(variable, debug_keys)?.context("no site")?.write(site.path())?;
        let files = [ANDROID_FILE, APPLE_FILE].map(|name| {
            let text = project::read(&site.path().join(FOLDER).join(name));
            text.map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
        });
        Ok((files, advice.join("\n")))
    }

    fn without_keys(variables: &[(&str, &str)]) -> Result<([Value; 2], String)> {
        publish(variables, Path::new("no such keystore"))
    }

    #[test]
    fn both_files_name_the_app_and_a_site_in_a_folder_is_told_to_move_them() {
        let hashes = format!("{}, {}", "ab".repeat(32), ["0C"; 32].join(":"));
        let mut variables = [ROOT, (CERTIFICATE, &hashes), (TEAM, "ABCDE12345")];
        assert_eq!(without_keys(&variables).unwrap().1, "");

        variables[0] = (SITE, "https://example.org/games/llk");
        let ([android, apple], advice) = without_keys(&variables).unwrap();
        let (target, details) = (&android[0]["target"], &apple["applinks"]["details"][0]);
        assert_eq!(target["package_name"], "org.lianliankan.game");
        let listed = ["AB", "0C"].map(|pair| [pair; 32].join(":"));
        assert_eq!(target["sha256_cert_fingerprints"], json!(listed));
        assert_eq!(details["appIDs"], json!(["ABCDE12345.org.lianliankan.game"]));
        assert_eq!(details["components"][0]["/"], "/games/llk/");
        assert!(advice.contains("only in https://example.org/.well-known/"), "{advice}");
    }

    #[test]
    fn neither_plain_http_nor_a_debug_key_that_cannot_be_read_stops_the_site() {
        let plain = |name: &str| (name == SITE).then(|| "http://example.org/".to_owned());
        let unreadable = tempfile::NamedTempFile::new().unwrap();
        assert!(AppLinks::read(plain, unreadable.path()).unwrap().is_none());
        assert_eq!(publish(&[ROOT], unreadable.path()).unwrap().0[0], Value::Null);
    }

    #[test]
    fn what_is_missing_or_wrong_is_named() {
        let (files, advice) = without_keys(&[ROOT]).unwrap();
        assert_eq!(files, [Value::Null, Value::Null]);
        assert!(advice.contains(CERTIFICATE) && advice.contains(TEAM), "{advice}");
        for wrong @ (name, _) in
            [(SITE, "example.org"), (CERTIFICATE, "AB:CD"), (TEAM, "me"), (KEYSTORE, "keys")]
        {
            let error = without_keys(&[wrong, ROOT]).unwrap_err().to_string();
            assert!(error.starts_with(name), "{error}");
        }
    }

    #[test]
    fn a_keystore_gives_the_fingerprint_that_keytool_prints() {
        let program = crate::debian::program("keytool", "default-jre-headless", "install Java");
        let (program, folder) = (program.unwrap(), tempfile::tempdir().unwrap());
        let keys = folder.path().join("keys");
        let keytool = |arguments: &str| {
            let key = ["-alias", "androiddebugkey", "-storepass", "android", "-keystore"];
            Command::new(&program).args(arguments.split(' ')).args(key).arg(&keys).read().unwrap()
        };
        keytool("-genkeypair -keyalg EC -dname CN=Test");
        let printed = keytool("-list");

        let ([android, _], advice) = publish(&[ROOT], &keys).unwrap();
        let hash = android[0]["target"]["sha256_cert_fingerprints"][0].as_str().unwrap();
        assert!(printed.contains(hash) && advice.contains("debug key"), "{printed}\n{advice}");

        let (keystore, alias) =
            ((KEYSTORE, keys.to_str().unwrap()), (KEY_ALIAS, "androiddebugkey"));
        let named =
            |password| without_keys(&[ROOT, keystore, alias, (KEYSTORE_PASSWORD, password)]);
        let ([same, _], advice) = named("android").unwrap();
        assert!(same == android && !advice.contains("debug key"), "{advice}");
        assert!(named("wrong").is_err());
    }
}
