//! The two languages.

use lianliankan::internals::{Phrase, SystemLocale, Words, is_chinese};
use lianliankan_art::{CHINESE_FONT, LATIN_FONT};
use lianliankan_career::Locale::{English, SimplifiedChinese as Chinese};
use ttf_parser::Face;

use crate::rig::{Rig, TODAY};

#[test]
fn the_fonts_cover_every_character_of_every_phrase() {
    let [latin, chinese] = [LATIN_FONT, CHINESE_FONT].map(|font| Face::parse(font, 0).unwrap());
    for text in Phrase::ALL
        .iter()
        .filter(|it| !it.id().starts_with("fatal-") && !it.id().starts_with("spoken-"))
        .flat_map(|phrase| [English, Chinese].map(|it| Words::from(it).say(*phrase)))
    {
        for character in text.chars() {
            // Any phrase may be filled with Chinese, which takes the whole text to that font.
            assert!(chinese.glyph_index(character).is_some(), "{character} in {text}");
            assert!(is_chinese(text) || latin.glyph_index(character).is_some(), "{text}");
        }
    }
}

#[test]
fn dates_are_written_as_each_language_does() {
    let written = |words: Words| format!("{} {}", words.weekday(TODAY), words.date(TODAY));
    assert_eq!([English, Chinese].map(Words::from).map(written), ["Fri Dec 25", "周五 12月25日"]);
}

#[test]
fn the_first_system_language_that_the_game_speaks_is_used() {
    for (tags, language) in [
        ("zh-Hans-CN en-US", Chinese),
        ("it-IT zh_CN", Chinese),
        ("en-GB zh", English),
        ("zu", English),
    ] {
        assert_eq!(SystemLocale::among(tags.split(' ').map(String::from)).locale, language);
    }
}

#[test]
fn the_switch_in_settings_overrules_the_system() {
    let mut rig = Rig::playing("settings");
    rig.app.insert_resource(SystemLocale { locale: Chinese, region: None });
    rig.settle();
    assert!(rig.shows("设置"));
    rig.press("language");
    assert!(rig.shows("Settings"));
    assert_eq!(rig.saved().preferences().language, Some(English));
}

#[test]
fn the_credits_give_the_character_tiles_to_their_own_font() {
    let mut rig = Rig::playing("settings credits");
    for (language, tiles) in [(English, "Character tiles: "), (Chinese, "汉字牌面：")] {
        let credit = Words::from(language).say(Phrase::CreditFonts);
        assert!(rig.shows(credit) && credit.contains(&format!("{tiles}LXGW WenKai")));
        rig.press_all("back language credits");
    }
}
