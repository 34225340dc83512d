//! `check-java` must refuse a checkout whose Java is wrong in any way that it claims to find.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const TABLE: &str = "tools/android-stand-in/host/java.txt";
const CALLS: &str = "src/platform/android/activity.rs";
const CLASS: &str = "android/app/src/main/java/org/lianliankan/game/Splash.java";

/// A file, a change to it, and the words of the fault.
const MISTAKES: [(&str, &str, &str, &str); 9] = [
    (TABLE, "killProcess (I)V", "killProcess (J)V", "no killProcess (J)V"),
    (TABLE, "prepare ()V 1 static", "prepare ()V 1", "no prepare ()V"),
    (TABLE, "setHeading (Z)V 28", "setHeading (Z)V 26", "API 26 has no setHeading"),
    (TABLE, "uiMode I", "uiMode F", "no uiMode F"),
    (TABLE, "systemBars ()I 30", "systemBars ()I 29", "API 29 has no systemBars"),
    (TABLE, "Appearance (II)V", "Appearance (I)V", "no setSystemBarsAppearance (I)V"),
    (TABLE, "Toast 1", "Toast 1 android/view/View", "no android/widget/Toast extending"),
    (CALLS, "\"moveTaskToBack\"", "\"moveTaskBack\"", "uses moveTaskBack (Z)Z"),
    (CLASS, "onPreDraw()", "onPredraw()", "does not override"),
];

#[test]
#[ignore = "fetches the descriptions: see `cargo xtask lint java`"]
fn each_kind_of_mistake_is_found() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..");
    let checkout = tempfile::tempdir().unwrap();
    for folder in ["tools/android-stand-in", "src/platform/android", "android/app/src/main/java"] {
        let copy = checkout.path().join(folder);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        let copied = Command::new("cp").arg("-R").args([root.join(folder), copy]).status();
        assert!(copied.unwrap().success());
    }
    for (file, right, wrong, _) in MISTAKES {
        let file = checkout.path().join(file);
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(right, wrong)).unwrap();
    }

    let checker = checkout.path().join("tools/android-stand-in/check-java");
    let output = Command::new(checker).output().unwrap();
    let found = String::from_utf8_lossy(&output.stdout);
    assert_eq!(output.status.code(), Some(1));
    for (.., fault) in MISTAKES {
        assert!(found.contains(fault), "{fault} is not among:\n{found}");
    }
}
