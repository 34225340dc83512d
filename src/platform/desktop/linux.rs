//! What only Linux needs.
#![expect(unsafe_code, reason = "calls the dynamic loader and the C allocator")]

use std::env;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::transmute;
use std::path::PathBuf;
use std::ptr::{NonNull, null, null_mut};

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: NonNull<c_void>, name: *const c_char) -> *mut c_void;
}

/// A library and the Debian package that holds it.
type Library = (&'static CStr, &'static str);

const VULKAN: Library = (c"libvulkan.so.1", "libvulkan1 mesa-vulkan-drivers");
const WAYLAND: &[Library] = &[
    (c"libwayland-client.so.0", "libwayland-client0"),
    (c"libxkbcommon.so.0", "libxkbcommon0"),
    VULKAN,
];
const X11: &[Library] = &[
    (c"libX11.so.6", "libx11-6"),
    (c"libX11-xcb.so.1", "libx11-xcb1"),
    (c"libXcursor.so.1", "libxcursor1"),
    (c"libXi.so.6", "libxi6"),
    (c"libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    VULKAN,
];

/// Once glibc has freed one large block it keeps all later ones, so a window that was once large
/// would hold its memory for good. Naming the threshold stops it from moving.
#[cfg(target_env = "gnu")]
pub(crate) fn return_large_blocks() {
    const M_MMAP_THRESHOLD: c_int = -3;
    unsafe extern "C" {
        safe fn mallopt(option: c_int, value: c_int) -> c_int;
    }
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
}

/// winit and wgpu load their libraries at run time and panic without them, so look first.
pub(crate) fn missing_display() -> Option<String> {
    let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
    // winit chooses in this order.
    if setting("WAYLAND_SOCKET").is_some() {
        missing_libraries(WAYLAND)
    } else if let Some(name) = setting("WAYLAND_DISPLAY") {
        let socket = PathBuf::from(setting("XDG_RUNTIME_DIR").unwrap_or_default()).join(&name);
        if socket.exists() { missing_libraries(WAYLAND) } else { Some(no_answer(&name)) }
    } else if let Some(name) = setting("DISPLAY") {
        missing_libraries(X11).or_else(|| (!x11_answers()).then(|| no_answer(&name)))
    } else {
        Some("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set".into())
    }
}

fn no_answer(display: &str) -> String {
    format!("there is no display: {display} does not answer")
}

fn missing_libraries(libraries: &[Library]) -> Option<String> {
    let (names, packages): (Vec<_>, Vec<_>) = libraries
        .iter()
        .filter(|(name, _)| load(name).is_none())
        .map(|(name, package)| (name.to_string_lossy(), *package))
        .unzip();
    (!names.is_empty()).then(|| {
        let (names, packages) = (names.join(", "), packages.join(" "));
        format!("a window needs {names}; on Debian or Ubuntu: sudo apt-get install {packages}")
    })
}

fn load(name: &CStr) -> Option<NonNull<c_void>> {
    const RTLD_LAZY: c_int = 1;
    // SAFETY: the name ends in NUL, and the window is about to load the same library anyway.
    NonNull::new(unsafe { dlopen(name.as_ptr(), RTLD_LAZY) })
}

/// The connection stays open, because a server whose last client leaves may restart.
fn x11_answers() -> bool {
    type Connect = unsafe extern "C" fn(*const c_char, *mut c_int) -> *mut c_void;
    type HasError = unsafe extern "C" fn(*mut c_void) -> c_int;
    let Some(xcb) = load(c"libxcb.so.1") else { return false };
    // SAFETY: these are the signatures in xcb.h. Null arguments mean DISPLAY and its first screen.
    unsafe {
        let connect: Option<Connect> = transmute(dlsym(xcb, c"xcb_connect".as_ptr()));
        let failed: Option<HasError> = transmute(dlsym(xcb, c"xcb_connection_has_error".as_ptr()));
        connect
            .zip(failed)
            .is_some_and(|(connect, failed)| failed(connect(null(), null_mut())) == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_absent_libraries_are_named() {
        let present = (c"libc.so.6", "libc6");
        assert_eq!(missing_libraries(&[present]), None);
        assert_eq!(
            missing_libraries(&[present, (c"libabsent.so.1", "libabsent1")]).unwrap(),
            "a window needs libabsent.so.1; on Debian or Ubuntu: sudo apt-get install libabsent1"
        );
    }
}
