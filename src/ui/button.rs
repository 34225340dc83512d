//! Buttons have the tiles' depth, and sink when pressed.

use std::borrow::Cow;

use bevy::prelude::*;
use lianliankan_art::Icon;

use super::spoken::name_of;
use super::{Palette, UiContext, Widget, row, size};
use crate::state::Intent;

const DEPTH: f32 = 3.0;

/// What a button does. Its name is for the play trace, and is its own on its screen.
#[derive(Component, Clone)]
#[component(storage = "SparseSet")]
pub struct ButtonAction {
    pub name: Cow<'static, str>,
    pub intent: Intent,
}

/// A button that can be seen but not pressed, by its name.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct IdleButton(pub(crate) Cow<'static, str>);

/// A gold button, where the focus starts.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Foremost;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// The one thing that most players want next.
    Gold,
    Ivory,
    Plain,
}

/// The top of a button, which moves over its edge.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Cap(Color);

impl Cap {
    pub(crate) fn drawn(&self, pressed: bool) -> (UiTransform, BackgroundColor) {
        let (drop, shade) = if pressed { (DEPTH, 0.1) } else { (0.0, 0.0) };
        let place = UiTransform::from_translation(Val2::px(0.0, drop));
        (place, BackgroundColor(self.0.mix(&Color::BLACK, shade)))
    }
}

impl UiContext {
    pub fn ink_on(&self, tone: Tone) -> Color {
        if tone == Tone::Plain { self.palette.ink } else { Palette::UMBER }
    }

    /// A button with `face` on its cap. With no intent it can be seen but not pressed.
    pub fn button(
        &self,
        name: impl Into<Cow<'static, str>>,
        intent: impl Into<Option<Intent>>,
        tone: Tone,
        radius: f32,
        face: Widget,
    ) -> Widget {
        let (colour, edge) = match tone {
            Tone::Gold => (Palette::GOLD, Palette::GOLD_EDGE),
            Tone::Ivory => (Palette::IVORY, Palette::IVORY_EDGE),
            Tone::Plain => (self.palette.raised, self.palette.raised_edge),
        };
        let edge = Widget::default().fill(edge, radius).at(px(0), px(DEPTH));
        let cap = face.fill(colour, radius).insert(Cap(colour));
        let button = Widget::default()
            .with(edge.style(|node| (node.right, node.bottom) = (px(0), px(0))))
            .with(cap.style(|node| (node.flex_grow, node.margin.bottom) = (1.0, px(DEPTH))));
        let button = if tone == Tone::Gold { button.insert(Foremost) } else { button };
        match intent.into() {
            Some(intent) => button.insert(ButtonAction { name: name.into(), intent }),
            None => button.insert(IdleButton(name.into())),
        }
    }

    pub fn icon_button(&self, name: &'static str, icon: Icon, intent: Option<Intent>) -> Widget {
        let words = name_of(icon).map_or("", |phrase| self.words.say(phrase));
        let ink = if intent.is_some() { self.palette.ink } else { self.palette.faint_ink };
        let face = row(0.0).with(self.icon(icon, 22.0, ink));
        self.button(name, intent, Tone::Plain, 15.0, face).size(46.0, 48.0).spoken(words)
    }

    pub fn text_button(
        &self,
        name: &'static str,
        icon: Icon,
        text: impl Into<String>,
        intent: Intent,
        tone: Tone,
    ) -> Widget {
        self.worded(name, (icon, intent, tone), |size, ink| self.label(text, size, ink))
    }

    /// For a bar, which has no room for a second line.
    pub fn one_line_button(
        &self,
        name: &'static str,
        icon: Icon,
        text: impl Into<String>,
        intent: Intent,
        tone: Tone,
    ) -> Widget {
        self.worded(name, (icon, intent, tone), |size, ink| self.text(text, size, ink))
    }

    fn worded(
        &self,
        name: &'static str,
        (icon, intent, tone): (Icon, Intent, Tone),
        words: impl FnOnce(f32, Color) -> Widget,
    ) -> Widget {
        let ink = self.ink_on(tone);
        let (size, height) =
            if tone == Tone::Gold { (size::LARGE, 56.0) } else { (size::BODY, 50.0) };
        let face = row(6.0).pad(8.0, 3.0).with(self.icon(icon, 22.0, ink)).with(words(size, ink));
        self.button(name, intent, tone, 17.0, face).wide().min_height(height)
    }
}

/// Where a node is drawn, in physical pixels.
pub fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    let scale = Vec2::new(place.matrix2.x_axis.length(), place.matrix2.y_axis.length());
    Rect::from_center_size(place.translation, node.size * scale)
}

/// The part of it that has not been scrolled out of sight.
pub(crate) fn visible_area(
    (node, place, clip): (&ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>),
) -> Rect {
    clip.map_or(area_of(node, place), |it| it.clip.intersect(area_of(node, place)))
}
