//! The game beside the bare app.

use std::iter;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::process::{Process, game_program, xdotool};
use crate::quantile;
use rig::SECOND;

const LAUNCHES: usize = 11;
const WATCH: Duration = Duration::from_secs(20);

pub fn measure(beside: Option<PathBuf>) {
    let games: Vec<_> = iter::once(game_program()).chain(beside).collect();
    let launches = launch(&games);
    let mut bare = Process::bare();
    bare.expect("whole=true");
    let bare_cpu = idle(&mut bare, "bare app");
    let bare_memory = bare.megabytes("VmHWM");
    drop(bare);

    for (program, launched) in games.iter().zip(&launches[1..]) {
        println!("\n{}", program.display());
        compare("launch, ms", launched.milliseconds, launches[0].milliseconds);
        compare("peak memory at launch, MB", launched.megabytes, launches[0].megabytes);
        let folder = TempDir::new().unwrap();
        let mut game = Process::game_at(program, folder.path(), &[]);
        game.expect("whole=true");
        let mut cpu = idle(&mut game, "untimed board");
        respond(&mut game);
        press(&mut game, &["pause", "home"]);
        cpu = cpu.max(idle(&mut game, "home screen"));
        println!("idle CPU: {:.3}% of the bare app's", 100.0 * cpu / bare_cpu);
        press(&mut game, &["classic", "start"]);
        let cpu = idle(&mut game, "timed board");
        println!("idle CPU, timed: {:.1}% of the bare app's", 100.0 * cpu / bare_cpu);
        compare("peak memory after all that, MB", game.megabytes("VmHWM"), bare_memory);
    }
}

struct Launched {
    milliseconds: f64,
    megabytes: f64,
}

/// The bare app's medians, and then each game's. They take turns, so that all meet the same load.
/// The first turn fills the system's caches.
fn launch(games: &[PathBuf]) -> Vec<Launched> {
    let mut figures = vec![(Vec::new(), Vec::new()); 1 + games.len()];
    for turn in 0..=LAUNCHES {
        let programs = iter::once(None).chain(games.iter().map(Some));
        for (game, (times, peaks)) in programs.zip(&mut figures) {
            let folder = TempDir::new().unwrap();
            let start = |game: &PathBuf| Process::game_at(game, folder.path(), &[]);
            let mut app = game.map_or_else(Process::bare, start);
            let time = app.expect("whole=true").at - app.started;
            app.watch(SECOND);
            if turn > 0 {
                times.push(time.as_secs_f64() * 1e3);
                peaks.push(app.megabytes("VmHWM"));
            }
        }
    }
    let medians = |(times, peaks)| Launched {
        milliseconds: quantile(times, 0.5),
        megabytes: quantile(peaks, 0.5),
    };
    figures.into_iter().map(medians).collect()
}

fn compare(name: &str, game: f64, bare: f64) {
    println!("{name}: {game:.0} against {bare:.0}, {:.2} times", game / bare);
}

/// Returns the share of a core that it used.
fn idle(app: &mut Process, name: &str) -> f64 {
    // The lesson ends, and the audio stream closes.
    app.watch(10 * SECOND);
    let before = app.cpu();
    let frames = app.watch(WATCH) as f64 / WATCH.as_secs_f64();
    let cpu = app.cpu().saturating_sub(before).div_duration_f64(WATCH);
    println!("{name}: {frames:.2} frames a second, {:.3}% of a core", 100.0 * cpu);
    cpu
}

fn respond(game: &mut Process) {
    game.point_at("hint");
    let (mut frames, mut times) = (0, Vec::new());
    for _ in 0..9 {
        while game.watch(SECOND) > 0 {}
        let (line, pressed) = (game.log.len(), Instant::now());
        xdotool(&["mousedown", "1"]);
        game.expect("play board");
        frames = frames.max(game.frames_since(line));
        times.push((game.expect("frame whole=").at - pressed).as_secs_f64() * 1e3);
        xdotool(&["mouseup", "1"]);
    }
    let time = quantile(times, 0.5);
    println!("tap from idle: {frames} frames before the one that answers, drawn in {time:.0} ms");
}

fn press(game: &mut Process, buttons: &[&str]) {
    for button in buttons {
        game.point_at(button);
        xdotool(&["click", "1"]);
        game.watch(2 * SECOND);
    }
}
