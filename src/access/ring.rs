//! The ring round what has the focus.

use bevy::prelude::*;

use super::focus::{Focus, follow_screen};
use super::items::{Sight, Spot};
use crate::board::LIFT;
use crate::phase::Phase;
use crate::ui::{UiContext, Widget};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_ring.in_set(Phase::Animate).after(follow_screen));
}

/// Blue stands out on ivory and gold, and its white edge on the night's colours.
const BLUE: Color = Color::srgb_u8(0x0b, 0x57, 0xd0);
/// These are in interface units.
const WIDTH: f32 = 3.5;
const EDGE: f32 = 2.0;
const REACH: f32 = 1.5;
/// Of a tile, as a share of its side.
const CORNER: f32 = 0.18;

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Ring {
    /// It is the button's child, and so moves and scrolls with it.
    Button(Entity),
    Cell(Rect),
    /// It lies over every screen, as text that had a child would lose its size.
    Text(Rect),
}

fn show_ring(
    mut commands: Commands,
    shown: Query<(Entity, &Ring)>,
    focus: Res<Focus>,
    sight: Sight,
    ui: Res<UiContext>,
) {
    let items = if focus.is_shown { sight.items() } else { Vec::new() };
    let wanted = focus.among(&items).map(|item| {
        let is_lifted = item.tile.is_some_and(|tile| sight.selected() == Some(tile.id));
        let size = item.area.size() * if is_lifted { LIFT } else { 1.0 };
        let area = Rect::from_center_size(item.area.center(), size);
        match item.spot {
            Spot::Line(_) => Ring::Text(area),
            _ => item.widget.map_or(Ring::Cell(area), Ring::Button),
        }
    });
    if shown.iter().next().map(|(_, ring)| *ring) == wanted && !ui.is_changed() {
        return;
    }
    shown.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some(ring) = wanted else { return };
    let widget = match ring {
        Ring::Button(button) => outline(corner_of(button, &sight) + REACH)
            .at(px(-REACH), px(-REACH))
            .style(|node| (node.right, node.bottom) = (px(-REACH), px(-REACH)))
            .insert(ChildOf(button)),
        Ring::Cell(area) => {
            let radius = area.size().min_element() * CORNER / ui.viewport.unit + REACH;
            let area = area.inflate(REACH * ui.viewport.unit);
            ui.over(area, outline(radius)).insert(GlobalZIndex(1))
        }
        Ring::Text(area) => {
            let area = area.inflate((WIDTH + REACH) * ui.viewport.unit);
            ui.over(area, outline(WIDTH)).insert(GlobalZIndex(i32::MAX))
        }
    };
    widget.insert(ring).spawn(&mut commands, false);
}

/// A button's first child is its edge.
fn corner_of(button: Entity, sight: &Sight) -> f32 {
    let edge = sight.part(Some(button)).and_then(|part| part.children?.first().copied());
    match sight.part(edge).map(|edge| edge.node.border_radius.top_left) {
        Some(Val::Px(radius)) => radius,
        _ => 0.0,
    }
}

fn outline(radius: f32) -> Widget {
    Widget::default()
        .insert((BorderColor::all(BLUE), Outline::new(px(EDGE), px(0), Color::WHITE)))
        .style(|node| {
            node.border = UiRect::all(px(WIDTH));
            node.border_radius = BorderRadius::all(px(radius));
        })
}
