//! What wgpu draws on.

use wasm_bindgen::JsCast;
use wgpu::SurfaceTarget;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};

pub(in crate::platform) fn canvas() -> Option<SurfaceTarget<'static>> {
    let canvas = web_sys::window()?.document()?.query_selector("canvas").ok()??;
    Some(SurfaceTarget::Canvas(canvas.dyn_into().ok()?))
}

/// wgpu refuses a canvas unless it has a display, though a browser's is empty.
#[derive(Debug)]
pub(in crate::platform) struct Display;

impl HasDisplayHandle for Display {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}
