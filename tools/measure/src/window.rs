//! The real program in a window, beside other builds.

use std::iter;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::process::{Process, game_program, xdotool};
use crate::quantile;
use rig::SECOND;

const LAUNCHES: usize = 11;
const WATCH: Duration = Duration::from_secs(20);

pub fn measure(beside: Option<PathBuf>, bare: Option<&Path>) {
    let games: Vec<_> = iter::once(game_program()).chain(beside).collect();
    let launches = launch(&games, bare);
    let least = launches.get(games.len());
    if let Some(mut bare) = bare.map(Process::bare) {
        bare.expect("whole=true");
        idle(&mut bare, "bare app");
    }
    for (program, launched) in games.iter().zip(&launches) {
        println!("\n{}", program.display());
        let memory = |name, megabytes| compare(name, megabytes, least.map(|it| it.megabytes));
        compare("launch, ms", launched.milliseconds, least.map(|it| it.milliseconds));
        memory("peak memory at launch, MB", launched.megabytes);
        let folder = TempDir::new().unwrap();
        let mut game = Process::game_at(program, folder.path(), &[]);
        game.expect("whole=true");
        idle(&mut game, "untimed board");
        respond(&mut game);
        press(&mut game, &["pause", "home"]);
        idle(&mut game, "home screen");
        let has_versus = game.log.iter().any(|line| line.text.contains("button versus="));
        press(&mut game, &["classic", "start"]);
        idle(&mut game, "timed board");
        memory("peak memory after two boards and two menus, MB", game.megabytes("VmHWM"));
        if has_versus {
            press(&mut game, &["pause", "home", "versus", "rival", "start"]);
            game.watch(WATCH);
            memory("and after a duel, MB", game.megabytes("VmHWM"));
        }
    }
}

struct Launched {
    milliseconds: f64,
    megabytes: f64,
}

/// Each game's medians, and then the bare app's. They take turns, so that all meet the same load.
/// The first turn fills the system's caches.
fn launch(games: &[PathBuf], bare: Option<&Path>) -> Vec<Launched> {
    let programs = Vec::from_iter(games.iter().map(PathBuf::as_path).chain(bare));
    let mut figures = vec![(Vec::new(), Vec::new()); programs.len()];
    for turn in 0..=LAUNCHES {
        for (&program, (times, peaks)) in programs.iter().zip(&mut figures) {
            let folder = TempDir::new().unwrap();
            let mut app = match Some(program) == bare {
                true => Process::bare(program),
                false => Process::game_at(program, folder.path(), &[]),
            };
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

fn compare(name: &str, game: f64, bare: Option<f64>) {
    let ratio = bare.map(|bare| format!(" against {bare:.0}, {:.2} times", game / bare));
    println!("{name}: {game:.0}{}", ratio.unwrap_or_default());
}

fn idle(app: &mut Process, name: &str) {
    // The lesson and its one nudge end, and the audio stream closes.
    app.watch(30 * SECOND);
    let before = app.cpu();
    let frames = app.watch(WATCH) as f64 / WATCH.as_secs_f64();
    let cpu = app.cpu().saturating_sub(before).div_duration_f64(WATCH);
    println!("{name}: {frames:.2} frames a second, {:.3}% of a core", 100.0 * cpu);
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
