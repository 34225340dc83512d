//! The fonts and the credits.

use lianliankan_art::{
    CHINESE_FONT, CRATES, FACES, JAPANESE_FONT, KOREAN_FONT, LATIN_FONT, LICENCES,
    TRADITIONAL_CHINESE_FONT,
};
use std::collections::HashSet;
use ttf_parser::Face;

const FONTS: [&[u8]; 5] =
    [LATIN_FONT, CHINESE_FONT, TRADITIONAL_CHINESE_FONT, JAPANESE_FONT, KOREAN_FONT];

fn missing(font: &[u8], text: &str) -> String {
    let face = Face::parse(font, 0).unwrap();
    text.chars().filter(|&c| !c.is_control() && face.glyph_index(c).is_none()).collect()
}

#[test]
fn every_font_has_ascii_and_punctuation() {
    let text: String = (' '..='~').chain("×·…’–©".chars()).collect();
    assert_eq!(FONTS.map(|font| missing(font, &text)), [""; 5]);
}

#[test]
fn each_east_asian_font_is_cut_from_the_face_of_its_language() {
    for (font, language) in FONTS[1..].iter().zip(["SC", "TC", "JP", "KR"]) {
        let names = Face::parse(font, 0).unwrap().names();
        let mut names = names.into_iter().filter_map(|name| name.to_string());
        assert!(names.any(|name| name == format!("Noto Sans CJK {language}")), "{language}");
    }
}

#[test]
fn every_language_has_a_different_spoken_name_for_each_face_of_a_set() {
    for file in std::fs::read_dir("../../assets/text").unwrap() {
        let path = file.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        for set in ["pictures", "characters", "mahjong"] {
            let (_, rest) = text.split_once(&format!("\nspoken-{set} =")).unwrap();
            let lines = rest.lines().take_while(|line| line.is_empty() || line.starts_with(' '));
            let list: String = lines.collect();
            let names: Vec<_> = list.split(',').map(str::trim).collect();
            let different = names.iter().filter(|name| !name.is_empty()).collect::<HashSet<_>>();
            assert_eq!(
                [names.len(), different.len()],
                [usize::from(FACES); 2],
                "{set} in {path:?}"
            );
        }
    }
}

#[test]
fn the_latin_font_has_all_of_the_credits() {
    assert_eq!(missing(LATIN_FONT, CRATES), "");
    for (name, text) in LICENCES {
        assert_eq!(missing(LATIN_FONT, text), "", "{name}");
    }
}

#[test]
fn digits_are_equally_wide_so_that_a_clock_stands_still() {
    for font in FONTS {
        let face = Face::parse(font, 0).unwrap();
        let width = |digit| face.glyph_hor_advance(face.glyph_index(digit).unwrap());
        assert!(('1'..='9').all(|digit| width(digit) == width('0')));
    }
}

#[test]
fn every_crate_has_a_licence_whose_text_is_included() {
    for line in CRATES.lines() {
        let (name, offer) = line.split_once('\t').unwrap();
        assert!(!name.starts_with("lianliankan"));
        for choice in offer.split(" AND ") {
            assert!(LICENCES.iter().any(|(licence, _)| choice.contains(licence)), "{line}");
        }
    }
    assert!(CRATES.contains("\nbevy\t") && CRATES.contains("\nresvg\t"));
}

#[test]
fn the_character_tiles_are_credited_to_the_font_that_they_are_drawn_from() {
    let brush = Face::parse(include_bytes!("../../../../art/fonts/brush.ttf"), 0).unwrap();
    let mut names = brush.names().into_iter().filter_map(|name| name.to_string());
    assert!(names.any(|name| name.contains("LxgwWenKai")));
    let lines = LICENCES.iter().flat_map(|(_, text)| text.lines());
    let credits: Vec<_> = lines.filter(|line| line.starts_with("Characters on tiles")).collect();
    assert!(matches!(credits[..], [line] if line.contains("LXGW WenKai")), "{credits:?}");
}

#[test]
fn the_art_is_credited() {
    for credit in ["Google", "were changed", "Phosphor", "Nunito", "Adobe", "LXGW"] {
        assert!(LICENCES.iter().any(|(_, text)| text.contains(credit)), "{credit}");
    }
}
