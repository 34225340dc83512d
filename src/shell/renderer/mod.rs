//! Draws Bevy's sprites and interface with one shader. Bevy's own renderer would bring its mesh and
//! 3D pipelines along, which are a quarter of the download and half of the build.

mod pipeline;
mod quads;
mod surface;

use std::sync::Arc;

use bevy::prelude::*;
pub use pipeline::Renderer;
pub use quads::Scene;
pub(super) use surface::{Drawn, draw_window};
use wgpu::DeviceLostReason;

use super::crash::{self, Cause};
use crate::platform::{self, Gpu};

/// The GPU cannot be opened again, since the pictures are kept only there. Every move is saved.
pub fn open() -> Gpu {
    let gpu = platform::open_gpu(crash::name_gpu)
        .unwrap_or_else(|why| crash::fail(Cause::NoGpu, &format!("no GPU: {why}")));
    gpu.device.on_uncaptured_error(Arc::new(|error| fail(error)));
    gpu.device.set_device_lost_callback(|reason, why| {
        if reason != DeviceLostReason::Destroyed {
            fail(format!("the device is lost: {why}"));
        }
    });
    gpu
}

pub fn plugin(gpu: Gpu) -> impl Plugin {
    move |app: &mut App| {
        let about = gpu.adapter.get_info();
        let name = format!("{} {}", about.backend, about.name);
        info!("renderer {name}");
        crash::name_gpu(&format!("{name}, driver {} {}", about.driver, about.driver_info));
        app.insert_non_send(Renderer::new(gpu.clone()))
            .add_systems(PostUpdate, forget_images.after(bevy::asset::AssetEventSystems));
    }
}

fn forget_images(mut events: MessageReader<AssetEvent<Image>>, mut renderer: NonSendMut<Renderer>) {
    for event in events.read() {
        if let AssetEvent::Modified { id } | AssetEvent::Removed { id } = event {
            renderer.forget(*id);
        }
    }
}

fn fail(why: impl std::fmt::Display) -> ! {
    crash::fail(Cause::Engine, &format!("GPU failure: {why}"))
}
