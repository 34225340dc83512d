//! Cuts the fonts down to the characters that the game shows.

use crate::files;
use anyhow::{Context, Result, ensure};
use lianliankan_duel::Rival;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use ttf_parser::{Face, RawFace, Tag};

const LATIN: &str = "art/fonts/Nunito-ExtraBold.ttf";
/// At 20 MB it is not kept in `art/`.
const NOTO_CJK: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc";
/// Each of these languages has its own forms of the characters, in its own face of Noto Sans CJK.
const CJK: [(&str, u32, &str); 4] = [
    ("ja", 0, "japanese"),
    ("ko", 1, "korean"),
    ("zh-Hans", 2, "chinese"),
    ("zh-Hant", 3, "chinese-traditional"),
];
const PUNCTUATION: &str = "\u{a0}×·…‘’“”–—©•";
/// Latin-1 and Russian. A nickname may have letters that no message has.
const NICKNAME_LETTERS: [RangeInclusive<char>; 2] = ['À'..='ÿ', 'А'..='я'];
const OTHER_NICKNAME_LETTERS: &str = "ªµºЁё";
/// How the ids begin of the messages that need no glyphs, since only the system, the browser or
/// another app shows or says them.
const NOT_DRAWN: [&str; 9] = [
    "spoken-",
    "page-",
    "fatal-",
    "reply-",
    "try-clean",
    "try-not-clean",
    "race-message",
    "export-message",
    "import-prompt",
];
/// Vertical text, substitutions, style linking and hints, none of which the game uses.
const UNUSED_TABLES: &str = "vhea,vmtx,VORG,BASE,GSUB,STAT,gasp";
/// The copyright, the family, the style, the PostScript name and the licence's address.
const NAMES: &str = "0,1,2,6,14,16";

/// Runs after the credits are baked, since they spell names with accents.
pub fn bake() -> Result<()> {
    let noto = std::env::var_os("NOTO_CJK").map_or(NOTO_CJK.into(), PathBuf::from);
    ensure!(
        noto.exists(),
        "{} is missing; install Debian's fonts-noto-cjk, or set NOTO_CJK to NotoSansCJK-Bold.ttc",
        noto.display()
    );
    let mut latin =
        String::from_iter(NICKNAME_LETTERS.into_iter().flatten()) + OTHER_NICKNAME_LETTERS;
    for name in files::names("assets/licences", ".txt")? {
        latin += &files::read(&format!("assets/licences/{name}.txt"))?;
    }
    for tag in files::names("assets/text", ".ftl")? {
        let file = files::read(&format!("assets/text/{tag}.ftl"))?;
        let text = drawn(&file) + &rivals(&file).with_context(|| format!("in {tag}.ftl"))?;
        match CJK.iter().find(|(language, ..)| *language == tag) {
            // Their kerning is nearly all of it Latin.
            Some((_, face, name)) => subset(&noto, *face, false, &text, &format!("{name}.otf"))?,
            None => latin += &text,
        }
    }
    subset(&files::locate(LATIN), 0, true, &latin, "latin.ttf")
}

/// The lines of a Fluent file that the game draws.
fn drawn(file: &str) -> String {
    let mut is_drawn = true;
    let keep = |line: &&str| {
        if line.starts_with(|first: char| first.is_ascii_alphabetic() || "#-".contains(first)) {
            is_drawn = !line.starts_with('#') && !NOT_DRAWN.iter().any(|id| line.starts_with(id));
        }
        is_drawn
    };
    file.lines().filter(keep).collect()
}

/// Each rival is called by its picture's spoken name, with a capital.
fn rivals(file: &str) -> Result<String> {
    let (_, rest) = file.split_once("\nspoken-pictures =").context("no spoken-pictures")?;
    let list: String = rest.lines().take_while(|it| it.is_empty() || it.starts_with(' ')).collect();
    let mut names = String::new();
    for rival in (0..Rival::COUNT).map(Rival) {
        let name = list.split(',').nth(rival.picture().into());
        let mut letters = name.context("spoken-pictures is too short")?.trim().chars();
        names.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
    }
    Ok(names)
}

/// Empties the face's list of variation sequences. The game writes none, but hb-subset would keep
/// their glyphs, which are a seventh of the Japanese font.
fn forget_variants(font: &mut [u8], face: u32) -> Option<()> {
    const VARIATION_SEQUENCES: [u8; 4] = [0, 0, 0, 5];
    let mut tables = RawFace::parse(font, face).ok()?.table_records.into_iter();
    let start = tables.find(|table| table.tag == Tag::from_bytes(b"cmap"))?.offset as usize;
    let cmap = font.get_mut(start..)?;
    let count = u16::from_be_bytes(*cmap.get(2..)?.first_chunk()?);
    let mut records = cmap.get(4..)?.chunks(8).take(count.into());
    if let Some(record) = records.find(|record| record.starts_with(&VARIATION_SEQUENCES)) {
        let list = u32::from_be_bytes(*record.last_chunk()?) as usize;
        // Its count comes after its format and its length.
        cmap.get_mut(list + 6..list + 10)?.fill(0);
    }
    Some(())
}

fn subset(source: &Path, face: u32, is_kerned: bool, text: &str, target: &str) -> Result<()> {
    let mut wanted: BTreeSet<char> = (' '..='~').chain(PUNCTUATION.chars()).collect();
    wanted.extend(text.chars().filter(|character| !character.is_control()));
    let code_points: Vec<String> = wanted.iter().map(|&c| format!("{:x}", u32::from(c))).collect();
    let scratch = tempfile::tempdir()?;
    let [whole, result] = ["whole", "subset.otf"].map(|name| scratch.path().join(name));
    let mut font = std::fs::read(source)?;
    forget_variants(&mut font, face).with_context(|| format!("bad font {}", source.display()))?;
    std::fs::write(&whole, font)?;
    let output = Command::new("hb-subset")
        .arg(whole)
        .arg(format!("--face-index={face}"))
        .arg(format!("--unicodes={}", code_points.join(",")))
        .arg(format!("--name-IDs={NAMES}"))
        .arg(format!("--drop-tables+={UNUSED_TABLES}"))
        .arg(if is_kerned { "--layout-features=kern" } else { "--drop-tables+=GPOS" })
        // Outlines deflate better without subroutines.
        .args(["--no-hinting", "--desubroutinize", "--output-file"])
        .arg(&result)
        .output()
        .context("cannot run hb-subset; Debian has it in libharfbuzz-bin, Homebrew in harfbuzz")?;
    let (source, complaint) = (source.display(), String::from_utf8_lossy(&output.stderr));
    ensure!(output.status.success(), "hb-subset failed on {source}: {complaint}");
    let bytes = std::fs::read(result)?;
    let font = Face::parse(&bytes, 0).with_context(|| format!("bad subset of {source}"))?;
    let missing: Vec<_> = wanted.into_iter().filter(|&c| font.glyph_index(c).is_none()).collect();
    ensure!(missing.is_empty(), "{target} needs {missing:?}, which {source} does not have");
    files::write(&format!("assets/fonts/{target}"), &bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_game_draws_takes_room_in_a_font() {
        let file = "# 一\nspoken-a = { $b ->\n  *[c] 二\n}\nd = 三\n  四\nfatal-e = 五\n-f = 六";
        assert_eq!(drawn(file).replace(|it: char| it.is_ascii(), ""), "三四六");
        let file = "reply-won = 一\ntry-again = 二\ntry-clean = 三\nspoken-close = 四";
        assert_eq!(drawn(file).replace(|it: char| it.is_ascii(), ""), "二");
    }

    #[test]
    fn the_rivals_are_drawn_with_a_capital() {
        let names = rivals(&files::read("assets/text/en.ftl").unwrap()).unwrap();
        assert_eq!(names, "SnailTurtleCrabPandaPenguinFoxRabbitDolphin");
        assert!(rivals("\nspoken-pictures = one, two").is_err());
    }

    #[test]
    fn no_font_keeps_the_glyphs_of_variation_sequences() {
        for (.., name) in CJK {
            let bytes = files::read_bytes(&format!("assets/fonts/{name}.otf")).unwrap();
            let font = Face::parse(&bytes, 0).unwrap();
            let used = BTreeSet::from_iter((' '..'\u{ffff}').filter_map(|c| font.glyph_index(c)));
            // The one more stands for a missing character.
            assert_eq!(usize::from(font.number_of_glyphs()), used.len() + 1, "{name}");
        }
    }
}
