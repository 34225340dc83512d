//! The tree that screen readers read: a window, and in it all that is on screen, in order.

use accesskit::{Action, Live, Node, NodeId, Role, Tree, TreeId, TreeUpdate};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::Focus;
use super::announce::Announcer;
use super::items::{Item, Sight, Spot};
use super::labels::{Names, words_of};
use super::steer::{same_face_button, seeker};
use crate::pacing::{FramePacer, Tempo};
use crate::platform::reader::{Reader, Reading};
use crate::screens::ScreenRoot;
use crate::state::GameEvent;
use crate::text::Phrase;
use crate::ui::UiContext;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, tell_reader.after(UiSystems::PostLayout));
}

/// The frame of a move, and the one that builds a result, have enough to do.
const BUSY_FRAMES: u8 = 2;
/// Announcements count up from here, and all else has a hash.
const ROOT: NodeId = NodeId(0);

#[derive(Default)]
struct Told {
    tree: Option<TreeUpdate>,
    spot: Option<Spot>,
    /// What has happened since, and the frames since the first of that.
    events: Vec<GameEvent>,
    waited: u8,
    announcer: Announcer,
    /// Each has a node of its own, so that the same words are said again.
    announcement: Option<(NodeId, Node)>,
}

fn tell_reader(
    mut events: MessageReader<GameEvent>,
    mut told: Local<Told>,
    reader: Res<Reader>,
    focus: Res<Focus>,
    mut pacer: ResMut<FramePacer>,
    ui: Res<UiContext>,
    screens: Query<&ScreenRoot>,
    sight: Sight,
) {
    if !reader.is_listening() {
        return events.clear();
    }
    if reader.take_is_new() {
        *told = default();
    }
    told.events.extend(events.read().cloned());
    // A screen that is announced before it is built would be announced as empty.
    let screen = sight.state.top_screen();
    let is_built = screen.is_board() || screens.iter().any(|root| root.0 == screen);
    if !told.events.is_empty() && told.waited < BUSY_FRAMES + u8::from(!is_built) {
        told.waited += 1;
        return pacer.need(Tempo::Moving);
    }
    told.waited = 0;
    let events = std::mem::take(&mut told.events);
    // What an animation moves is told when it comes to rest.
    let is_in_between = pacer.tempo() == Tempo::Moving
        && events.is_empty()
        && told.tree.is_some()
        && told.spot.as_ref() == focus.spot();
    if is_in_between {
        return;
    }
    told.spot = focus.spot().cloned();

    let (items, names) = (sight.items(), Names::new(&ui, &sight));
    let announcement = told.announcer.announce(&events, &items, &names, &sight);
    if let Some(words) = &announcement {
        let last = told.announcement.as_ref().map_or(ROOT, |(id, _)| *id);
        let mut node = line(words.clone());
        node.set_live(Live::Polite);
        told.announcement = Some((NodeId(last.0 + 1), node));
    }
    let focused = focus.among(&items);
    let mut nodes = nodes(&items, focused, &names, &sight);
    nodes.extend(told.announcement.clone());
    nodes.insert(0, (ROOT, window(&nodes, &ui)));
    let focus = focused.map_or(ROOT, |item| sight.id(item));
    let tree = TreeUpdate { nodes, tree: Some(Tree::new(ROOT)), tree_id: TreeId::ROOT, focus };
    if told.tree.as_ref() != Some(&tree) {
        told.tree = Some(tree.clone());
        reader.give(Reading { tree, announcement });
    }
}

fn window(children: &[(NodeId, Node)], ui: &UiContext) -> Node {
    let mut window = Node::new(Role::Window);
    window.set_label(ui.words.say(Phrase::GameName));
    window.set_language(ui.words.language.tag());
    window.set_bounds(bounds(Rect::from_corners(Vec2::ZERO, ui.viewport.size)));
    window.set_children(Vec::from_iter(children.iter().map(|(id, _)| *id)));
    window
}

fn nodes(
    items: &[Item],
    focused: Option<&Item>,
    names: &Names,
    sight: &Sight,
) -> Vec<(NodeId, Node)> {
    let mut order: Vec<_> = items.iter().collect();
    let seek = same_face_button(sight);
    if sight.takes_taps() {
        // Once a tile is selected, it is one swipe away.
        let from = focused.and_then(|it| seeker(items, it, sight));
        let from = from.filter(|_| sight.selected().is_some());
        let after = from.and_then(|from| items.iter().position(|item| item.spot == from.spot));
        let widgets = items.iter().filter(|item| item.widget.is_some()).count();
        order.insert(after.map_or(widgets, |index| index + 1), &seek);
    }
    let describe = |item: &Item| {
        let has_focus = focused.is_some_and(|focused| focused.spot == item.spot);
        let mut node = node(item, has_focus, names, sight)?;
        if has_focus || item.intent.is_some() {
            node.add_action(Action::Focus);
        }
        node.set_bounds(bounds(item.area));
        Some((sight.id(item), node))
    };
    order.into_iter().filter_map(describe).collect()
}

fn node(item: &Item, has_focus: bool, names: &Names, sight: &Sight) -> Option<Node> {
    let part = sight.part(item.widget);
    match (&item.spot, item.tile) {
        (Spot::Cell(cell), Some(tile)) => {
            let mut node = button(Role::Button, names.cell(*cell, sight), item.intent.is_some());
            // Or each of the others would be called "not selected".
            if sight.selected() == Some(tile.id) {
                node.set_selected(true);
            }
            Some(node)
        }
        // Only arrow keys stop on an empty cell.
        (Spot::Cell(cell), None) => {
            (has_focus || sight.fixture(*cell).is_some()).then(|| line(names.cell(*cell, sight)))
        }
        (Spot::SameFace, _) => {
            let name = names.ui.words.say(Phrase::SpokenSameFace);
            let mut node = button(Role::Button, name.into(), true);
            node.set_keyboard_shortcut("N");
            Some(node)
        }
        (Spot::Button(_), _) => {
            let part = part?;
            let role = if part.switch.is_some() { Role::Switch } else { Role::Button };
            let mut node = button(role, words_of(item.widget, sight), item.intent.is_some());
            if let Some(switch) = part.switch {
                node.set_toggled(switch.0.into());
            }
            if let Some(explanation) = part.explanation {
                node.set_description(explanation.0);
            }
            Some(node)
        }
        (Spot::Line(_), _) => {
            let words = Some(words_of(item.widget, sight)).filter(|it| !it.is_empty())?;
            if part?.heading.is_none() {
                return Some(line(words));
            }
            let mut node = Node::new(Role::Heading);
            node.set_label(words);
            node.set_level(1);
            Some(node)
        }
    }
}

fn button(role: Role, name: String, can_be_pressed: bool) -> Node {
    let mut node = Node::new(role);
    node.set_label(name);
    if can_be_pressed {
        node.add_action(Action::Click)
    } else {
        node.set_disabled()
    }
    node
}

fn line(words: String) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(words);
    node
}

fn bounds(Rect { min, max }: Rect) -> accesskit::Rect {
    accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into())
}
