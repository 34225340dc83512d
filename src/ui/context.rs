//! All that a widget needs to know to draw itself, and the plainest widgets.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Language, Nickname, Settings, Theme, TileSet};
use lianliankan_duel::Rival;

use super::fit::{EXACT_WIDTH, Fitted};
use super::fonts::Fonts;
use super::picture_cache::image;
use super::scene::scene;
use super::{Art, Palette, Viewport, Widget, column, row};
use crate::phase::Phase;
use crate::platform::{self, Appearance, Lettering};
use crate::state::GameState;
use crate::text::{Phrase, SystemLocale, Words, message};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLocale>()
        .init_resource::<Appearance>()
        .init_resource::<UiContext>()
        .add_systems(Update, follow_settings.in_set(Phase::Arrange));
}

const LARGEST_TEXT: f32 = 1.3;

/// Text sizes are few, because each one takes an atlas.
pub mod size {
    pub const SMALL: f32 = 13.0;
    pub const BODY: f32 = 16.0;
    pub const LARGE: f32 = 20.0;
    pub const TITLE: f32 = 28.0;
}

#[derive(Resource, Clone, PartialEq)]
pub struct UiContext {
    pub scene: u8,
    pub palette: Palette,
    pub words: Words,
    pub viewport: Viewport,
    pub settings: Settings,
    /// Whichever theme the settings and the system come to.
    pub is_dark: bool,
    pub system: Appearance,
    pub fonts: Fonts,
}

impl FromWorld for UiContext {
    fn from_world(world: &mut World) -> Self {
        Self {
            scene: 0,
            palette: Palette::of(true, 0),
            words: default(),
            viewport: default(),
            settings: default(),
            is_dark: true,
            system: default(),
            fonts: Fonts::reserve(world.resource()),
        }
    }
}

pub(super) fn follow_settings(
    mut ui: ResMut<UiContext>,
    state: Res<GameState>,
    viewport: Res<Viewport>,
    locale: Res<SystemLocale>,
    system: Res<Appearance>,
) {
    let (settings, scene) = (state.career().settings, scene(&state));
    let is_dark = settings.theme == Theme::Dark || settings.theme == Theme::System && system.dark;
    let (palette, mut words) = (Palette::of(is_dark, scene), locale.words(settings.language));
    // Words in a font that has come are better than none.
    if !ui.fonts.can_write(words.language) {
        words = locale.words(Some(Language::English));
    }
    let (viewport, system, fonts) = (*viewport, *system, ui.fonts.clone());
    ui.set_if_neq(UiContext { scene, palette, words, viewport, settings, is_dark, system, fonts });
}

impl UiContext {
    /// Whether the player has asked for less motion.
    pub fn is_calm(&self) -> bool {
        self.settings.reduce_motion.unwrap_or(self.system.reduced_motion)
    }

    pub(crate) fn speaking(&self, language: Language) -> Self {
        Self { words: language.into(), ..self.clone() }
    }

    pub fn tile(&self, picture: u8) -> Picture {
        match self.settings.tiles {
            TileSet::Pictures => Picture::Emoji(picture),
            TileSet::Characters => Picture::Character(picture),
            TileSet::Mahjong => {
                Picture::Mahjong { face: picture, indexed: self.settings.corner_index }
            }
        }
    }

    /// The system's, as far as the screens have room for, and in steps, which spares atlases.
    pub fn text_scale(&self) -> f32 {
        (self.system.text_scale.clamp(1.0, LARGEST_TEXT) * 20.0).round() / 20.0
    }

    /// One line, which shrinks if it must.
    pub fn text(&self, text: impl Into<String>, size: f32, colour: Color) -> Widget {
        self.set(text.into(), size, colour).insert((Fitted, TextLayout::no_wrap()))
    }

    fn set(&self, text: String, size: f32, colour: Color) -> Widget {
        let font = self.fonts.for_text(&text, self.words.language);
        let font = TextFont::from_font_size(size * self.text_scale()).with_font(font);
        Widget::default().insert((Text(text), font, TextColor(colour)))
    }

    pub fn say(&self, phrase: Phrase, size: f32, colour: Color) -> Widget {
        self.text(self.words.say(phrase), size, colour)
    }

    /// Text that wraps between words, centred. It shrinks only for a word that is too long.
    pub fn prose(&self, text: impl Into<String>, size: f32, colour: Color) -> Widget {
        let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
        // Bevy would take a least width of 0 for the width to wrap at.
        self.set(text.into(), size, colour)
            .insert((Fitted, layout, EXACT_WIDTH))
            .style(|node| node.flex_shrink = 1.0)
    }

    /// Prose for a row. In a box of its own it can be narrower than its longest word.
    pub fn label(&self, text: impl Into<String>, size: f32, colour: Color) -> Widget {
        column(0.0).with(self.prose(text, size, colour))
    }

    /// Text that wraps, flush left.
    pub fn paragraph(&self, text: impl Into<String>, size: f32, colour: Color) -> Widget {
        let layout = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
        self.set(text.into(), size, colour).insert((layout, EXACT_WIDTH)).wide()
    }

    pub fn picture(&self, picture: impl Into<Picture>, size: Vec2, tint: Color) -> Widget {
        let image = ImageNode { color: tint, image_mode: NodeImageMode::Stretch, ..default() };
        let art = Art::new(picture, size * self.viewport.unit);
        Widget::default().size(size.x, size.y).insert((image, art))
    }

    pub fn icon(&self, icon: impl Into<Picture>, size: f32, colour: Color) -> Widget {
        self.picture(icon, Vec2::splat(size), colour)
    }

    pub fn rival(&self, rival: Rival, width: f32) -> Widget {
        self.picture(Picture::Emoji(rival.picture()), Vec2::new(width, width * 1.1), Color::WHITE)
    }

    pub fn postcard(&self, chapter: usize, stars: u8, width: f32) -> Widget {
        let picture = Picture::Postcard { chapter: chapter as u32, stars };
        self.picture(picture, Vec2::new(width, (width / 1.5).round()), Color::WHITE)
    }

    /// It may have letters that only the system's fonts do, so it is never part of a sentence.
    pub fn nickname(&self, name: &Nickname, size: f32, colour: Color) -> Widget {
        let (name, unit) = (name.as_str(), self.viewport.unit);
        let (em, rgb) = (size * self.text_scale() * unit, colour.to_srgba().to_u8_array_no_alpha());
        let lettering = (!name.is_ascii()).then(|| platform::letter(name, em, rgb)).flatten();
        let Some(Lettering { size, rgba }) = lettering.filter(|it| it.size.min_element() > 0)
        else {
            return self.text(name, size, colour);
        };
        Widget::default().image(image(size, rgba)).spoken(name).style(|node| {
            (node.width, node.max_width) = (px(size.x as f32 / unit), percent(100));
            (node.flex_shrink, node.min_width) = (1.0, px(0));
            node.aspect_ratio = Some(size.x as f32 / size.y as f32);
        })
    }

    /// A star that is not earned is hollow, not just pale.
    pub fn star(&self, earned: bool, size: f32, [gold, hollow]: [Color; 2]) -> Widget {
        match earned {
            true => self.icon(Icon::Star, size, gold),
            false => self.icon(Icon::StarOutline, size, hollow),
        }
    }

    pub fn stars(&self, earned: u8, size: f32, colours: [Color; 2]) -> Widget {
        self.each_star([0, 1, 2].map(|index| index < earned), size, colours)
    }

    pub fn each_star(&self, earned: [bool; 3], size: f32, colours: [Color; 2]) -> Widget {
        let count = earned.into_iter().filter(|is_earned| *is_earned).count();
        let stars = earned.map(|is_earned| self.star(is_earned, size, colours));
        row(1.0).with_all(stars).spoken(self.words.fill(message::SpokenStars { stars: &count }))
    }

    pub fn panel(&self, gap: f32) -> Widget {
        self.backed(column(gap).pad(16.0, 14.0).wide(), 22.0)
    }

    /// A small pill that keeps a few words legible on any backdrop.
    pub fn chip(&self) -> Widget {
        self.backed(row(6.0).pad(12.0, 6.0), 18.0)
    }

    /// The rim parts a panel from a night sky of its own colour.
    pub fn backed(&self, widget: Widget, radius: f32) -> Widget {
        let rim = Outline::new(px(1), px(-1), self.palette.raised);
        widget.fill(self.palette.panel, radius).insert(rim)
    }

    /// Lays a widget over an area that is given in pixels.
    pub fn over(&self, area: Rect, widget: Widget) -> Widget {
        let (corner, size) = (area.min / self.viewport.unit, area.size() / self.viewport.unit);
        widget.size(size.x, size.y).at(px(corner.x), px(corner.y))
    }

    /// A full-window root whose children keep clear of notches and system bars.
    pub fn safe_root(&self, layer: i32) -> Widget {
        let Viewport { size, safe, unit, .. } = self.viewport;
        let (start, end) = (safe.min / unit, (size - safe.max) / unit);
        column(0.0).insert(GlobalZIndex(layer)).style(|node| {
            node.position_type = PositionType::Absolute;
            (node.width, node.height) = (percent(100), percent(100));
            node.padding = UiRect::px(start.x, end.x, start.y, end.y);
        })
    }
}
