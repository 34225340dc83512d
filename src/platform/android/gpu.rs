//! Opens Vulkan or OpenGL ES. Only one driver is loaded at a time, so a crash shows which to blame.

use wgpu::Backends;

use super::java::with_game;
use super::launches;
use super::workarounds::powervr;
use crate::platform::Gpu;
use crate::platform::backend::Backend;

pub fn open(trying: fn(&str)) -> Result<Gpu, String> {
    let (history, mut refusals) = (launches::begin(), Vec::new());
    let order = history.order(with_game("ask about Vulkan", launches::usual_backend));
    for backend in order {
        trying(backend.name());
        launches::note_backend(backend);
        let backends = match backend {
            Backend::Vulkan => Backends::VULKAN,
            Backend::Gl => Backends::GL,
        };
        let is_a_guess = backend == order[0] && history.preferred().is_none();
        match Gpu::open(backends, None) {
            Ok(gpu) if is_a_guess && powervr::is_faulty(&gpu.adapter.get_info()) => {}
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
