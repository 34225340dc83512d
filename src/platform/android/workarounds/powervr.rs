//! The Vulkan driver of the PowerVR BXM crashes or draws wrongly, even on Android 15.
//! <https://github.com/gfx-rs/wgpu/issues/7669>, <https://github.com/hrydgard/ppsspp/issues/17825>

use wgpu::{AdapterInfo, Backend};

/// Android names no GPU, so this is known only once the driver is open.
pub fn is_faulty(adapter: &AdapterInfo) -> bool {
    adapter.backend == Backend::Vulkan && adapter.name.contains("BXM")
}
