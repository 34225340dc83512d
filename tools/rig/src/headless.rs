//! The game with no window, GPU or speaker. Text and the interface are still laid out.

use std::path::PathBuf;

use bevy::prelude::*;
use lianliankan::game::{Launch, add_game};
use lianliankan::jobs::HELD;
use lianliankan::phase::Phase;
use lianliankan::ui::PictureCache;
use lianliankan_career::Career;
use lianliankan_rules::{Game, Shift};
use lianliankan_save::file;
use tempfile::TempDir;

use super::Rig;

impl Rig {
    pub fn first_launch() -> Self {
        Self::launch(None, TempDir::new().unwrap())
    }

    /// Opens a board written in the notation, and waits until it has been dealt.
    pub fn with_board(rows: &str, shift: Shift) -> Self {
        let game = Game::new(rows.parse().unwrap(), shift, 1).unwrap();
        let mut rig = Self::launch(Some(game), TempDir::new().unwrap());
        rig.settle();
        rig
    }

    pub fn with_career(career: &Career) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("save.llk"), file::encode(career)).unwrap();
        let mut rig = Self::launch(None, folder);
        rig.settle();
        rig
    }

    /// Ends the app, and starts another on what it saved.
    pub fn relaunch(self) -> Self {
        drop(self.app);
        Self::launch(None, self.folder)
    }

    pub fn launch(game: Option<Game>, folder: TempDir) -> Self {
        Self::launch_in(game, folder.path().into(), folder)
    }

    pub fn launch_in(game: Option<Game>, data_dir: PathBuf, folder: TempDir) -> Self {
        Self::launch_on(engine(), game, data_dir, folder)
    }

    /// A first launch whose pictures are really painted.
    pub fn with_painter() -> Self {
        let (mut app, folder) = (engine_with_no_painter(), TempDir::new().unwrap());
        app.add_plugins(lianliankan::shell::painter::plugin);
        Self::launch_on(app, None, folder.path().into(), folder)
    }

    fn launch_on(mut app: App, game: Option<Game>, data_dir: PathBuf, folder: TempDir) -> Self {
        let data_dir = Some(data_dir);
        add_game(&mut app, Launch { game, seed: Some(7), size: None, data_dir });
        Self::around(app, folder)
    }
}

/// As much of Bevy as the game needs.
pub fn engine() -> App {
    let mut app = engine_with_no_painter();
    app.add_systems(Update, paint_blanks.before(Phase::Input));
    app
}

pub(super) fn engine_with_no_painter() -> App {
    let mut app = App::new();
    lianliankan::shell::add_engine(&mut app, Window { resolution: (390, 844).into(), ..default() });
    app
}

/// The painter's job.
fn paint_blanks(mut cache: ResMut<PictureCache>, mut images: ResMut<Assets<Image>>) {
    if HELD.get() {
        return;
    }
    for order in cache.requests().to_vec() {
        cache.keep(order, vec![0; order.size.element_product() as usize * 4], &mut images);
    }
}
