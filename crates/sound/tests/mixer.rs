//! Measures what the mixer makes, at both common rates.

use std::f32::consts::TAU;

use lianliankan_sound::{Mixer, Sound};

const RATES: [u32; 2] = [44_100, 48_000];
/// The most that `click` may read. A step of a 300th of full scale reads more.
const SMOOTH: f32 = 4e-4;

type Frame = [f32; 2];

fn every_effect() -> impl Iterator<Item = Sound> {
    let matches = (0..=19).chain([u32::MAX]).map(|combo| Sound::Match { combo });
    let stars = [1, 2, u32::MAX].map(|index| Sound::Star { index });
    let beats = (0..10).chain([u32::MAX]).map(|left| Sound::LowTime { left });
    Sound::KINDS.into_iter().chain(matches).chain(stars).chain(beats)
}

fn listen(mixer: &mut Mixer, rate: u32, seconds: f32) -> Vec<Frame> {
    mixer.take((seconds * rate as f32) as usize).collect()
}

fn render(effects: &[Sound], rate: u32, seconds: f32) -> Vec<Frame> {
    let mut mixer = Mixer::new(rate);
    effects.iter().for_each(|&effect| mixer.play(effect));
    listen(&mut mixer, rate, seconds)
}

fn peak(sound: &[Frame]) -> f32 {
    assert!(sound.as_flattened().iter().all(|sample| sample.is_finite()));
    sound.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(sound: &[Frame]) -> f32 {
    let energy: f64 = sound.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum();
    (energy / (2 * sound.len()) as f64).sqrt() as f32
}

fn loudest(sound: &[Frame], rate: u32) -> f32 {
    sound.chunks_exact(rate as usize / 5).map(rms).fold(0.0, f32::max)
}

fn offset(sound: &[Frame]) -> f32 {
    (sound.as_flattened().iter().sum::<f32>() / (2 * sound.len()) as f32).abs()
}

/// The peak of the eighth difference: a steep high-pass filter that notes miss and edges do not.
fn click(sound: &[Frame]) -> f32 {
    const TAPS: [f32; 9] = [1.0, -8.0, 28.0, -56.0, 70.0, -56.0, 28.0, -8.0, 1.0];
    let filter = |frames: &[Frame]| {
        [0, 1].map(|side| frames.iter().zip(TAPS).map(|(f, tap)| f[side] * tap / 256.0).sum())
    };
    peak(&sound.windows(TAPS.len()).map(filter).collect::<Vec<_>>())
}

/// One small speaker: mono, and falling by 12 dB an octave under about 500 Hz.
fn on_a_phone(sound: &[Frame], rate: u32) -> Vec<Frame> {
    let (step, mut lows) = (TAU * 500.0 / rate as f32, [0.0; 2]);
    let mut filter = |mut sample: f32| {
        for low in &mut lows {
            *low += step * (sample - *low);
            sample -= *low;
        }
        [sample; 2]
    };
    sound.iter().map(|[left, right]| filter((left + right) / 2.0)).collect()
}

/// The strongest semitone, counted from D4.
fn pitch(sound: &[Frame], rate: u32) -> i32 {
    let strength = |semitones: &i32| {
        let turn = TAU * 293.665 * (*semitones as f32 / 12.0).exp2() / rate as f32;
        let along = |wave: fn(f32) -> f32| -> f32 {
            sound.iter().enumerate().map(|(i, frame)| frame[0] * wave(turn * i as f32)).sum()
        };
        along(f32::sin).hypot(along(f32::cos)).to_bits()
    };
    (0..40).max_by_key(strength).unwrap()
}

#[test]
fn the_click_meter_notices_a_small_step() {
    assert!(click(&[[[0.0; 2]; 16], [[1.0 / 300.0; 2]; 16]].concat()) > SMOOTH);
}

#[test]
fn every_effect_is_audible_clean_and_ends_in_silence() {
    for (rate, effect) in RATES.into_iter().flat_map(|r| every_effect().map(move |e| (r, e))) {
        let sound = render(&[effect], rate, 7.0);
        let is_match = matches!(effect, Sound::Match { .. });
        let least = if is_match { 0.25 } else { 0.08 };
        let name = format!("{effect:?} at {rate}");
        assert!((least..0.7).contains(&peak(&sound)), "{name} peaks at {}", peak(&sound));
        assert!(peak(&on_a_phone(&sound, rate)) > 0.45 * peak(&sound), "{name} is too deep");
        assert!(offset(&sound[..rate as usize]) < 1e-4, "{name} has an offset");
        assert!(click(&sound) < SMOOTH, "{name} clicks: {}", click(&sound));
        assert_eq!((peak(&sound[..16]), peak(&sound[sound.len() - 4_000..])), (0.0, 0.0), "{name}");
    }
}

#[test]
fn a_tap_is_answered_within_five_milliseconds() {
    for effect in [Sound::Select, Sound::Release, Sound::Button, Sound::Match { combo: 1 }] {
        assert!(peak(&render(&[effect], 48_000, 0.005)) > 0.1, "{effect:?}");
    }
    assert!(peak(&render(&[Sound::Frozen], 48_000, 0.005)) > 0.1);
}

#[test]
fn no_kind_of_sound_is_dropped_as_a_repeat_of_another() {
    for first in Sound::KINDS {
        let alone = render(&[first], 8_000, 0.2);
        for second in Sound::KINDS.into_iter().filter(|second| *second != first) {
            assert!(render(&[first, second], 8_000, 0.2) != alone, "{second:?} after {first:?}");
        }
    }
}

#[test]
fn matches_climb_the_pentatonic_scale_and_stay_at_the_top() {
    for rate in RATES {
        let pitches = [1, 2, 3, 4, 5, 6, 7, 8, 9, u32::MAX]
            .map(|combo| pitch(&render(&[Sound::Match { combo }], rate, 0.06), rate));
        assert_eq!(pitches, [12, 14, 16, 19, 21, 24, 26, 28, 28, 28]);
    }
}

#[test]
fn each_match_of_a_combo_rings_on_more_than_the_last_up_to_ten() {
    let ring = |combo| rms(&render(&[Sound::Match { combo }], 48_000, 1.5)[9_600..]);
    let rings: Vec<_> = (2..=10).map(ring).collect();
    assert!(rings.is_sorted_by(|a, b| a * 1.02 < *b), "{rings:?}");
}

#[test]
fn the_heartbeat_grows_every_second_and_is_over_before_the_next() {
    let beat = |left| render(&[Sound::LowTime { left }], 48_000, 2.0);
    let beats: Vec<_> = (0..=10).rev().map(beat).collect();
    let levels: Vec<_> = beats.iter().map(|beat| rms(&on_a_phone(beat, 48_000))).collect();
    assert!(levels.is_sorted_by(|a, b| a < b) && levels[10] > 2.0 * levels[0], "{levels:?}");
    assert!(beats.iter().all(|beat| peak(&beat[48_000..]) < 0.1 * peak(beat)));
    assert!(beat(u32::MAX) == beats[0]);
}

#[test]
fn the_fanfare_outdoes_a_win_and_a_wrong_answer_is_gentle() {
    let heard = |sound| render(&[sound], 48_000, 7.0);
    let length = |sound| heard(sound).iter().rposition(|frame| frame[0].abs() > 0.02).unwrap();
    assert!(length(Sound::Chapter) > length(Sound::Win) + 48_000);
    assert!(rms(&heard(Sound::Chapter)) > 1.3 * rms(&heard(Sound::Win)));
    let loudness = |sound| loudest(&heard(sound), 48_000);
    assert!(loudness(Sound::Wrong) < 0.7 * loudness(Sound::Right));
    assert!(loudness(Sound::Go) > loudness(Sound::Count) && length(Sound::Count) < 48_000);
}

#[test]
fn every_sound_survives_as_a_code() {
    let counted =
        [Sound::LowTime { left: 0 }, Sound::LowTime { left: 7 }, Sound::Star { index: 2 }];
    for sound in Sound::KINDS.into_iter().chain(counted) {
        assert_eq!(Sound::from_code(sound.code()), Some(sound));
    }
}

#[test]
fn fifty_matches_at_once_are_little_louder_than_one() {
    for rate in RATES {
        let one = render(&[Sound::Match { combo: 1 }], rate, 2.0);
        let rising: Vec<_> = (1..=50).map(|combo| Sound::Match { combo }).collect();
        for effects in [rising, vec![Sound::Match { combo: 1 }; 50]] {
            let fifty = render(&effects, rate, 2.0);
            assert!(peak(&fifty) < 0.9 && click(&fifty) < SMOOTH);
            assert!(loudest(&fifty, rate) < 2.0 * loudest(&one, rate));
        }
    }
}

#[test]
fn a_storm_of_everything_neither_clips_nor_clicks_nor_deafens() {
    for rate in RATES {
        let mut mixer = Mixer::new(rate);
        mixer.set_music(true);
        let mut sound = Vec::new();
        for _ in 0..300 {
            every_effect().for_each(|effect| mixer.play(effect));
            sound.extend(listen(&mut mixer, rate, 1.0 / 60.0));
        }
        assert!(peak(&sound) < 0.9 && loudest(&sound, rate) < 0.25);
        assert!(click(&sound) < SMOOTH, "{}", click(&sound));
    }
}

#[test]
fn odd_rates_stay_in_bounds() {
    for rate in [0, 8_000, 16_000, 22_050, 96_000, 192_000, u32::MAX] {
        let mut mixer = Mixer::new(rate);
        every_effect().for_each(|effect| mixer.play(effect));
        assert!((0.1..0.9).contains(&peak(&mixer.take(100_000).collect::<Vec<_>>())), "{rate}");
    }
}

#[test]
fn music_is_gentle_and_has_no_gap_or_click_where_the_tune_comes_round() {
    for rate in RATES {
        let mut mixer = Mixer::new(rate);
        mixer.set_music(true);
        let sound = listen(&mut mixer, rate, 130.0);
        assert!((0.1..0.3).contains(&peak(&sound)), "peaks at {}", peak(&sound));
        assert!(offset(&sound) < 1e-5 && click(&sound) < SMOOTH / 4.0);
        let second = |at: usize| &sound[at * rate as usize..][..rate as usize];
        for at in 1..129 {
            assert!((0.002..0.05).contains(&rms(second(at))), "{} at {at} s", rms(second(at)));
        }
        assert!(second(2) != second(122), "the second pass is a copy of the first");
    }
}

#[test]
fn music_fades_in_and_out_however_fast_it_is_switched() {
    for rate in RATES {
        let mut mixer = Mixer::new(rate);
        mixer.set_music(true);
        let mut sound = listen(&mut mixer, rate, 4.0);
        assert!(peak(&sound[..rate as usize / 5]) < 0.1 * peak(&sound));
        for switch in 0..=20 {
            mixer.set_music(switch % 2 == 1);
            sound.extend(listen(&mut mixer, rate, 0.07));
        }
        sound.extend(listen(&mut mixer, rate, 3.5));
        assert!(click(&sound) < SMOOTH / 4.0);
        assert_eq!(peak(&listen(&mut mixer, rate, 1.0)), 0.0);
    }
}
