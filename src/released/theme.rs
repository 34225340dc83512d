use std::borrow::Cow;

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::Settings;

use super::locale::{Phrase, Words};
use super::table::Intent;
use crate::phase::Phase;
use crate::ui::{self, ButtonAction, UiContext};
pub use crate::ui::{
    Appear, Art, CountUp, Order, Palette, PictureCache as Gallery, Tone, Tween, Viewport, Widget,
    area_of, column, ease, layer, row, size, to_world,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((ui::plugin, bridge));
}

pub(super) fn bridge(app: &mut App) {
    let follow = |mut look: ResMut<Look>, ui: Res<UiContext>| _ = look.set_if_neq(Look::of(&ui));
    app.add_plugins(super::locale::bridge)
        .init_resource::<Look>()
        .add_systems(Update, follow.after(Phase::Arrange).before(Phase::Present))
        .add_observer(show_button)
        .add_observer(adopt_button);
}

/// What a button does. A button that does something newer has none.
#[derive(Component)]
pub struct Action {
    pub name: Cow<'static, str>,
    pub intent: Intent,
}

fn show_button(
    added: On<Add, ButtonAction>,
    buttons: Query<&ButtonAction, Without<Action>>,
    mut commands: Commands,
) {
    if let Ok(button) = buttons.get(added.entity)
        && let Some(intent) = Intent::of(button.intent)
    {
        commands.entity(added.entity).insert(Action { name: button.name.clone(), intent });
    }
}

fn adopt_button(
    added: On<Add, Action>,
    actions: Query<&Action, Without<ButtonAction>>,
    mut commands: Commands,
) {
    if let Ok(Action { name, intent }) = actions.get(added.entity) {
        let button = ButtonAction { name: name.clone(), intent: intent.inner() };
        commands.entity(added.entity).insert(button);
    }
}

#[derive(Resource, Clone, PartialEq)]
pub struct Look {
    pub scene: u8,
    pub palette: Palette,
    pub words: Words,
    pub viewport: Viewport,
    pub settings: Settings,
    /// For all that came later.
    ui: UiContext,
}

impl FromWorld for Look {
    fn from_world(world: &mut World) -> Self {
        Self::of(&world.get_resource_or_init::<UiContext>())
    }
}

impl Look {
    fn of(ui: &UiContext) -> Self {
        let UiContext { scene, palette, words, viewport, settings, .. } = *ui;
        let (words, settings) = (Words(words.locale.into()), settings.into());
        Self { scene, palette, words, viewport, settings, ui: ui.clone() }
    }

    fn inner(&self) -> UiContext {
        let Self { scene, palette, words, viewport, settings, mut ui } = self.clone();
        if settings != Settings::from(ui.settings) {
            ui.settings = settings.into();
        }
        UiContext { scene, palette, words: words.inner(), viewport, ..ui }
    }

    pub fn say(&self, phrase: Phrase, size: f32, colour: Color) -> Widget {
        self.inner().say(phrase.inner(), size, colour)
    }

    pub fn button(
        &self,
        name: impl Into<Cow<'static, str>>,
        intent: impl Into<Option<Intent>>,
        tone: Tone,
        radius: f32,
        face: Widget,
    ) -> Widget {
        self.inner().button(name, intent.into().map(Intent::inner), tone, radius, face)
    }

    pub fn icon_button(&self, name: &'static str, icon: Icon, intent: Option<Intent>) -> Widget {
        self.inner().icon_button(name, icon, intent.map(Intent::inner))
    }

    pub fn text_button(
        &self,
        name: &'static str,
        icon: Icon,
        text: impl Into<String>,
        intent: Intent,
        tone: Tone,
    ) -> Widget {
        self.inner().text_button(name, icon, text, intent.inner(), tone)
    }

    pub fn tile(&self, picture: u8) -> Picture {
        self.inner().tile(picture).nearest_picture()
    }

    forward! { (&self)
        is_calm() -> bool;
        ink_on(tone: Tone) -> Color;
        text(text: impl Into<String>, size: f32, colour: Color) -> Widget;
        prose(text: impl Into<String>, size: f32, colour: Color) -> Widget;
        picture(picture: Picture, size: Vec2, tint: Color) -> Widget;
        icon(icon: Icon, size: f32, colour: Color) -> Widget;
        star(earned: bool, size: f32, colours: [Color; 2]) -> Widget;
        stars(earned: u8, size: f32, colours: [Color; 2]) -> Widget;
        panel(gap: f32) -> Widget;
        chip() -> Widget;
        backed(widget: Widget, radius: f32) -> Widget;
        over(area: Rect, widget: Widget) -> Widget;
        safe_root(layer: i32) -> Widget;
    }
}
