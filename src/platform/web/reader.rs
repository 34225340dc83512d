//! Gives the tree to the page. A browser never says whether a screen reader is on, so it always is.

use accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use bevy::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::platform::reader::{Reader, Reading};

#[wasm_bindgen(raw_module = "./reader.js")]
extern "C" {
    #[wasm_bindgen(js_name = showTree)]
    fn show_tree(parts: JsValue, focus: &str, language: &str);
    fn announce(words: &str);
}

/// `Part` in web/src/reader.js is the same.
#[derive(Serialize)]
struct Part<'a> {
    id: String,
    text: &'a str,
    /// Left, top, width and height, in physical pixels.
    area: [f64; 4],
    focusable: bool,
    /// Whether Tab stops on it.
    stop: bool,
    attributes: Vec<(&'static str, Option<&'a str>)>,
}

pub(super) fn plugin(app: &mut App) {
    app.world().resource::<Reader>().set_listening(true);
    app.add_systems(Last, pass_on_reading);
}

pub(super) fn request(action: Action, id: &str, reader: &Reader) {
    if let Ok(id) = id.parse() {
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id));
        reader.request(ActionRequest { action, target_tree, target_node, data: None });
    }
}

fn pass_on_reading(reader: Res<Reader>) {
    let Some(Reading { tree, announcement }) = reader.take_reading() else { return };
    let Some(((_, window), nodes)) = tree.nodes.split_first() else { return };
    // A page's live region must be there before its words are.
    let parts: Vec<_> = nodes.iter().filter(|(_, node)| node.live().is_none()).map(part).collect();
    match serde_wasm_bindgen::to_value(&parts) {
        Ok(parts) => show_tree(parts, &tree.focus.0.to_string(), window.language().unwrap_or("")),
        Err(error) => warn!("cannot describe the screen: {error}"),
    }
    if let Some(words) = announcement {
        announce(&words);
    }
}

fn part((id, node): &(NodeId, Node)) -> Part<'_> {
    let focusable = node.supports_action(Action::Focus);
    let text = node.label().or(node.value()).unwrap_or("");
    let role = match node.role() {
        Role::Button => Some("button"),
        Role::Switch => Some("switch"),
        Role::Heading => Some("heading"),
        // Plain text has no name to say when it gets the focus.
        _ => focusable.then_some("img"),
    };
    let state = |on: bool| if on { "true" } else { "false" };
    let attributes = vec![
        ("role", role),
        ("aria-label", (role == Some("img")).then_some(text)),
        ("aria-level", node.level().map(|_| "1")),
        ("aria-checked", node.toggled().map(|it| state(it == Toggled::True))),
        ("aria-pressed", node.is_selected().map(state)),
        ("aria-disabled", node.is_disabled().then_some("true")),
        ("aria-description", node.description()),
        ("aria-keyshortcuts", node.keyboard_shortcut()),
    ];
    let area = node.bounds().map_or([0.0; 4], |it| [it.x0, it.y0, it.width(), it.height()]);
    let stop = focusable && node.supports_action(Action::Click);
    Part { id: id.0.to_string(), text, area, focusable, stop, attributes }
}
