//! The CPU time of the frame's thread, with no renderer.

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use cpu_time::ThreadTime;
use lianliankan::state::Screen;
use lianliankan_rules::{Game, Recipe, Shift};
use lianliankan_save::{FileSystem, Folder, file};
use tempfile::TempDir;

use crate::quantile;
use rig::Rig;

const GAMES: u64 = 5;
/// Four taps a second.
const FRAMES_A_TAP: usize = 15;

pub fn measure() {
    let small = costs(8, 12);
    let large = costs(30, 30);
    let growth = [0, 1, 2].map(|index| large[index] / small[index]);
    println!(
        "frame, move and save grow {growth:.1?} times for {:.1} times the tiles",
        900.0 / 96.0
    );
}

/// Returns the median frame, move and save.
fn costs(width: usize, height: usize) -> [f64; 3] {
    let [mut own, mut frames, mut moves, mut saves] = [(); 4].map(|()| Vec::new());
    for seed in 0..GAMES {
        let deal = Recipe { shift: Shift::Down, ..Recipe::new(width, height) }.deal(seed).unwrap();
        let mut rig = Rig::launch(Some(Game::from_deal(deal, seed)), TempDir::new().unwrap());
        assert_eq!(rig.board().tile_count(), width * height);
        time_update(&mut rig.app);
        let disk = Folder::open(&FileSystem, &rig.folder.path().join("copy"), "measure").folder;
        while rig.screen() == Screen::Play {
            for (tap, cell) in rig.good_pair().into_iter().enumerate() {
                for frame in 0..FRAMES_A_TAP {
                    let time = milliseconds(|| rig.frame());
                    if frame + 1 == FRAMES_A_TAP {
                        frames.push(time);
                    }
                }
                let time = milliseconds(|| rig.tap_cell(cell.x, cell.y));
                if tap == 1 {
                    moves.push(time);
                    saves.push(milliseconds(|| {
                        disk.write(&FileSystem, &file::encode(rig.career())).unwrap()
                    }));
                }
            }
        }
        own.extend(&rig.get::<Stopwatch>().0);
    }
    let own = [0.5, 0.99, 1.0].map(|share| quantile(own.clone(), share));
    println!("{width}x{height}: own systems' median, 99th percentile and worst: {own:.2?} ms");
    let medians = [frames, moves, saves].map(|times| quantile(times, 0.5));
    println!("{width}x{height}: a whole frame, one with a move, and a save: {medians:.2?} ms");
    medians
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// What each `Update` took. The game's systems are there, and Bevy's elsewhere.
#[derive(Resource, Default)]
pub struct Stopwatch(pub Vec<f64>);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct TimedUpdate;

pub fn time_update(app: &mut App) {
    app.init_resource::<Stopwatch>().add_systems(TimedUpdate, |world: &mut World| {
        let time = milliseconds(|| world.run_schedule(Update));
        world.resource_mut::<Stopwatch>().0.push(time);
    });
    for label in &mut app.world_mut().resource_mut::<MainScheduleOrder>().labels {
        if *label == Update.intern() {
            *label = TimedUpdate.intern();
        }
    }
}
