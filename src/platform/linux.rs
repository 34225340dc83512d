//! winit and wgpu load their libraries at run time and panic without them, so look first.

use std::env;
use std::ffi::{CStr, c_char, c_int, c_void};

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

pub fn missing_display() -> Option<String> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // winit chooses in this order.
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        missing_libraries(WAYLAND)
    } else if is_set("DISPLAY") {
        missing_libraries(X11)
    } else {
        Some("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set".into())
    }
}

fn missing_libraries(libraries: &[Library]) -> Option<String> {
    let (names, packages): (Vec<_>, Vec<_>) = libraries
        .iter()
        .filter(|(name, _)| !loads(name))
        .map(|(name, package)| (name.to_string_lossy(), *package))
        .unzip();
    (!names.is_empty()).then(|| {
        let (names, packages) = (names.join(", "), packages.join(" "));
        format!("a window needs {names}; on Debian or Ubuntu: sudo apt-get install {packages}")
    })
}

#[expect(unsafe_code, reason = "only the dynamic loader knows where it looks")]
fn loads(name: &CStr) -> bool {
    const RTLD_LAZY: c_int = 1;
    unsafe extern "C" {
        fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    }
    // SAFETY: the name ends in NUL, and the window is about to load the same library anyway.
    !unsafe { dlopen(name.as_ptr(), RTLD_LAZY) }.is_null()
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
