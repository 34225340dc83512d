//! What iOS would refuse at install or launch, often with no word of why, and what must not ship.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use object::Endianness;
use object::macho::{self, MachHeader64};
use object::read::macho::{LoadCommandVariant, MachHeader};
use plist::{Dictionary, Value};

use super::NAME;
use super::bundle::read_plist;
use crate::project;

pub fn app(app: &Path) -> Result<()> {
    check(app).with_context(|| format!("{NAME}.app would not run"))
}

fn check(app: &Path) -> Result<()> {
    let info = read_plist(&app.join("Info.plist"))?;
    for (key, value) in &info {
        let is_variable = value.as_string().is_some_and(|text| text.contains("$("));
        ensure!(!is_variable, "{key} in Info.plist is a variable that only Xcode fills in");
    }
    read_plist(&app.join("PrivacyInfo.xcprivacy"))?;

    let name = text(&info, "CFBundleExecutable")?;
    let bytes = fs::read(app.join(name)).with_context(|| format!("cannot read {name} in it"))?;
    let executable = Executable::read(&bytes).context("its executable is no Mach-O file")?;
    ensure!(executable.has_entry, "its executable has no entry point");
    ensure!(executable.is_signed, "its executable is not signed");
    let built_for = executable.simulator.context("its executable is not for the simulator")?;
    let oldest = text(&info, "MinimumOSVersion")?;
    ensure!(
        built_for == oldest,
        "its executable is for iOS {built_for}, and Info.plist for {oldest}"
    );
    ensure!(executable.frameworks.contains(&"UIKit"), "its executable does not load UIKit");

    let delegate = scene_delegate(&info).context("Info.plist names no scene delegate")?;
    let is_defined = String::from_utf8_lossy(&bytes).contains(delegate);
    ensure!(is_defined, "its executable lacks the scene delegate {delegate}");
    Ok(())
}

/// The Xcode project links the same library, and cannot tell which frameworks that needs.
pub fn xcode_project(executable: &Path) -> Result<()> {
    let spec = project::read(&project::root().join("ios/project.yml"))?;
    for framework in Executable::read(&fs::read(executable)?)?.frameworks {
        let linked = spec.contains(&format!("sdk: {framework}.framework"));
        ensure!(linked, "the game needs {framework}, which ios/project.yml does not link");
    }
    Ok(())
}

/// A path of the machine that built the game would name its owner to every player.
pub fn names_no_folder(executable: &Path) -> Result<()> {
    let bytes = fs::read(executable)?;
    let contents = String::from_utf8_lossy(&bytes);
    for folder in own_folders()? {
        if let Some(start) = contents.find(&*folder.join("").to_string_lossy()) {
            let path: String =
                contents[start..].chars().take_while(|it| !it.is_control()).take(160).collect();
            bail!(
                "do not share this app, as it holds a path of this machine: {path}\n\
                 If RUSTFLAGS is set, unset it: it replaces the flags that rename such paths"
            );
        }
    }
    Ok(())
}

fn own_folders() -> Result<Vec<PathBuf>> {
    let home = project::home()?;
    let tool = |variable, usual| env::var_os(variable).map_or(home.join(usual), PathBuf::from);
    let tools = [tool("CARGO_HOME", ".cargo"), tool("RUSTUP_HOME", ".rustup")];
    let others = [project::root(), project::target_dir()?, project::cache_dir()?, home];
    // A folder at the top, such as `/src`, names nobody and is a part of many innocent paths.
    Ok(tools.into_iter().chain(others).filter(|it| it.components().count() > 2).collect())
}

#[derive(Default)]
struct Executable<'a> {
    has_entry: bool,
    is_signed: bool,
    /// The oldest iOS that it runs on, if it is for the simulator.
    simulator: Option<String>,
    frameworks: Vec<&'a str>,
}

impl<'a> Executable<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let header = MachHeader64::<Endianness>::parse(bytes, 0)?;
        let endian = header.endian()?;
        let mut found = Self::default();
        let mut commands = header.load_commands(endian, bytes, 0)?;
        while let Some(command) = commands.next()? {
            found.is_signed |= command.cmd() == macho::LC_CODE_SIGNATURE;
            match command.variant()? {
                LoadCommandVariant::EntryPoint(_) => found.has_entry = true,
                LoadCommandVariant::BuildVersion(build, _)
                    if build.platform.get(endian) == macho::PLATFORM_IOSSIMULATOR =>
                {
                    let oldest = build.minos.get(endian);
                    found.simulator = Some(format!("{}.{}", oldest.major(), oldest.minor()));
                }
                LoadCommandVariant::Dylib(library) => {
                    let path = str::from_utf8(command.string(endian, library.dylib.name)?)?;
                    found.frameworks.extend(path.split_once(".framework/").map(|(_, name)| name));
                }
                _ => {}
            }
        }
        Ok(found)
    }
}

fn text<'a>(info: &'a Dictionary, key: &str) -> Result<&'a str> {
    info.get(key).and_then(Value::as_string).with_context(|| format!("Info.plist lacks {key}"))
}

fn scene_delegate(info: &Dictionary) -> Option<&str> {
    let manifest = info.get("UIApplicationSceneManifest")?.as_dictionary()?;
    let roles = manifest.get("UISceneConfigurations")?.as_dictionary()?;
    let scene = roles.get("UIWindowSceneSessionRoleApplication")?.as_array()?.first()?;
    scene.as_dictionary()?.get("UISceneDelegateClassName")?.as_string()
}
