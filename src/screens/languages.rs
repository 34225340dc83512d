//! Each language is named in itself, so that a player finds theirs from any other.

use lianliankan_career::Language;

use super::View;
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Switch, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let ui = view.ui;
    let abreast = if view.is_sideways() { 4 } else { 2 };
    let line = |languages: &[Language]| {
        row(8.0).wide().with_all(languages.iter().map(|it| choice(view, Some(*it)).grow()))
    };
    let body = column(8.0)
        .with(choice(view, None).wide())
        .with_all(Language::ALL.chunks(abreast).map(line))
        .with(ui.panel(0.0).with(view.note(Phrase::CreditTranslations)));
    view.page(ui.words.say(Phrase::Language), None, body)
}

fn choice(view: &View, language: Option<Language>) -> Widget {
    let ui = view.ui;
    let is_chosen = ui.settings.language == language;
    let tone = if is_chosen { Tone::Gold } else { Tone::Plain };
    let label = match language {
        // Until its font has come.
        Some(it) if !ui.fonts.can_write(it) => {
            ui.prose(in_english(it), size::SMALL, ui.ink_on(tone))
        }
        Some(it) => ui.speaking(it).say(Phrase::LanguageName, size::BODY, ui.ink_on(tone)),
        None => ui.say(Phrase::DeviceLanguage, size::BODY, ui.ink_on(tone)),
    };
    let name = format!("language-{}", language.map_or("device", Language::tag));
    let intent = Intent::SetSettings(ui.settings.with(|it| it.language = language));
    let face = row(0.0).pad(8.0, 0.0).with(label);
    ui.button(name, intent, tone, 17.0, face).height(50.0).insert(Switch(is_chosen))
}

fn in_english(language: Language) -> &'static str {
    match language {
        Language::SimplifiedChinese => "Simplified Chinese",
        Language::TraditionalChinese => "Traditional Chinese",
        Language::Japanese => "Japanese",
        Language::Korean => "Korean",
        _ => language.tag(),
    }
}
