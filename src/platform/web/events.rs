//! What the page has to tell the game.

use accesskit::Action;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::reader::request;
use crate::pacing::Waker;
use crate::platform::reader::Reader;
use crate::platform::{Appearance, SafeArea, SystemEvent};

#[wasm_bindgen(raw_module = "./news.js")]
extern "C" {
    #[wasm_bindgen(js_name = setWaker)]
    fn set_waker(wake: JsValue);
    #[wasm_bindgen(js_name = takeEvents)]
    fn take_events() -> Vec<JsValue>;
}

/// `PageEvent` in web/src/news.js is the same.
#[derive(Deserialize)]
enum PageEvent {
    Hidden,
    Shown,
    Insets([f32; 4]),
    Dark(bool),
    TextScale(f32),
    ReducedMotion(bool),
    /// A screen reader's, on the node with this number.
    Click(String),
    Visit(String),
    #[serde(untagged)]
    System(SystemEvent),
}

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().get_resource::<Waker>().cloned().unwrap_or_default();
    set_waker(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.add_message::<SystemEvent>().add_systems(PreUpdate, pass_on_events);
}

fn pass_on_events(
    mut window: MessageWriter<WindowEvent>,
    mut heard: MessageWriter<SystemEvent>,
    mut safe_area: ResMut<SafeArea>,
    mut appearance: ResMut<Appearance>,
    reader: Res<Reader>,
) {
    for event in take_events() {
        match serde_wasm_bindgen::from_value(event) {
            Ok(PageEvent::Hidden) => _ = window.write(AppLifecycle::Suspended.into()),
            Ok(PageEvent::Shown) => _ = window.write(AppLifecycle::Running.into()),
            Ok(PageEvent::System(event)) => _ = heard.write(event),
            Ok(PageEvent::Insets([left, top, right, bottom])) => {
                safe_area.set_if_neq(SafeArea { left, top, right, bottom });
            }
            Ok(PageEvent::Dark(dark)) => appearance.dark = dark,
            Ok(PageEvent::TextScale(scale)) => appearance.text_scale = scale,
            Ok(PageEvent::ReducedMotion(on)) => appearance.reduced_motion = on,
            Ok(PageEvent::Click(id)) => request(Action::Click, &id, &reader),
            Ok(PageEvent::Visit(id)) => request(Action::Focus, &id, &reader),
            Err(error) => warn!("cannot read the page's event: {error}"),
        }
    }
}
