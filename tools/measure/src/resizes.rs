//! Whether memory comes back after the window has been through many sizes.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::TempDir;

use crate::process::Process;
use rig::SECOND;

const RESIZES: usize = 600;

pub fn measure() {
    let (folder, mut dice) = (TempDir::new().unwrap(), Pcg64Mcg::seed_from_u64(0));
    let mut game = Process::game(folder.path(), &[]);
    game.expect("whole=true");
    game.watch(6 * SECOND);
    let before = game.megabytes("VmRSS");
    for _ in 0..RESIZES {
        game.resize(dice.random_range(1..1400), dice.random_range(1..1400));
        game.watch(SECOND / 25);
    }
    game.resize(390, 844);
    while game.watch(3 * SECOND) > 0 {}
    let [peak, after] = ["VmHWM", "VmRSS"].map(|figure| game.megabytes(figure));
    println!(
        "{RESIZES} resizes: {before:.0} MB before, {peak:.0} at the peak and {after:.0} after"
    );
}
