//! The adapter for iOS panics when a call fails, and that ends the process. It must not end the next
//! one too, so the crash leaves a file that keeps the adapter off. Turning the screen reader off
//! and on again, or an update of the game or the system, gives it another try.

use std::fs;
use std::path::{Path, PathBuf};

pub(in crate::platform) struct CrashNote {
    file: PathBuf,
    marker: String,
    is_written: bool,
}

impl CrashNote {
    pub(crate) fn new(folder: &Path, device: &str) -> Self {
        let file = folder.join("reader.txt");
        let marker = format!("AccessKit crashed in {} on {device}", env!("CARGO_PKG_VERSION"));
        let is_written = fs::read_to_string(&file).is_ok_and(|text| text.trim() == marker);
        Self { file, marker, is_written }
    }

    /// Whether the adapter may run.
    pub(crate) fn allows(&mut self, reader_is_on: bool) -> bool {
        if self.is_written && !reader_is_on {
            self.is_written = false;
            let _ = fs::remove_file(&self.file);
        }
        reader_is_on && !self.is_written
    }

    /// If that fails, the next launch just tries again.
    pub(crate) fn write(&self) {
        let _ = self.file.parent().map(fs::create_dir_all);
        let _ = fs::write(&self.file, &self.marker);
    }

    /// For work that may also crash outside Rust, where no panic would write it.
    pub(crate) fn guard<T>(&self, work: impl FnOnce() -> T) -> T {
        self.write();
        let outcome = work();
        let _ = fs::remove_file(&self.file);
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_keeps_the_adapter_off_until_the_reader_or_the_system_changes() {
        let folder = tempfile::tempdir().unwrap();
        let launch = |device| CrashNote::new(&folder.path().join("not yet made"), device);
        assert!(!launch("One").allows(false));
        assert!(launch("One").allows(true));
        launch("One").write();
        assert!(!launch("One").allows(true));
        assert!(launch("Two").allows(true));

        let mut note = launch("One");
        assert_eq!([true, false, true].map(|on| note.allows(on)), [false, false, true]);
        assert!(launch("One").allows(true));
    }

    #[test]
    fn only_work_that_never_ends_leaves_it() {
        let folder = tempfile::tempdir().unwrap();
        let launch = || CrashNote::new(folder.path(), "One");
        assert!(!launch().guard(|| launch().allows(true)));
        assert!(launch().allows(true));
    }
}
