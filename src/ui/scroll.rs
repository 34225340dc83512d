//! The part of a screen that scrolls when the window is too short for it. A screen has one at most.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::{ButtonAction, Foremost, UiContext, Widget, column};
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::state::{GameState, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scroll>()
        .add_systems(Update, follow_screen.in_set(Phase::Arrange))
        .add_systems(Update, move_content.in_set(Phase::Animate))
        .add_systems(PostUpdate, measure.after(UiSystems::PostLayout));
}

/// A fling loses all but 1/e of its speed in this many seconds, and stops at this speed.
const GLIDE: f32 = 0.3;
const SLOWEST: f32 = 40.0;
/// What is brought into view gets this much room beyond it.
const MARGIN: f32 = 8.0;

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Scroller {
    FromTop,
    /// It opens with its gold button in view.
    FromForemost,
}

#[derive(Component)]
struct Thumb;

/// Lengths are in interface units.
#[derive(Resource, Default)]
pub struct Scroll {
    /// For home and each screen above it, so that Back finds a screen as it was left.
    offsets: Vec<(Screen, f32)>,
    is_new: bool,
    speed: f32,
    /// As last laid out: what can be seen, the offset that it was seen at, and the largest one.
    window: Rect,
    shown: f32,
    limit: f32,
}

impl Scroll {
    fn offset(&self) -> f32 {
        self.offsets.last().map_or(0.0, |(_, offset)| *offset)
    }

    /// Whether there is more to see downwards, or upwards if `way` is negative.
    pub fn has_more(&self, way: f32) -> bool {
        if way < 0.0 { self.offset() > 0.0 } else { self.offset() < self.limit }
    }

    pub(crate) fn covers(&self, point: Vec2) -> bool {
        self.limit > 0.0 && self.window.contains(point)
    }

    pub(crate) fn page(&self) -> f32 {
        self.window.height()
    }

    pub(crate) fn is_gliding(&self) -> bool {
        self.speed != 0.0
    }

    pub(crate) fn by(&mut self, distance: f32) {
        if let Some((_, offset)) = self.offsets.last_mut() {
            *offset = (*offset + distance).clamp(0.0, self.limit);
        }
    }

    /// In units a second.
    pub(crate) fn fling(&mut self, speed: f32) {
        self.is_new = false;
        self.speed = if speed.abs() > SLOWEST && self.has_more(speed) { speed } else { 0.0 };
    }

    /// Takes where something inside was last laid out.
    pub(crate) fn reveal(&mut self, area: Rect) {
        let Rect { min, max } = area.inflate(MARGIN);
        let below = (max.y - self.window.max.y).max(0.0);
        self.by(self.shown - self.offset() + below.min(min.y - self.window.min.y));
    }
}

impl UiContext {
    /// It takes the room that is left, and `content` is at least as tall as that.
    pub(crate) fn scrolling(&self, scroller: Scroller, content: Widget) -> Widget {
        let content = content.wide().style(|node| node.flex_grow = 1.0);
        let window = column(0.0).insert(scroller).at(px(0), px(0)).with(content).style(|node| {
            (node.width, node.height) = (percent(100), percent(100));
            (node.overflow, node.justify_content) = (Overflow::scroll_y(), JustifyContent::Start);
        });
        let thumb = Widget::default().size(4.0, 0.0).at(Val::Auto, px(0)).insert(Thumb);
        let thumb = thumb.fill(self.palette.link, 2.0).style(|node| node.right = px(-9));
        Widget::default().wide().grow().with(window).with(thumb)
    }
}

fn follow_screen(mut scroll: ResMut<Scroll>, state: Res<GameState>) {
    let screens = || [&Screen::Home].into_iter().chain(state.screens());
    let is_same = |((old, _), new): &(&(Screen, f32), &Screen)| old.is_same_page(**new);
    let kept = scroll.offsets.iter().zip(screens()).take_while(is_same).count();
    if kept < scroll.offsets.len().max(screens().count()) {
        scroll.offsets.truncate(kept);
        scroll.offsets.extend(screens().skip(kept).map(|screen| (*screen, 0.0)));
        (scroll.is_new, scroll.speed) = (kept < scroll.offsets.len(), 0.0);
    }
}

fn move_content(
    mut positions: Query<&mut ScrollPosition, With<Scroller>>,
    mut thumbs: Query<&mut Node, With<Thumb>>,
    mut scroll: ResMut<Scroll>,
    mut pacer: ResMut<FramePacer>,
) {
    if scroll.is_gliding() {
        let (speed, left) = (scroll.speed, (-pacer.step() / GLIDE).exp());
        scroll.by(speed * GLIDE * (1.0 - left));
        scroll.fling(speed * left);
    }
    for mut position in &mut positions {
        position.y = scroll.offset();
    }
    let share = |length: f32| percent(100.0 * length / (scroll.page() + scroll.limit).max(1.0));
    let height = if scroll.limit > 0.0 { scroll.page() } else { 0.0 };
    for thumb in &mut thumbs {
        let moved = Node { top: share(scroll.offset()), height: share(height), ..thumb.clone() };
        { thumb }.set_if_neq(moved);
    }
}

fn measure(
    scrollers: Query<(&Scroller, &ComputedNode, &UiGlobalTransform)>,
    foremost: Query<(&ComputedNode, &UiGlobalTransform), (With<Foremost>, With<ButtonAction>)>,
    mut scroll: ResMut<Scroll>,
    mut pacer: ResMut<FramePacer>,
    ui: Res<UiContext>,
) {
    let Ok((scroller, node, place)) = scrollers.single() else { return scroll.limit = 0.0 };
    let unit = ui.viewport.unit;
    let area = |node: &ComputedNode, place: &UiGlobalTransform| {
        Rect::from_center_size(place.translation / unit, node.size / unit)
    };
    let before = (scroll.offset(), scroll.limit, (scroll.limit > 0.0).then(|| scroll.page()));
    let hidden = node.content_size.y - node.size.y;
    scroll.limit = if hidden > 1.0 { hidden / unit } else { 0.0 };
    (scroll.window, scroll.shown) = (area(node, place), node.scroll_position.y / unit);
    scroll.by(0.0);
    if scroll.is_new && *scroller == Scroller::FromForemost {
        foremost.iter().for_each(|(node, place)| scroll.reveal(area(node, place)));
    }
    // A card pops up from nothing, so its button is followed until it stands where it will stay.
    scroll.is_new &= foremost.iter().any(|(_, place)| place.matrix2 != Mat2::IDENTITY);
    if before != (scroll.offset(), scroll.limit, (scroll.limit > 0.0).then(|| scroll.page())) {
        pacer.need(Tempo::Moving);
    }
}
