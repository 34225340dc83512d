//! AT-SPI, on Linux. The adapter waits on a thread of its own until the desktop turns it on.

use accesskit::Rect;
use accesskit_unix::Adapter;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Reader;

pub(in crate::platform) fn plugin(app: &mut App) {
    let reader = app.world().resource::<Reader>().clone();
    let mut adapter = Adapter::new(reader.clone(), reader.clone(), reader.clone());
    app.add_systems(Last, move |window: Single<Ref<Window>, With<PrimaryWindow>>| {
        if window.is_changed() {
            adapter.update_window_focus_state(window.focused);
            // Wayland never says where a window is.
            if let WindowPosition::At(corner) = window.position {
                let (corner, size) = (corner.as_dvec2(), window.physical_size().as_dvec2());
                let bounds = Rect::from_origin_size((corner.x, corner.y), (size.x, size.y));
                adapter.set_root_window_bounds(bounds, bounds);
            }
        }
        if let Some(reading) = reader.take_reading() {
            adapter.update_if_active(|| reading.tree);
        }
    });
}
