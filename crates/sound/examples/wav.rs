//! Writes every sound to a WAV file: `cargo run -p lianliankan-sound --example wav -- DIR`.

use std::error::Error;
use std::path::{Path, PathBuf};

use lianliankan_sound::{Mixer, Sound};

const RATE: u32 = 48_000;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    std::fs::create_dir_all(&folder)?;

    for sound in Sound::KINDS {
        let name = format!("{sound:?}").to_lowercase();
        write(&folder, name.split(' ').next().unwrap_or_default(), perform([sound], 0.0))?;
    }
    let matches = |count| (1..=count).map(|combo| Sound::Match { combo });
    write(&folder, "combo", perform(matches(18), 0.5))?;
    write(&folder, "fifty", perform(matches(50), 0.0))?;
    let beats = (0..=10).rev().map(|left| Sound::LowTime { left });
    write(&folder, "last-ten", perform(beats, 1.0))?;
    write(&folder, "stars", perform((0..3).map(|index| Sound::Star { index }), 0.3))?;

    let mut mixer = Mixer::new(RATE);
    mixer.set_music(true);
    let mut music: Vec<_> = mixer.by_ref().take(365 * RATE as usize).collect();
    mixer.set_music(false);
    music.extend(mixer.take(3 * RATE as usize));
    write(&folder, "music", music)
}

/// Plays effects `gap` seconds apart, and lets them ring out.
fn perform(effects: impl IntoIterator<Item = Sound>, gap: f32) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::new(RATE);
    let mut sound = Vec::new();
    for effect in effects {
        mixer.play(effect);
        sound.extend(mixer.by_ref().take((gap * RATE as f32) as usize));
    }
    sound.extend(mixer.take(6 * RATE as usize));
    while sound.pop_if(|frame| frame.iter().all(|sample| sample.abs() < 3e-5)).is_some() {}
    sound
}

fn write(folder: &Path, name: &str, sound: Vec<[f32; 2]>) -> Result<(), Box<dyn Error>> {
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format };
    let mut file = hound::WavWriter::create(folder.join(format!("{name}.wav")), spec)?;
    let mut peak = 0.0_f32;
    for sample in sound.as_flattened() {
        peak = peak.max(sample.abs());
        file.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    println!("{name:8} {:6.2} s, peak {peak:.2}", sound.len() as f32 / RATE as f32);
    Ok(file.finalize()?)
}
