mod backup;
mod damage;
mod keyed;
mod other_formats;
mod two_games;
mod unreadable;

use std::path::{Path, PathBuf};

use lianliankan_career::{Career, Mode, NewGame};
use lianliankan_store::{Base, Trouble, open, write};

/// A running game.
struct Game {
    folder: PathBuf,
    career: Career,
    base: Base,
    /// What it said at launch.
    trouble: Option<Trouble>,
}

impl Game {
    fn launch(folder: &Path) -> Self {
        let opened = open(folder);
        let career = opened.career.unwrap_or_else(|| Career::new(1));
        Self { folder: folder.into(), career, base: opened.base, trouble: opened.trouble }
    }

    /// The job and its result travel as messages.
    fn save(&mut self) -> Option<Trouble> {
        let (career, base) = sent(&(self.career.clone(), self.base.clone()));
        let written = sent(&write(&self.folder, &career, &base));
        written.merged.inspect(|merged| self.career.absorb(merged));
        self.base = written.base;
        written.trouble
    }

    /// Clears the next level, and saves.
    fn win(&mut self) -> Option<Trouble> {
        assert!(self.career.start(NewGame::Level(self.career.progress().next_level())));
        while self.career.hint().is_some() {}
        self.save()
    }
}

fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

/// The levels cleared, and the games that it took.
fn score(career: &Career) -> (usize, u32) {
    (career.progress().next_level() - 1, career.progress().tally(Mode::Journey).games)
}

fn saved(folder: &Path) -> (usize, u32) {
    score(&open(folder).career.unwrap())
}

/// A folder with three levels won, and two in the save before.
fn veteran() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::launch(folder.path());
    (0..3).for_each(|_| assert_eq!(game.win(), None));
    folder
}
