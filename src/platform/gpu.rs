//! Opens the GPU, held to what every phone's can do.

use std::error::Error;

use bevy::tasks::block_on;
use bevy::window::RawHandleWrapper;
use wgpu::*;

/// The longest that every GPU takes.
pub(crate) const TEXTURE_SIDE: u32 = 2048;
/// The smallest that wgpu allows.
const BLOCK: u64 = 4 << 20;

#[derive(Clone)]
pub struct Gpu {
    instance: Instance,
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
}

impl Gpu {
    /// WebGL must be told its `canvas` beforehand.
    pub(super) fn open(
        backends: Backends,
        canvas: Option<SurfaceTarget<'static>>,
    ) -> Result<Self, Box<dyn Error>> {
        let instance = Instance::new(InstanceDescriptor {
            backends,
            // Some drivers abort under wgpu's debug flags.
            flags: InstanceFlags::empty(),
            #[cfg(target_family = "wasm")]
            display: Some(Box::new(super::web::Display)),
            ..InstanceDescriptor::new_without_display_handle()
        });
        let surface = canvas.map(|canvas| instance.create_surface(canvas)).transpose()?;
        let adapter = block_on(instance.request_adapter(&RequestAdapterOptions {
            compatible_surface: surface.as_ref(),
            ..Default::default()
        }))?;
        let most = adapter.limits();
        let least = Limits::downlevel_webgl2_defaults().or_worse_values_from(&most);
        let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
            required_limits: least.using_resolution(most),
            // The default's first blocks come to about 200 MB. Those of `MemoryUsage` start small
            // but grow to 64 MB, and after a few resizes one small picture keeps such a block in use.
            memory_hints: MemoryHints::Manual {
                suballocated_device_memory_block_size: BLOCK..BLOCK,
            },
            ..Default::default()
        }))?;
        Ok(Self { instance, adapter, device, queue })
    }

    /// For the thread that runs the frames.
    #[expect(unsafe_code, reason = "some systems lend a window to one thread only")]
    pub(crate) fn surface(
        &self,
        window: &RawHandleWrapper,
    ) -> Result<Surface<'static>, CreateSurfaceError> {
        // SAFETY: Bevy is built without threads of its own, so frames run on the window's.
        self.instance.create_surface(unsafe { window.get_handle() })
    }
}
