//! Has the site's links open the installed game. Android grants that once it has found the APK's
//! certificate in the site's `assetlinks.json`.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use percent_encoding::percent_decode_str;

use crate::project;

const SITE: &str = "LIANLIANKAN_SITE";

/// Copies a manifest, with a filter for the site if its address is set.
pub fn write_manifest(from: &Path, to: &Path) -> Result<()> {
    let site = env::var(SITE).unwrap_or_default();
    project::write(to, &with_site(&project::read(from)?, &site)?)
}

fn with_site(manifest: &str, site: &str) -> Result<String> {
    if site.is_empty() {
        return Ok(manifest.into());
    }
    let activity = manifest.find(".LinkActivity\"").context("the manifest has no LinkActivity")?;
    let end = activity + manifest[activity..].find("</activity>").context("it has no end")?;
    let filter = filter(site).with_context(|| format!("{SITE} is `{site}`"))?;
    Ok([&manifest[..end], &filter, &manifest[end..]].concat())
}

fn filter(site: &str) -> Result<String> {
    let expected = "expected an address such as https://example.org/game/";
    let (scheme, rest) = site.split_once("://").context(expected)?;
    let rest = percent_decode_str(rest.split(['?', '#']).next().unwrap_or(rest)).decode_utf8()?;
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    // With no port, a filter takes any.
    let host = authority.split(':').next().unwrap_or(authority).to_lowercase();
    let is_plain = !rest.contains(['"', '<', '&', '\\', '@']);
    ensure!(["https", "http"].contains(&scheme) && !host.is_empty() && is_plain, expected);

    // Only the game's own page, under each of its names. Other pages belong to the browser.
    let folder = path.strip_suffix("/index.html").unwrap_or(path).trim_end_matches('/');
    let paths =
        ["", "/", "/index.html"].map(|end| format!(r#"<data android:path="{folder}{end}" />"#));
    Ok(format!(
        r#"<intent-filter android:autoVerify="true">
            <action android:name="android.intent.action.VIEW" />
            <category android:name="android.intent.category.DEFAULT" />
            <category android:name="android.intent.category.BROWSABLE" />
            <data android:scheme="{scheme}" android:host="{host}" />
            {}
        </intent-filter>"#,
        paths.concat()
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MANIFEST: &str = include_str!("../../../../android/app/src/main/AndroidManifest.xml");

    fn values(site: &str, attribute: &str) -> Vec<String> {
        let (filter, start) = (filter(site).unwrap(), format!("android:{attribute}=\""));
        filter.split(&start).skip(1).map(|rest| rest.split('"').next().unwrap().into()).collect()
    }

    #[test]
    fn the_filter_goes_to_the_link_activity_only_when_there_is_a_site() {
        assert_eq!(with_site(MANIFEST, "").unwrap(), MANIFEST);
        let manifest = with_site(MANIFEST, "https://example.org/").unwrap();
        let verified: Vec<_> =
            manifest.split("<activity").filter(|it| it.contains("autoVerify")).collect();
        assert!(matches!(verified[..], [only] if only.contains(".LinkActivity")), "{verified:?}");
    }

    #[test]
    fn each_name_of_the_games_page_is_claimed() {
        for page in ["/game", "/game/", "/game/index.html", "/g%61me/?from=app"] {
            let site = format!("https://Me.example.org:8443{page}");
            assert_eq!(values(&site, "host"), ["me.example.org"]);
            assert_eq!(values(&site, "path"), ["/game", "/game/", "/game/index.html"]);
        }
        assert_eq!(values("https://example.org", "path"), ["", "/", "/index.html"]);
    }

    #[test]
    fn what_is_no_sites_address_is_refused() {
        for site in ["example.org", "ftp://example.org", "https:///game", "https://example.org/\""]
        {
            let error = format!("{:#}", with_site(MANIFEST, site).unwrap_err());
            assert!(error.starts_with("LIANLIANKAN_SITE is"), "{error}");
        }
    }
}
