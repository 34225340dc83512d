//! The head of a Mach-O file, which the mock cargo leaves in place of the game.

use object::macho::*;

use crate::mac::read;

pub struct Executable {
    pub platform: Platform,
    pub oldest_ios: u32,
    pub has_entry: bool,
    pub is_signed: bool,
    pub frameworks: Vec<&'static str>,
    pub class: String,
}

impl Default for Executable {
    fn default() -> Self {
        let source = read("src/platform/ios/delegate.rs");
        let class = source.split("#[name = \"").nth(1).unwrap().split('"').next().unwrap();
        Self {
            platform: PLATFORM_IOSSIMULATOR,
            oldest_ios: 16,
            has_entry: true,
            is_signed: true,
            frameworks: vec!["Metal", "UIKit"],
            class: class.into(),
        }
    }
}

impl Executable {
    pub fn bytes(&self) -> Vec<u8> {
        let build = [self.platform.0, self.oldest_ios << 16, 26 << 16, 0];
        let mut commands = vec![command(LC_BUILD_VERSION, &build, "")];
        commands.extend(self.has_entry.then(|| command(LC_MAIN, &[0; 4], "")));
        commands.extend(self.is_signed.then(|| command(LC_CODE_SIGNATURE, &[0; 2], "")));
        commands.extend(self.frameworks.iter().map(|name| {
            let path = format!("/System/Library/Frameworks/{name}.framework/{name}\0");
            command(LC_LOAD_DYLIB, &[24, 0, 0, 0], &path)
        }));
        let (count, commands) = (commands.len() as u32, commands.concat());
        let size = commands.len() as u32;
        let header = words(&[MH_MAGIC_64, CPU_TYPE_ARM64.0, 0, MH_EXECUTE.0, count, size, 0, 0]);
        [header, commands, self.class.clone().into_bytes()].concat()
    }
}

fn command(kind: LoadCommandType, fields: &[u32], text: &str) -> Vec<u8> {
    let mut body = [words(fields), text.into()].concat();
    body.resize(body.len().next_multiple_of(8), 0);
    [words(&[kind.0, 8 + body.len() as u32]), body].concat()
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
