//! All that leaves the game and comes back: the save [`file`], an [`export`] and a [`link`], in every
//! format that a release has written, and the [`Folder`] that the save is kept in.
//!
//! Each format has a frozen schema, and a migration to the next. A few of the game's own types
//! are part of them, such as `FreeBoard`, `Pace` and a game's `Record`, and the fixtures pin those.
//!
//! ```
//! use lianliankan_career::Career;
//! use lianliankan_save::{FileSystem, Folder, file};
//!
//! let (path, career) = (tempfile::tempdir()?, Career::new(1));
//! let opened = Folder::open(&FileSystem, path.path(), "this game");
//! opened.folder.write(&FileSystem, &file::encode(&career))?;
//! assert_eq!(Folder::peek(&FileSystem, path.path()), Some(career));
//! # Ok::<(), std::io::Error>(())
//! ```

mod envelope;
pub mod export;
pub mod file;
mod folder;
mod formats;
pub mod link;

pub use envelope::CodeError;
pub use folder::{Disk, FileSystem, Folder, Opened, Trouble};
