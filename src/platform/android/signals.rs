//! Notes a crash outside Rust, as in a GPU's driver. A crash raises a signal that can be caught and
//! a kill does not, which is how the two are told apart.
#![expect(unsafe_code, reason = "a signal handler may call nothing but the bare system")]

use std::ffi::{CString, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicPtr};
use std::{fs, mem};

use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP, sigaction, siginfo_t};

use super::entry;

const FATAL: [(c_int, &str); 6] = [
    (SIGABRT, "SIGABRT in native code\n"),
    (SIGBUS, "SIGBUS in native code\n"),
    (SIGFPE, "SIGFPE in native code\n"),
    (SIGILL, "SIGILL in native code\n"),
    (SIGSEGV, "SIGSEGV in native code\n"),
    (SIGTRAP, "SIGTRAP in native code\n"),
];

/// Android's own handlers, which write the tombstone.
static EARLIER: OnceLock<[sigaction; FATAL.len()]> = OnceLock::new();
static EXPLAINED: AtomicBool = AtomicBool::new(false);
static BLAMED: AtomicBool = AtomicBool::new(false);

/// The history of backends, as a crash leaves it.
pub static HISTORY: Note = Note(AtomicPtr::new(null_mut()));
/// The bug report, up to its reason.
pub static REPORT: Note = Note(AtomicPtr::new(null_mut()));

/// A file's path and text, made ready because a handler can neither allocate nor lock.
pub struct Note(AtomicPtr<(CString, String)>);

impl Note {
    /// The note that this replaces is never freed, since a handler may be reading it.
    pub fn prepare(&self, file: &Path, text: &str) {
        // Without the folder there is only no note.
        let _ = file.parent().map(fs::create_dir_all);
        if let Ok(path) = CString::new(file.as_os_str().as_bytes()) {
            self.0.store(Box::into_raw(Box::new((path, text.to_owned()))), SeqCst);
        }
    }

    fn write(&self, ending: &str) {
        const REPLACE: c_int = libc::O_WRONLY | libc::O_CREAT | libc::O_TRUNC | libc::O_CLOEXEC;
        // SAFETY: a note lives for ever, and each call is one that a signal handler may make.
        unsafe {
            let Some((path, text)) = self.0.load(SeqCst).as_ref() else { return };
            if let file @ 0.. = libc::open(path.as_ptr(), REPLACE, 0o600) {
                for part in [text, ending] {
                    libc::write(file, part.as_ptr().cast(), part.len());
                }
                libc::close(file);
            }
        }
    }
}

/// Even a good driver can fail when its window is taken away, so a paused game blames nothing.
pub fn blame_backend() {
    if !entry::is_paused() {
        BLAMED.store(true, SeqCst);
        HISTORY.write("");
    }
}

pub fn has_blamed_backend() -> bool {
    BLAMED.load(SeqCst)
}

/// The abort that follows has been reported already.
pub fn stand_down() {
    EXPLAINED.store(true, SeqCst);
}

/// The Java runtime sees each signal first, and keeps those that it raised for its own ends.
pub fn watch() {
    // SAFETY: all zeros is a valid action, and the handler has the signature that its flags name.
    EARLIER.get_or_init(|| unsafe {
        let mut action: sigaction = mem::zeroed();
        action.sa_sigaction = on_signal as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        FATAL.map(|(signal, _)| {
            let mut earlier = mem::zeroed();
            sigaction(signal, &action, &mut earlier);
            earlier
        })
    });
}

unsafe extern "C" fn on_signal(signal: c_int, info: *mut siginfo_t, _: *mut c_void) {
    let Some(index) = FATAL.iter().position(|(fatal, _)| *fatal == signal) else { return };
    if !EXPLAINED.swap(true, SeqCst) {
        blame_backend();
        REPORT.write(FATAL[index].1);
    }
    // SAFETY: the action is the system's own or the default, and `info` is the kernel's.
    unsafe {
        sigaction(signal, &EARLIER.get().map_or(mem::zeroed(), |all| all[index]), null_mut());
        // On return a fault happens again, at its own address. A signal that was sent does not.
        if (*info).si_code <= 0 {
            libc::raise(signal);
        }
    }
}
