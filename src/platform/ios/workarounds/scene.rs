//! The scene life cycle, which iOS 27 demands and winit 0.30 lacks. A window shows only once it
//! belongs to a scene, and either may come first.
//! <https://github.com/rust-windowing/winit/issues/4224>
#![expect(unsafe_code, reason = "borrows winit's view")]

use std::cell::{Cell, RefCell};

use bevy::prelude::{Add, On, Query, error};
use bevy::window::RawHandleWrapper;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, Message};
use objc2_ui_kit::{
    UICoordinateSpace, UIScene, UIUserInterfaceStyle, UIView, UIWindow, UIWindowScene,
};
use raw_window_handle::RawWindowHandle;

// Only the main thread sets these, so on any other they stay empty.
thread_local! {
    static SCENE: RefCell<Option<Retained<UIWindowScene>>> = const { RefCell::new(None) };
    static VIEW: RefCell<Option<Retained<UIView>>> = const { RefCell::new(None) };
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
    static DARK: Cell<bool> = const { Cell::new(true) };
}

/// iOS may discard a scene in the background and connect another later.
pub fn connect(scene: &UIScene) {
    SCENE.set(scene.downcast_ref::<UIWindowScene>().map(Message::retain));
    show_window();
}

/// An observer, not a system: Bevy runs no frame until the window has been asked to draw, and
/// UIKit asks only a window that is in a scene.
pub fn adopt_view(added: On<Add, RawHandleWrapper>, handles: Query<&RawHandleWrapper>) {
    if let Ok(RawWindowHandle::UiKit(handle)) =
        handles.get(added.entity).map(RawHandleWrapper::get_window_handle)
        && MainThreadMarker::new().is_some()
    {
        // SAFETY: the wrapper keeps winit's view alive, and this is the main thread.
        let view = unsafe { handle.ui_view.cast::<UIView>().as_ref() };
        VIEW.set(Some(view.retain()));
        adopt_window();
        if window().is_none() {
            error!("the game's view has no window; nothing shows until it gets one");
        }
        if SCENE.with_borrow(Option::is_none) {
            error!("iOS has connected no scene; nothing shows until it does");
        }
    }
}

/// Does nothing before the view has a window, or after the first time that it has.
pub fn adopt_window() {
    if window().is_none() {
        WINDOW.set(view().and_then(|view| view.window()));
        show_window();
    }
}

/// What the game draws in.
pub fn view() -> Option<Retained<UIView>> {
    VIEW.with_borrow(Clone::clone)
}

pub fn window() -> Option<Retained<UIWindow>> {
    WINDOW.with_borrow(Clone::clone)
}

/// The status bar takes its colour from the window's style.
pub fn set_dark(dark: bool) {
    DARK.set(dark);
    if let Some(window) = window() {
        let style = if dark { UIUserInterfaceStyle::Dark } else { UIUserInterfaceStyle::Light };
        window.setOverrideUserInterfaceStyle(style);
    }
}

fn show_window() {
    let (Some(scene), Some(window)) = (SCENE.with_borrow(Clone::clone), window()) else { return };
    window.setWindowScene(Some(&scene));
    // winit sized it to the screen, which on an iPad may be larger than the scene.
    #[expect(deprecated, reason = "its successor needs iOS 26")]
    window.setFrame(scene.coordinateSpace().bounds());
    set_dark(DARK.get());
    window.makeKeyAndVisible();
}
