//! What the audio callback costs, in thread CPU time: `cargo bench -p lianliankan-sound`.

use std::hint::black_box;

use cpu_time::ThreadTime;
use lianliankan_sound::{Mixer, Sound};

const RATE: u32 = 48_000;
const SECONDS: u32 = 120;

fn main() {
    let built = allocation_counter::measure(|| drop(black_box(Mixer::new(RATE))));
    println!("memory: {} KiB", built.bytes_max / 1024);
    measure("silence", false, &[]);
    measure("music", true, &[]);
    let turn = [Sound::Match { combo: 3 }, Sound::Shift];
    measure("four matches a second", false, &turn);
    measure("music and every effect four times a second", true, &Sound::KINDS);
}

fn measure(name: &str, music: bool, sounds: &[Sound]) {
    let mut mixer = Mixer::new(RATE);
    mixer.set_music(music);
    let start = ThreadTime::now();
    for _ in 0..4 * SECONDS {
        sounds.iter().for_each(|&sound| mixer.play(sound));
        for frame in mixer.by_ref().take(RATE as usize / 4) {
            black_box(frame);
        }
    }
    let share = start.elapsed().as_secs_f64() / f64::from(SECONDS);
    println!("{name}: {:.2}% of a core", 100.0 * share);
}
