//! The languages, their fonts and their calendars.

use bevy::prelude::*;
use lianliankan::text::{Phrase, SystemLocale, Words, message};
use lianliankan::ui::UiContext;
use lianliankan_career::Language::{self, English, SimplifiedChinese as Chinese};
use lianliankan_duel::Rival;
use ttf_parser::Face;

use crate::messages::messages;
use rig::{Rig, TODAY};

/// The font that the game would set this text in.
fn font<'a>(rig: &'a Rig, text: &str, language: Language) -> Face<'a> {
    let handle = rig.get::<UiContext>().fonts.for_text(text, language);
    Face::parse(rig.get::<Assets<Font>>().get(&handle).unwrap().data.data(), 0).unwrap()
}

#[test]
fn the_fonts_cover_every_character_of_every_language() {
    let rig = Rig::first_launch();
    let is_drawn = |id: &str| {
        ![
            "fatal-",
            "spoken-",
            "page-",
            "reply-",
            "try-clean",
            "try-not-clean",
            "race-message",
            "export-message",
            "import-prompt",
        ]
        .iter()
        .any(|it| id.starts_with(it))
    };
    for &language in Language::ALL {
        for (id, message) in messages(language).iter().filter(|(id, _)| is_drawn(id)) {
            // A value that fills it may take the whole text to the language's own font.
            for text in [&message.text, Words::from(language).say(Phrase::LanguageName)] {
                let font = font(&rig, text, language);
                let lacks = |letter: &char| *letter != '\n' && font.glyph_index(*letter).is_none();
                assert_eq!(message.text.chars().find(lacks), None, "{id} in {language:?}");
            }
        }
    }
    for &language in Language::ALL {
        let rivals = (0..Rival::COUNT).map(|it| Words::from(language).rival(Rival(it)));
        let drawn = String::from_iter(rivals) + "×·–\u{a0}";
        let font = font(&rig, &drawn, language);
        assert_eq!(drawn.chars().find(|it| font.glyph_index(*it).is_none()), None, "{language:?}");
    }
    assert!(font(&rig, "中", English).glyph_index('中').is_some());
}

#[test]
fn chinese_and_japanese_have_their_own_forms() {
    let rig = Rig::first_launch();
    let [simplified, traditional, japanese] =
        [Chinese, Language::TraditionalChinese, Language::Japanese].map(|it| font(&rig, "字", it));
    let form = |font: &Face, letter| font.glyph_bounding_box(font.glyph_index(letter)?);
    for [a, b] in [[&simplified, &traditional], [&simplified, &japanese], [&traditional, &japanese]]
    {
        let shared = ('一'..='龥').filter_map(|letter| form(a, letter).zip(form(b, letter)));
        assert!(shared.filter(|(a, b)| a != b).count() >= 5);
    }
}

#[test]
fn dates_are_written_as_each_language_and_region_does() {
    for (tag, written) in [
        ("en-US", "Fri Dec 25"),
        ("en-GB", "Fri 25 Dec"),
        ("zh-CN", "周五 12月25日"),
        ("ko-KR", "금 12월 25일"),
    ] {
        let words = SystemLocale::among([tag.into()]).words(None);
        assert_eq!(format!("{} {}", words.weekday(TODAY), words.date(TODAY)), written);
    }
}

#[test]
fn the_calendar_begins_its_weeks_as_the_region_does() {
    let mut rig = Rig::playing("daily");
    // Today is a Friday.
    for (tag, column) in [("de-DE", 4), ("en-US", 5), ("en-EG", 6), ("en-US-u-fw-mon", 4)] {
        rig.app.insert_resource(SystemLocale::among([tag.into()]));
        rig.settle();
        let (today, week_ago) = (rig.button("day-0").unwrap(), rig.button("day-7").unwrap());
        assert_eq!((today.center().x * 7.0 / 390.0) as i32, column, "{tag}");
        assert!(week_ago.min.x == today.min.x && week_ago.max.y <= today.min.y);
    }
}

#[test]
fn a_count_chooses_its_plural() {
    let left = |count: u32| {
        Words::from(Language::Russian).fill(message::SpokenTilesLeft { count: &count })
    };
    assert_eq!(
        [21, 2, 12].map(left),
        ["Осталась 21 плитка", "Осталось 2 плитки", "Осталось 12 плиток"]
    );
}

#[test]
fn any_language_can_be_picked_and_the_device_s_picked_again() {
    let mut rig = Rig::playing("settings languages");
    for &language in Language::ALL {
        rig.press(&format!("language-{}", language.tag()));
        assert!(rig.shows(Words::from(language).say(Phrase::DeviceLanguage)));
        assert_eq!(rig.saved().settings.language, Some(language));
    }
    rig.press("language-device");
    assert!(rig.shows("Language") && rig.saved().settings.language.is_none());
}

#[test]
fn the_first_system_language_that_the_game_speaks_is_used() {
    for (tags, language) in [
        ("zh-Hans-CN en-US", Chinese),
        ("it-IT zh_CN", Chinese),
        ("en-GB zh", English),
        ("zh-TW", Language::TraditionalChinese),
        ("zh-Hans-HK", Chinese),
        ("pt_PT.UTF-8", Language::Portuguese),
        ("in-ID", Language::Indonesian),
        ("zu", English),
    ] {
        assert_eq!(SystemLocale::among(tags.split(' ').map(String::from)).language, language);
    }
}

#[test]
fn the_switch_in_settings_overrules_the_system() {
    let mut rig = Rig::playing("settings");
    rig.app.insert_resource(SystemLocale { language: Chinese, region: None });
    rig.settle();
    assert!(rig.shows("设置"));
    rig.press("language");
    assert!(rig.shows("Settings"));
    assert_eq!(rig.saved().settings.language, Some(English));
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
