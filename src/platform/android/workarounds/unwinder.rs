//! `std` imports an unwinder, which Android exports only from API 30; without these the library
//! would not load on Android 8 to 10. Panics abort, so nothing ever unwinds.
//! <https://github.com/rust-lang/rust/pull/85806>
#![expect(unsafe_code, reason = "the linker finds these functions by name")]

/// Reports an empty stack (`_URC_END_OF_STACK`).
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> i32 {
    5
}

/// With an empty stack there is no frame to call these on.
macro_rules! never_called {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> usize {
            0
        }
    )*};
}

// For backtraces.
never_called!(_Unwind_FindEnclosingFunction _Unwind_GetCFA _Unwind_GetIP);
// For the landing pads in rustup's prebuilt `std`.
never_called!(_Unwind_GetDataRelBase _Unwind_GetIPInfo _Unwind_GetLanguageSpecificData);
never_called!(_Unwind_GetRegionStart _Unwind_GetTextRelBase _Unwind_Resume);
never_called!(_Unwind_SetGR _Unwind_SetIP);
// 32-bit ARM has an unwinder of its own.
#[cfg(target_arch = "arm")]
never_called!(_Unwind_VRS_Get _Unwind_VRS_Set __gnu_unwind_frame);
