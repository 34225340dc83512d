//! Opens Vulkan or OpenGL ES. Only one driver is loaded at a time, so a crash shows which to blame.

use wgpu::Backends;

use super::launches;
use crate::platform::Gpu;
use crate::platform::backend::Backend;

pub fn open(trying: fn(&str)) -> Result<Gpu, String> {
    let mut refusals = Vec::new();
    for backend in launches::begin() {
        trying(backend.name());
        launches::note_backend(backend);
        let backends = match backend {
            Backend::Vulkan => Backends::VULKAN,
            Backend::Gl => Backends::GL,
        };
        match Gpu::open(backends, None) {
            Ok(gpu) => return Ok(gpu),
            Err(why) => {
                let refusal = format!("{} did not open: {why}", backend.name());
                // There is no logger yet.
                eprintln!("{refusal}");
                refusals.push(refusal);
            }
        }
    }
    Err(refusals.join("; "))
}
