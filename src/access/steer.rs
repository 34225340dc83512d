//! What keys and screen readers do with the focus.

use accesskit::{Action, ActionRequest, NodeId};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Focus;
use super::items::{Item, Sight, Spot};
use crate::platform::READER_NEEDS_RING;
use crate::state::{Intent, Screen};
use crate::ui::{Scroll, Viewport};

/// The share of what can be seen that a key scrolls by.
const STRIDE: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Steer {
    /// An arrow key, by its direction on the screen.
    Towards(Vec2),
    /// Scrolls down, or up if it is negative.
    Page(f32),
    Next,
    Previous,
    Pick,
    /// Space picks for a switch device, and pauses for a player who points.
    PickOrPause,
    SameFace,
    /// A screen reader's.
    Visit(NodeId),
    Click(NodeId),
}

impl Steer {
    pub(crate) fn asked(request: &ActionRequest) -> Option<Self> {
        match request.action {
            Action::Click => Some(Self::Click(request.target_node)),
            Action::Focus => Some(Self::Visit(request.target_node)),
            _ => None,
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Steering<'w, 's> {
    focus: ResMut<'w, Focus>,
    sight: Sight<'w, 's>,
    viewport: Res<'w, Viewport>,
}

impl Steering<'_, '_> {
    pub(crate) fn hide_ring(&mut self) {
        self.focus.is_shown = false;
    }

    /// After a typed number, Enter means Start.
    pub(crate) fn follow_typing(&mut self) {
        if let screen @ Screen::Keypad(_) = self.sight.state.top_screen() {
            self.focus.forget(screen);
        }
    }

    /// Whether it is a key that would press what has the focus.
    pub(crate) fn picks(&self, steer: Steer) -> bool {
        steer == Steer::Pick || steer == Steer::PickOrPause && self.focus.is_shown
    }

    pub(crate) fn steer(&mut self, steer: Steer, scroll: &mut Scroll) -> Option<Intent> {
        if steer == Steer::PickOrPause && !self.focus.is_shown {
            return Some(Intent::Pause);
        }
        let (sight, items) = (&self.sight, self.sight.items());
        let was_shown = self.focus.is_shown;
        self.focus.is_shown |=
            READER_NEEDS_RING || !matches!(steer, Steer::Visit(_) | Steer::Click(_));
        self.focus.settle(&items, sight);
        let from = self.focus.among(&items)?;
        let to = match steer {
            // The first key only shows where the focus is.
            Steer::Towards(_) | Steer::Next | Steer::Previous if !was_shown => from,
            Steer::Page(way) => return turn_page(scroll, way),
            Steer::Towards(direction) => {
                let to = towards(&items, from, direction);
                // Text that lies past the last button is scrolled to before the focus leaves it.
                let is_past = direction.y != 0.0 && !to.is_some_and(|item| item.scrolls);
                if is_past && scroll.has_more(direction.y) {
                    return turn_page(scroll, direction.y);
                }
                to?
            }
            Steer::Next => after(&items, from).find(|item| item.intent.is_some())?,
            Steer::Previous => after(&items, from).rfind(|item| item.intent.is_some())?,
            Steer::Pick | Steer::PickOrPause => from,
            Steer::SameFace => same_face(&items, from, sight)?,
            Steer::Click(id) if id == sight.id(&same_face_button(sight)) => {
                let to = same_face(&items, from, sight)?.spot.clone();
                self.focus.move_to(to, sight.state.top_screen());
                return None;
            }
            Steer::Visit(id) | Steer::Click(id) => items.iter().find(|item| {
                (READER_NEEDS_RING || !matches!(item.spot, Spot::Line(_))) && sight.id(item) == id
            })?,
        };
        self.focus.move_to(to.spot.clone(), sight.state.top_screen());
        if to.scrolls {
            let unit = self.viewport.unit;
            scroll.reveal(Rect { min: to.area.min / unit, max: to.area.max / unit });
        }
        to.intent
            .clone()
            .filter(|_| matches!(steer, Steer::Pick | Steer::PickOrPause | Steer::Click(_)))
    }
}

fn turn_page(scroll: &mut Scroll, way: f32) -> Option<Intent> {
    scroll.by(way * STRIDE * scroll.page());
    None
}

/// All the others, round from this one.
fn after<'a>(items: &'a [Item], from: &Item) -> impl DoubleEndedIterator<Item = &'a Item> {
    let index = items.iter().position(|item| item.spot == from.spot).unwrap_or(0);
    items.iter().skip(index + 1).chain(&items[..index])
}

/// The nearest thing that way. Empty cells count, so that no tile is out of reach, and so that a
/// line can be traced by ear.
fn towards<'a>(items: &'a [Item], from: &Item, direction: Vec2) -> Option<&'a Item> {
    let across = direction.perp().abs();
    let cost = |item: &Item| {
        let offset = item.area.center() - from.area.center();
        let gap = offset.abs() - item.area.half_size() - from.area.half_size();
        let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(across));
        // Something that is mostly level with this one lies beside it, and not beyond.
        let overlap = item.area.half_size().min(from.area.half_size()).dot(direction.abs());
        (offset.dot(direction) > 0.0 && ahead > -overlap)
            .then(|| ahead.max(0.0) + 4.0 * aside.max(0.0) + 0.1 * offset.abs().dot(across))
    };
    let stops = items.iter().filter(|it| it.intent.is_some() || matches!(it.spot, Spot::Cell(_)));
    let costs = stops.filter_map(|item| Some((item, cost(item)?)));
    // What has scrolled out of sight lies behind the bars, and still comes before them.
    let leaves = |item: &Item| from.scrolls && !item.scrolls;
    let order =
        |a: &(_, f32), b: &(_, f32)| leaves(a.0).cmp(&leaves(b.0)).then(a.1.total_cmp(&b.1));
    costs.min_by(order).map(|(item, _)| item)
}

/// The tile from which the next of its face is sought. Once one is selected, that is its face.
pub(super) fn seeker<'a>(items: &'a [Item], focus: &'a Item, sight: &Sight) -> Option<&'a Item> {
    let face = |item: &Item| item.tile.map(|tile| tile.face);
    let is_selected = |it: &&Item| it.tile.is_some_and(|it| sight.selected() == Some(it.id));
    let other_face = items.iter().find(is_selected).filter(|it| face(it) != face(focus));
    other_face.or(focus.tile.and(Some(focus)))
}

fn same_face<'a>(items: &'a [Item], focus: &'a Item, sight: &Sight) -> Option<&'a Item> {
    let from = seeker(items, focus, sight)?;
    let face = from.tile?.face;
    after(items, from).find(|item| item.tile.is_some_and(|tile| tile.face == face))
}

/// No adapter passes on a custom action, so this is a button. It lies along the board's top edge.
pub(super) fn same_face_button(sight: &Sight) -> Item {
    let Rect { min, max } = sight.layout().grid;
    let area = Rect::new(min.x, min.y - sight.layout().pitch.y / 4.0, max.x, min.y);
    Item::new(Spot::SameFace, area)
}
