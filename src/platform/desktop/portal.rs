//! A Linux desktop's theme, text size and wish for less motion, from its settings portal.

use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::window::WindowFocused;
use zbus::Connection;
use zbus::zvariant::{OwnedValue, Value};

use crate::pacing::Waker;
use crate::platform::Appearance;

/// It is read at launch, and whenever the player comes back, as they do from the settings.
pub(super) fn plugin(app: &mut App) {
    let found = Arc::new(Mutex::new(None));
    let waker = app.world().get_resource::<Waker>().cloned().unwrap_or_default();
    let outbox = found.clone();
    let ask = move || {
        let (outbox, waker) = (outbox.clone(), waker.clone());
        // The portal may have to be started first, which takes seconds.
        let _ = thread::Builder::new().name("portal".into()).spawn(move || {
            if let (Some(appearance), Ok(mut outbox)) = (block_on(read()), outbox.lock()) {
                *outbox = Some(appearance);
                waker.wake();
            }
        });
    };
    ask();
    let follow = move |mut focus: MessageReader<WindowFocused>, mut shown: ResMut<Appearance>| {
        if focus.read().last().is_some_and(|window| window.focused) {
            ask();
        }
        if let Some(appearance) = found.lock().ok().and_then(|mut found| found.take()) {
            shown.set_if_neq(appearance);
        }
    };
    app.add_systems(First, follow);
}

async fn read() -> Option<Appearance> {
    const PREFERS_DARK: u32 = 1;
    const REDUCED: u32 = 1;
    let bus = Connection::session().await.ok()?;
    let scheme: u32 = setting(&bus, "org.freedesktop.appearance", "color-scheme").await?;
    let scale = setting::<f64>(&bus, "org.gnome.desktop.interface", "text-scaling-factor").await;
    let motion = setting::<u32>(&bus, "org.freedesktop.appearance", "reduced-motion").await;
    // The portal's own setting is newer than most desktops.
    let moves = setting::<bool>(&bus, "org.gnome.desktop.interface", "enable-animations").await;
    Some(Appearance {
        dark: scheme == PREFERS_DARK,
        text_scale: scale.unwrap_or(1.0) as f32,
        reduced_motion: motion == Some(REDUCED) || moves == Some(false),
    })
}

async fn setting<T>(bus: &Connection, group: &str, key: &str) -> Option<T>
where
    T: for<'a> TryFrom<Value<'a>, Error: Into<zbus::zvariant::Error>>,
{
    let (portal, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let settings = "org.freedesktop.portal.Settings";
    let reply = bus.call_method(Some(portal), path, Some(settings), "Read", &(group, key)).await;
    // `Read` wraps the value twice, and `downcast` takes off the second wrapping.
    Value::from(reply.ok()?.body().deserialize::<OwnedValue>().ok()?).downcast().ok()
}
