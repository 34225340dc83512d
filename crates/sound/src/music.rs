//! A slow tune over a zither. It is played note by note, so there is no loop to join.

use crate::synth::timbre::{BELL, BOWL, DEEP_STRING, MARIMBA, STRING, Timbre};
use crate::synth::{Note, scatter};

/// Seconds to a bar of eight quavers: 64 beats a minute.
pub const BAR: f32 = 3.75;
const QUAVER: f32 = BAR / 8.0;

/// Four degrees of the scale, from the bass up.
type Chord = [i32; 4];
const D: Chord = [-5, -2, 1, 2];
const E: Chord = [-4, -1, 0, 3];
const F_SHARP: Chord = [-3, -2, 1, 3];
const A: Chord = [-2, 0, 1, 3];
const B: Chord = [-6, -3, 0, 2];

/// Phrases of four bars in numbered notation (简谱), a character to a quaver. `1` is D5, `i` is
/// the octave above it, and `s` and `l` are the sol and la below it.
const TUNE: [[(Chord, &[u8; 8]); 4]; 8] = [
    [(D, b"3--56-5-"), (B, b"3---2-1-"), (E, b"2--32-l-"), (A, b"s-------")],
    [(D, b"3--56-i-"), (B, b"6--53---"), (A, b"2-352-l-"), (D, b"1-------")],
    [(B, b"6--i6-5-"), (F_SHARP, b"3-5-3---"), (E, b"2--35-6-"), (A, b"5-------")],
    [(B, b"l-1-2-3-"), (D, b"5--63---"), (E, b"2-1-l-2-"), (D, b"1-------")],
    [(B, b"--------"), (F_SHARP, b"----5---"), (E, b"--------"), (A, b"----2---")],
    [(E, b"--2-3-6-"), (B, b"----5-3-"), (E, b"--2-1-l-"), (A, b"2-------")],
    [(D, b"i---6-5-"), (F_SHARP, b"6-5-3---"), (B, b"--l-1-32"), (D, b"1-------")],
    [(D, b"--------"), (B, b"--------"), (E, b"----6---"), (A, b"--------")],
];

/// Who has the tune, and how loudly. They change every two phrases, so a phrase comes back to the
/// same instrument only on every third pass.
const LEADS: [(&Timbre, f32); 3] = [(&STRING, 0.115), (&BELL, 0.1), (&MARIMBA, 0.125)];

/// Ways to break a chord: which of its notes falls on each quaver.
const FIGURES: [&[u8; 8]; 5] = [b"0-1-2-3-", b"012-3---", b"0-12-3--", b"0--1--2-", b"01-3--2-"];

/// Hands each note of a bar to `play`, timed from the bar's start.
pub fn score(bar: u32, play: &mut dyn FnMut(Note)) {
    let phrase = bar as usize / 4;
    let (chord, melody) = TUNE[phrase % TUNE.len()][bar as usize % 4];
    let (lead, level) = LEADS[phrase / 2 % LEADS.len()];
    let mut seed = bar.wrapping_mul(64);
    let mut luck = || {
        seed = seed.wrapping_add(1);
        scatter(seed)
    };
    let figure = FIGURES[(luck().abs() * FIGURES.len() as f32) as usize % FIGURES.len()];
    // No two strokes are quite alike in weight or timing.
    let mut stroke = |note: Note, quaver: usize| {
        let late = 0.02 * luck().abs();
        play(note.scaled(1.0 + 0.15 * luck()).after(quaver as f32 * QUAVER + late));
    };

    stroke(Note::new(&BOWL, chord[1] + 5, 0.028).panned(0.3), 0);
    for (quaver, (&sung, &plucked)) in melody.iter().zip(figure).enumerate() {
        if let Some(step) = b"sl12356i".iter().position(|&sign| sign == sung) {
            let weight = if quaver % 2 == 0 { 1.0 } else { 0.75 };
            stroke(Note::new(lead, 3 + step as i32, level * weight).panned(0.15), quaver);
        }
        if let Some(string) = b"0123".iter().position(|&sign| sign == plucked) {
            let level = if string == 0 { 0.06 } else { 0.042 };
            stroke(
                Note::new(&DEEP_STRING, chord[string], level).panned(-0.12 * string as f32),
                quaver,
            );
        }
    }
}
