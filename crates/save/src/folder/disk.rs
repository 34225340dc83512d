//! What the save's files lie on.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use crate::file::MAX_BYTES;

/// Files by their paths: the file system, or a browser's storage.
pub trait Disk: Sync {
    /// The file's bytes, or `None` if there is no such file. It may stop one past a save's limit.
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>>;
    /// Replaces a file in one step. After an error the old one still stands.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, path: &Path);

    /// A [`write`](Self::write) that has only to outlast the game, and not a power cut.
    fn jot(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes)
    }

    /// Cut short, it may leave the file under both names.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(ErrorKind::NotFound)?)?;
        self.remove(from);
        Ok(())
    }
}

pub struct FileSystem;

impl Disk for FileSystem {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let file = match path.metadata() {
            // A link may lead to a disk that will come back.
            Err(error) if is_absent(&error) && !path.is_symlink() => return Ok(None),
            Err(error) => return Err(error),
            Ok(found) if found.is_file() => File::open(path)?,
            Ok(_) => return Err(io::Error::other("it is not a file")),
        };
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let (folder, draft) = (path.parent().unwrap_or(path), path.with_extension("draft"));
        self.remove(&draft);
        let written = fs::create_dir_all(folder)
            .and_then(|()| File::create_new(&draft))
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
            .and_then(|()| fs::rename(&draft, path));
        written.inspect_err(|_| self.remove(&draft))?;
        // Not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn remove(&self, path: &Path) {
        let _ = fs::remove_file(path);
    }

    /// Over the old bytes: some file systems sync a file that was emptied or renamed over.
    fn jot(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
