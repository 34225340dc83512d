//! Shows each frame in the window, which Android takes away while the game is in the background.

use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use wgpu::TextureFormat::{Bgra8UnormSrgb, Rgba8UnormSrgb};
use wgpu::{CurrentSurfaceTexture, PresentMode, Surface, SurfaceConfiguration};

use super::{Renderer, Scene, fail};
use crate::platform::{self, Gpu};

/// What became of a frame.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::shell) enum Drawn {
    Yes,
    /// Another try may work.
    Missed,
    /// A window event will say when it can be seen again.
    Hidden,
}

#[derive(Default)]
pub(in crate::shell) struct WindowSurface {
    surface: Option<Surface<'static>>,
    /// What it is set up for.
    size: Option<UVec2>,
}

pub(in crate::shell) fn draw_window(
    window: Option<Single<(&Window, Ref<RawHandleWrapper>)>>,
    mut kept: Local<WindowSurface>,
    mut renderer: NonSendMut<Renderer>,
    mut scene: Scene,
) -> Drawn {
    if window.as_ref().is_none_or(|window| window.1.is_added()) {
        *kept = default();
    }
    let Some((window, handle)) = window.as_deref().filter(|_| !platform::is_gpu_away()) else {
        return Drawn::Hidden;
    };
    let (WindowSurface { surface, size }, gpu) = (&mut *kept, &renderer.gpu);
    let surface =
        surface.get_or_insert_with(|| gpu.surface(handle).unwrap_or_else(|why| fail(why)));
    let largest = UVec2::splat(gpu.device.limits().max_texture_dimension_2d);
    let wanted = window.physical_size().clamp(UVec2::ONE, largest);
    if size.replace(wanted) != Some(wanted) {
        configure(surface, gpu, wanted);
    }
    match surface.get_current_texture() {
        // A suboptimal frame still shows, and a resize sets the surface up again.
        CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
            renderer.draw(&mut scene, &frame.texture);
            frame.present();
            return Drawn::Yes;
        }
        CurrentSurfaceTexture::Occluded => return Drawn::Hidden,
        CurrentSurfaceTexture::Outdated => *size = None,
        CurrentSurfaceTexture::Lost => *kept = default(),
        CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Validation => {}
    }
    Drawn::Missed
}

fn configure(surface: &Surface, gpu: &Gpu, size: UVec2) {
    let plain = surface.get_default_config(&gpu.adapter, size.x, size.y);
    let plain = plain.unwrap_or_else(|| fail("it cannot draw in this window"));
    let mut formats = surface.get_capabilities(&gpu.adapter).formats.into_iter();
    let srgb = formats.find(|format| [Rgba8UnormSrgb, Bgra8UnormSrgb].contains(format));
    let (format, present_mode) = (srgb.unwrap_or(plain.format), PresentMode::Fifo);
    surface.configure(&gpu.device, &SurfaceConfiguration { format, present_mode, ..plain });
}
