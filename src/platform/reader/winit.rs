//! macOS and Windows, where the window has an adapter already: Bevy's.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use accesskit::{NodeId, Tree, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::{
    ACCESS_KIT_ADAPTERS, WinitActionRequestHandler, WinitActionRequestHandlers,
};

use super::Reader;

#[cfg_attr(target_os = "linux", expect(dead_code, reason = "built there only to be checked"))]
pub(in crate::platform) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(Last, (start_watching, exchange));
}

fn start_watching(
    mut has_started: Local<bool>,
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    reader: Res<Reader>,
) {
    let Some(requests) = handlers.values().next().filter(|_| !*has_started) else { return };
    *has_started = true;
    let (requested, requests, reader) = (requested.clone(), requests.clone(), reader.clone());
    let watcher = thread::Builder::new().name("reader".into());
    if let Err(error) = watcher.spawn(move || watch(&requested, &requests, &reader)) {
        warn!("could not watch for a screen reader: {error}");
    }
}

/// Bevy only notes what a reader asks for, and a game at rest has no frame in which to see it.
fn watch(
    requested: &AccessibilityRequested,
    requests: &Arc<Mutex<WinitActionRequestHandler>>,
    reader: &Reader,
) {
    while !requested.get() {
        thread::sleep(Duration::from_secs(1));
    }
    reader.set_listening(true);
    loop {
        thread::sleep(Duration::from_millis(50));
        if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
            reader.waker.wake();
        }
    }
}

fn exchange(
    mut requests: MessageReader<ActionRequest>,
    reader: Res<Reader>,
    _main_thread: NonSendMarker,
) {
    requests.read().for_each(|request| reader.request(request.0.clone()));
    let Some(reading) = reader.take_reading() else { return };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some((window, adapter)) = adapters.iter_mut().next() {
            adapter.update_if_active(|| rooted_at(NodeId(window.to_bits()), reading.tree));
        }
    });
}

/// The system holds on to the root that Bevy gave it.
fn rooted_at(root: NodeId, mut tree: TreeUpdate) -> TreeUpdate {
    if tree.focus == tree.nodes[0].0 {
        tree.focus = root;
    }
    tree.nodes[0].0 = root;
    TreeUpdate { tree: Some(Tree::new(root)), ..tree }
}

#[cfg(test)]
mod tests {
    use accesskit::{Node, Role, TreeId};

    use super::*;

    #[test]
    fn only_the_root_changes_its_name() {
        let tree = |root, focus| TreeUpdate {
            nodes: vec![(NodeId(root), Node::new(Role::Window)), (NodeId(5), Node::default())],
            tree: Some(Tree::new(NodeId(root))),
            tree_id: TreeId::ROOT,
            focus: NodeId(focus),
        };
        assert_eq!(rooted_at(NodeId(9), tree(0, 0)), tree(9, 9));
        assert_eq!(rooted_at(NodeId(9), tree(0, 5)), tree(9, 5));
    }
}
