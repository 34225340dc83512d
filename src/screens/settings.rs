use bevy::prelude::*;
use lianliankan_art::{Artwork, Icon, Symbol};
use lianliankan_career::{Locale, Preferences, ThemeChoice, TileChoice};

use super::View;
use crate::platform::has_haptics;
use crate::state::{Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Explanation, Palette, Switch, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    use Phrase::*;
    let (ui, now) = (view.ui, view.ui.settings);
    let switch = |name, icon: Icon, words, field: fn(&mut Preferences) -> &mut bool| {
        let (on, next) = (*field(&mut { now }), now.with(|it| *field(it) ^= true));
        let [title, _]: [Phrase; 2] = words;
        let value = (Some(if on { On } else { Off }), on);
        let cell = cell(view, name, icon, words, value, Intent::Prefer(next));
        cell.insert(Switch(on)).spoken(ui.words.say(title))
    };
    let first = column(4.0)
        .with(switch("effects", Icon::Effects, [Effects, AboutEffects], |it| &mut it.effects))
        .with(switch("music", Icon::Music, [Music, AboutMusic], |it| &mut it.music))
        .with(theme(view))
        .with(tiles(view))
        .with_all((now.tiles == TileChoice::Mahjong).then(|| {
            switch("index", Icon::Keypad, [CornerIndex, AboutCornerIndex], |it| {
                &mut it.corner_index
            })
        }))
        .with(switch("count-pairs", Icon::Pairs, [CountPairs, AboutCountPairs], |it| {
            &mut it.count_pairs
        }))
        .with(switch("warn", Icon::Warning, [WarnWhenLost, AboutWarnWhenLost], |it| {
            &mut it.warn_when_lost
        }));
    let copied = view.state.copied().map(|copied| if copied { Copied } else { NotCopied });
    let export = Intent::Export(ui.words);
    let second = column(4.0)
        .with(switch("motion", Icon::Motion, [ReduceMotion, AboutReduceMotion], |it| {
            &mut it.reduce_motion
        }))
        .with(switch("hand", Icon::Hand, [LeftHanded, AboutLeftHanded], |it| &mut it.left_handed))
        .with(language(view))
        .with_all(has_haptics().then(|| {
            switch("haptics", Icon::Haptics, [Haptics, AboutHaptics], |it| &mut it.haptics)
        }))
        .with(switch("equal", Icon::Copies, [LightEqual, AboutLightEqual], |it| {
            &mut it.light_equal
        }))
        .with(cell(view, "export", Symbol::Export, [Export, AboutExport], (copied, true), export))
        .with(cell(
            view,
            "import",
            Symbol::Import,
            [Import, AboutImport],
            (None, true),
            Intent::Paste,
        ));
    let list = view.halves(4.0, [first, second]).style(|node| node.align_items = AlignItems::Start);
    let credits = Intent::Open(Screen::Credits { page: 0 });
    let credits = ui.icon_button("credits", Icon::Credits, Some(credits));
    view.page(ui.words.say(Settings), Some(credits), list)
}

/// From the system's theme, the first tap leads to the other one, so that it is seen to act.
fn theme(view: &View) -> Widget {
    use ThemeChoice::{Dark, Light, System};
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
    cell(view, "theme", Icon::Theme, words, (Some(name), true), Intent::Prefer(next))
}

fn tiles(view: &View) -> Widget {
    let now = view.ui.settings;
    let (name, next) = match now.tiles {
        TileChoice::Pictures => (Phrase::Pictures, TileChoice::Characters),
        TileChoice::Characters => (Phrase::Characters, TileChoice::Mahjong),
        _ => (Phrase::Mahjong, TileChoice::Pictures),
    };
    let (words, next) = ([Phrase::Tiles, Phrase::AboutTiles], now.with(|it| it.tiles = next));
    cell(view, "tiles", Icon::Tiles, words, (Some(name), true), Intent::Prefer(next))
}

/// Scripts change between English and Chinese with one tap on `language`, so those two have that.
fn language(view: &View) -> Widget {
    let ui = view.ui;
    let (words, open) =
        ([Phrase::Language, Phrase::AboutLanguage], Intent::Open(Screen::Languages));
    let list =
        cell(view, "languages", Icon::Language, words, (Some(Phrase::LanguageName), true), open);
    let (other, sign) = match ui.words.locale {
        Locale::English => (Locale::SimplifiedChinese, "中"),
        Locale::SimplifiedChinese => (Locale::English, "EN"),
        _ => return list,
    };
    let next = Intent::Prefer(ui.settings.with(|it| it.language = Some(other)));
    let face = row(0.0).with(ui.text(sign, size::BODY, ui.palette.ink));
    let swap =
        ui.button("language", next, Tone::Plain, 15.0, face).style(|node| node.width = px(46));
    let pair = row(4.0).wide().style(|node| node.align_items = AlignItems::Stretch);
    pair.with(list.grow()).with(swap.spoken(ui.speaking(other).words.say(Phrase::LanguageName)))
}

fn cell(
    view: &View,
    name: &'static str,
    icon: impl Into<Artwork>,
    [title, about]: [Phrase; 2],
    (value, lit): (Option<Phrase>, bool),
    intent: Intent,
) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let (disc, ink, accent) = match lit {
        true => (Palette::GOLD, Palette::UMBER, palette.highlight),
        false => (palette.panel, palette.soft_ink, palette.soft_ink),
    };
    let heading = row(8.0)
        .wide()
        .spread()
        .with(ui.say(title, size::BODY, palette.ink))
        .with_all(value.map(|value| ui.say(value, size::BODY, accent)));
    let about = ui.words.say(about);
    let below = ui.paragraph(about, size::SMALL, palette.soft_ink).spoken("");
    let face = row(8.0)
        .style(|node| node.padding = UiRect::px(7.0, 12.0, 3.0, 3.0))
        .with(row(0.0).size(32.0, 32.0).fill(disc, 16.0).with(ui.icon(icon, 19.0, ink)))
        .with(column(0.0).flush_left().grow().with(heading).with(below));
    // A tall phone has room for all of them, and to spare.
    let height = (ui.viewport.room().y / 13.0 - 10.0).clamp(45.0, 62.0).floor();
    let button = ui.button(name, intent, Tone::Plain, 15.0, face);
    button.wide().min_height(height).insert(Explanation(about))
}
