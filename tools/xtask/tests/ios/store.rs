//! What App Store Connect looks for in an upload.

use std::collections::BTreeSet;

use plist::{Dictionary, Value};

use crate::mac::{read, root};

/// The C functions that need a stated reason, by Apple's category.
const NEEDING_A_REASON: [(&str, &str); 3] = [
    ("DiskSpace", "statfs statvfs fstatfs fstatvfs"),
    (
        "FileTimestamp",
        "stat fstat fstatat lstat getattrlist getattrlistat getattrlistbulk fgetattrlist",
    ),
    ("SystemBootTime", "mach_absolute_time"),
];

fn plist(file: &str) -> Dictionary {
    Value::from_file(root().join(file)).unwrap().into_dictionary().unwrap()
}

/// The link fails on a name that is not in the table, so the table has all that the game imports.
#[test]
fn the_privacy_manifest_gives_a_reason_for_each_import_that_needs_one() {
    let table = read("ios/symbols.tsv");
    let is_imported = |name| table.contains(&format!("\n_{name}\t"));
    let needed: BTreeSet<_> = (NEEDING_A_REASON.iter())
        .filter(|(_, names)| names.split(' ').any(is_imported))
        .map(|(category, _)| format!("NSPrivacyAccessedAPICategory{category}"))
        .collect();
    let manifest = plist("ios/Resources/PrivacyInfo.xcprivacy");
    let declared: BTreeSet<_> = (manifest["NSPrivacyAccessedAPITypes"].as_array().unwrap().iter())
        .map(|entry| entry.as_dictionary().unwrap())
        .filter(|entry| !entry["NSPrivacyAccessedAPITypeReasons"].as_array().unwrap().is_empty())
        .map(|entry| entry["NSPrivacyAccessedAPIType"].as_string().unwrap().to_owned())
        .collect();
    assert_eq!(declared, needed);
}

#[test]
fn the_app_needs_no_export_papers_and_asks_for_no_permission() {
    let info = plist("ios/Info.plist");
    assert_eq!(info["ITSAppUsesNonExemptEncryption"], false.into());
    assert_eq!(info.keys().find(|key| key.ends_with("UsageDescription")), None);
}
