use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use lianliankan_career::Career;
use lianliankan_store::{self as store, Base};

use crate::pacing::Waker;
use crate::phase::Phase;
use crate::saving::{self, SaveProblem};
pub use crate::saving::{SaveWriter as Scribe, open, seed_from_time};

pub fn plugin(app: &mut App) {
    app.add_plugins((saving::plugin, bridge));
}

pub(super) fn bridge(app: &mut App) {
    let exchange = super::exchange(
        |it: &SaveProblem| Some(SaveTrouble(Trouble::of(it.0))),
        |it| Some(SaveProblem(it.0.inner())),
    );
    app.add_message::<SaveTrouble>()
        .add_systems(Update, exchange.after(Phase::Arrange).before(Phase::Present));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged,
    Newer,
    CannotWrite,
}

impl Trouble {
    fn of(inner: store::Trouble) -> Self {
        match inner {
            store::Trouble::Newer => Self::Newer,
            store::Trouble::CannotWrite => Self::CannotWrite,
            _ => Self::Damaged,
        }
    }

    fn inner(self) -> store::Trouble {
        match self {
            Self::Damaged => store::Trouble::Damaged,
            Self::Newer => store::Trouble::Newer,
            Self::CannotWrite => store::Trouble::CannotWrite,
        }
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct SaveTrouble(pub Trouble);

pub struct Folder {
    path: PathBuf,
    base: Base,
}

pub struct Opened {
    pub folder: Folder,
    pub career: Option<Career>,
    pub trouble: Option<Trouble>,
}

impl Folder {
    pub fn open(path: PathBuf) -> Opened {
        let store::Opened { career, base, trouble, .. } = store::open(&path);
        Opened { folder: Self { path, base }, career, trouble: trouble.map(Trouble::of) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        store::overwrite(&self.path, text)
    }
}

impl Scribe {
    pub fn start(folder: Option<Folder>, waker: Waker) -> Self {
        let (path, base) = folder.map(|folder| (folder.path, folder.base)).unzip();
        Self::new(path, base.unwrap_or_default(), waker)
    }
}
