use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Language, Settings, Theme, TileSet};

use super::View;
use crate::platform::has_haptics;
use crate::state::{Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Explanation, Palette, Switch, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    use Phrase::*;
    let (ui, now) = (view.ui, view.ui.settings);
    let toggle = |field: fn(&mut self::Settings) -> &mut bool| {
        Intent::SetSettings(now.with(|it| *field(it) ^= true))
    };
    let sound = |name, icon, words, is_on, field| {
        view.option(name, (icon, ui.words.say(words)), is_on, toggle(field))
    };
    let sounds = [
        Some(sound("effects", Icon::Effects, Effects, now.effects, |it| &mut it.effects)),
        Some(sound("music", Icon::Music, Music, now.music, |it| &mut it.music)),
        has_haptics()
            .then(|| sound("haptics", Icon::Haptics, Haptics, now.haptics, |it| &mut it.haptics)),
    ];
    // Choosing what the system asks for is following the system.
    let calm = Some(!ui.is_calm()).filter(|it| *it != ui.system.reduced_motion);
    let first = column(4.0)
        .with(view.abreast(sounds.into_iter().flatten()))
        .with(tiles(view))
        .with(theme(view))
        .with(language(view))
        .with(view.switch(
            "motion",
            Icon::Motion,
            [ReduceMotion, AboutReduceMotion],
            ui.is_calm(),
            Intent::SetSettings(now.with(|it| it.reduce_motion = calm)),
        ));

    let has_assist = now.assists.any();
    let assist = (view.value(if has_assist { On } else { Off }, has_assist), has_assist);
    let nickname = match &view.career.nickname {
        Some(name) => (ui.nickname(name, size::BODY, ui.palette.highlight), true),
        None => (ui.icon(Icon::Edit, 18.0, ui.palette.soft_ink), false),
    };
    let export = view.sharing("export", Export, Intent::Export(ui.words), Tone::Plain);
    let second = column(4.0)
        .with(view.switch(
            "hand",
            Icon::Hand,
            [LeftHanded, AboutLeftHanded],
            now.left_handed,
            toggle(|it| &mut it.left_handed),
        ))
        .with(view.cell(
            "assist",
            Icon::Assist,
            [Assist, AboutAssist],
            assist,
            Intent::Open(Screen::Assists),
        ))
        .with(view.cell(
            "nickname",
            Icon::Players,
            [Nickname, AboutNickname],
            nickname,
            Intent::AskNickname,
        ))
        .with(view.pair([export, view.button("import", Icon::Import, Import, Intent::Paste)]));
    let list = view.halves(4.0, [first, second]).style(|node| node.align_items = AlignItems::Start);
    let credits =
        ui.icon_button("credits", Icon::Credits, Some(Intent::Open(Screen::Credits { page: 0 })));
    view.page(ui.words.say(Settings), Some(credits), list)
}

/// A desktop types it here.
pub(super) fn nickname(view: &View) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let name = view.career.nickname.as_ref().map(|it| ui.nickname(it, size::LARGE, palette.ink));
    let caret = Widget::default().size(2.0, 26.0).fill(palette.highlight, 1.0);
    let field = row(2.0).wide().height(52.0).pad(8.0, 0.0).fill(palette.raised, 12.0);
    let parts = vec![view.note(Phrase::NicknamePrompt), field.with_all(name).with(caret)];
    let buttons = vec![
        view.main_button("close", Icon::Check, Phrase::Okay, Intent::Back),
        view.button("paste", Icon::Paste, Phrase::Paste, Intent::Paste),
    ];
    view.dialog(0.0, Phrase::Nickname, parts, buttons)
}

/// From the system's theme, the first tap leads to the other one, so that it is seen to act.
fn theme(view: &View) -> Widget {
    use Theme::{Dark, Light, System};
    let now = view.ui.settings;
    let [other, same] = if view.ui.system.dark { [Light, Dark] } else { [Dark, Light] };
    let (name, next) = match now.theme {
        System => (Phrase::SystemTheme, other),
        theme => {
            let name = if theme == Dark { Phrase::Dark } else { Phrase::Light };
            (name, if theme == other { same } else { System })
        }
    };
    let (words, next) = ([Phrase::Theme, Phrase::AboutTheme], now.with(|it| it.theme = next));
    view.cell(
        "theme",
        Icon::Theme,
        words,
        (view.value(name, true), true),
        Intent::SetSettings(next),
    )
}

/// A tile of each set, and a name that steps through them.
fn tiles(view: &View) -> Widget {
    let (ui, now) = (view.ui, view.ui.settings);
    let sets = [
        ("pictures", Phrase::Pictures, TileSet::Pictures, false, Picture::Emoji(4)),
        ("characters", Phrase::Characters, TileSet::Characters, false, Picture::Character(5)),
        (
            "mahjong",
            Phrase::Mahjong,
            TileSet::Mahjong,
            false,
            Picture::Mahjong { face: 9, indexed: false },
        ),
        (
            "index",
            Phrase::CornerIndex,
            TileSet::Mahjong,
            true,
            Picture::Mahjong { face: 9, indexed: true },
        ),
    ];
    let is_indexed = now.corner_index && now.tiles == TileSet::Mahjong;
    let chosen = sets.iter().position(|it| (it.2, it.3) == (now.tiles, is_indexed)).unwrap_or(0);
    let choose = |index: usize| {
        let (.., tiles, corner_index, _) = sets[index % sets.len()];
        Intent::SetSettings(Settings { tiles, corner_index, ..now })
    };
    let preview = |index: usize| {
        let (name, words, .., picture) = sets[index];
        let face =
            row(0.0).pad(0.0, 4.0).with(ui.picture(picture, Vec2::new(36.0, 40.0), Color::WHITE));
        let face = if index == chosen {
            face.insert(Outline::new(px(3), px(-3), ui.palette.link))
        } else {
            face
        };
        let button = ui
            .button(name, choose(index), Tone::Plain, 13.0, face)
            .style(|node| node.width = px(46));
        button.insert(Switch(index == chosen)).spoken(ui.words.say(words))
    };
    let name = column(0.0)
        .pad(4.0, 2.0)
        .with(ui.say(Phrase::Tiles, size::BODY, ui.palette.ink))
        .with(view.note(sets[chosen].1));
    let name = ui.button("tiles", choose(chosen + 1), Tone::Plain, 15.0, name).grow();
    view.abreast([name])
        .with_all((0..sets.len()).map(preview))
        .style(|node| node.column_gap = px(3))
}

/// Scripts change between English and Chinese with one tap on `language`, so those two have that.
fn language(view: &View) -> Widget {
    let ui = view.ui;
    let (words, open) =
        ([Phrase::Language, Phrase::AboutLanguage], Intent::Open(Screen::Languages));
    let list = view.cell(
        "languages",
        Icon::Language,
        words,
        (view.value(Phrase::LanguageName, true), true),
        open,
    );
    let (other, sign) = match ui.words.language {
        Language::English if ui.fonts.can_write(Language::SimplifiedChinese) => {
            (Language::SimplifiedChinese, "中")
        }
        Language::SimplifiedChinese => (Language::English, "EN"),
        _ => return list,
    };
    let next = Intent::SetSettings(ui.settings.with(|it| it.language = Some(other)));
    let face = row(0.0).with(ui.text(sign, size::BODY, ui.palette.ink));
    let swap =
        ui.button("language", next, Tone::Plain, 15.0, face).style(|node| node.width = px(46));
    let pair = row(4.0).wide().style(|node| node.align_items = AlignItems::Stretch);
    pair.with(list.grow()).with(swap.spoken(ui.speaking(other).words.say(Phrase::LanguageName)))
}

impl View<'_> {
    pub(super) fn switch(
        &self,
        name: &'static str,
        icon: Icon,
        words: [Phrase; 2],
        is_on: bool,
        intent: Intent,
    ) -> Widget {
        let value = self.value(if is_on { Phrase::On } else { Phrase::Off }, is_on);
        self.cell(name, icon, words, (value, is_on), intent)
            .insert(Switch(is_on))
            .spoken(self.ui.words.say(words[0]))
    }

    fn value(&self, words: Phrase, is_lit: bool) -> Widget {
        let palette = self.ui.palette;
        self.ui.say(words, size::BODY, if is_lit { palette.highlight } else { palette.soft_ink })
    }

    fn cell(
        &self,
        name: &'static str,
        icon: Icon,
        [title, about]: [Phrase; 2],
        (value, is_lit): (Widget, bool),
        intent: Intent,
    ) -> Widget {
        let (ui, palette) = (self.ui, self.ui.palette);
        let (disc, ink) = if is_lit {
            (Palette::GOLD, Palette::UMBER)
        } else {
            (palette.panel, palette.soft_ink)
        };
        let heading =
            row(8.0).wide().spread().with(ui.say(title, size::BODY, palette.ink)).with(value);
        let about = ui.words.say(about);
        let below = ui.paragraph(about, size::SMALL, palette.soft_ink).spoken("");
        let face = row(8.0)
            .style(|node| node.padding = UiRect::px(7.0, 12.0, 3.0, 3.0))
            .with(row(0.0).size(32.0, 32.0).fill(disc, 16.0).with(ui.icon(icon, 19.0, ink)))
            .with(column(0.0).flush_left().grow().with(heading).with(below));
        let height = (ui.viewport.room().y / 11.0 - 6.0).clamp(48.0, 64.0).floor();
        ui.button(name, intent, Tone::Plain, 15.0, face)
            .wide()
            .min_height(height)
            .insert(Explanation(about))
    }
}
