//! Kills the game in play, and checks what each relaunch opens.

use std::fs;
use std::time::Duration;

use lianliankan_rules::Recipe;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::TempDir;

use crate::process::{Line, Process, xdotool};

const KILLS: usize = 200;
const PROMISE: Duration = Duration::from_millis(250);
/// Small, to spare a software renderer.
const WINDOW: [&str; 2] = ["--size", "180x320"];

fn board(line: &Line) -> Option<&str> {
    Some(line.text.split_once("play board ")?.1)
}

pub fn measure() {
    let (folder, mut dice) = (TempDir::new().unwrap(), Pcg64Mcg::seed_from_u64(0));
    let file = folder.path().join("board.txt");
    fs::write(&file, Recipe::new(12, 12).deal(0).unwrap().board.rows().join("\n")).unwrap();
    let deal = [WINDOW[0], WINDOW[1], "--board", file.to_str().unwrap()];

    let (mut moves, mut lost, mut oldest_lost) = (0, 0, Duration::ZERO);
    let mut game = Process::game(folder.path(), &deal);
    game.expect("play board");
    for kill in 1..=KILLS {
        game.expect("play layout");
        game.expect("whole=true");
        game.point_at("hint");
        xdotool(&["click", "--repeat", &dice.random_range(1..5).to_string(), "--delay", "30", "1"]);
        game.expect("play board");
        // Most kills fall within a write or close after one.
        game.watch(Duration::from_micros(10f64.powf(dice.random_range(2.0..5.7)) as u64));
        let killed = game.kill();

        let mut relaunch = Process::game(folder.path(), &WINDOW);
        let opened = board(relaunch.expect("play board")).unwrap().to_owned();
        let played: Vec<_> = game.log.iter().filter(|line| board(line).is_some()).collect();
        let kept = played.iter().position(|line| board(line) == Some(&opened));
        let missing = &played[kept.expect("it opened a board that was never played") + 1..];
        let age = missing.first().map_or(Duration::ZERO, |line| killed - line.at);
        assert!(age <= PROMISE, "kill {kill} lost a move made {age:?} before it");
        (moves, lost) = (moves + played.len() - 1, lost + missing.len());
        oldest_lost = oldest_lost.max(age);

        game = relaunch;
        if opened.chars().filter(|cell| *cell == '.').count() > 120 {
            game.kill();
            game = Process::game(folder.path(), &deal);
            game.expect("play board");
        }
    }
    println!("{KILLS} kills in {moves} moves lost {lost}, the oldest {oldest_lost:.0?} old");
}
