//! The notes of each sound.

use crate::Sound;
use crate::synth::timbre::{BELL, BRUSH, DRUM, GLASS, MARIMBA, MUTED, STRING, Timbre, WOOD};
use crate::synth::{Note, scatter};

/// Any higher would be shrill.
const TOP_COMBO: u32 = 8;
/// The combo at which every ornament plays.
const FULL_COMBO: u32 = 2 + ORNAMENTS.len() as u32;

/// From the third match of a combo, each adds one of these: its instrument, its degree above the
/// match's step, its level and its delay.
const ORNAMENTS: [(&Timbre, i32, f32, f32); 8] = [
    (&STRING, 0, 0.1, 0.03),
    (&MARIMBA, 7, 0.13, 0.13),
    (&STRING, 3, 0.1, 0.1),
    (&BELL, 9, 0.13, 0.195),
    (&STRING, -5, 0.14, 0.05),
    (&BELL, 6, 0.12, 0.26),
    (&STRING, -2, 0.13, 0.16),
    (&BELL, 3, 0.16, 0.325),
];

impl Sound {
    /// Hands each of its notes to `play`.
    pub(crate) fn score(self, play: &mut dyn FnMut(Note)) {
        match self {
            Self::Select => play(Note::new(&WOOD, 8, 0.3)),
            Self::Release => play(Note::new(&WOOD, 6, 0.2)),
            Self::Button => {
                play(Note::new(&WOOD, 10, 0.13));
                play(Note::new(&MUTED, 5, 0.15));
            }
            Self::Match { combo } => {
                // Two notes for two tiles.
                let step = combo.clamp(1, TOP_COMBO).cast_signed() - 1;
                // The ear is keener up high, so the level falls as the pitch climbs.
                let gain = 1.0 - 0.035 * step as f32;
                play(Note::new(&MARIMBA, 5 + step, 0.38 * gain).panned(-0.15));
                play(Note::new(&BELL, 8 + step, 0.22 * gain).after(0.065).panned(0.15));
                let ornaments = ORNAMENTS.iter().take(combo.saturating_sub(2) as usize);
                for (&(timbre, degree, level, delay), pan) in
                    ornaments.zip([0.3, -0.3].iter().cycle())
                {
                    play(Note::new(timbre, degree + step, level).after(delay).panned(*pan));
                }
                // A string goes on climbing, so that a long run is never one sound repeated.
                if combo > FULL_COMBO {
                    let climb = (combo - FULL_COMBO - 1) % 10;
                    play(Note::new(&STRING, climb.cast_signed(), 0.12));
                }
            }
            Self::Refuse => {
                play(Note::new(&MUTED, 2, 0.28));
                play(Note::new(&MUTED, 1, 0.24).after(0.1));
            }
            Self::Shift => {
                play(Note::new(&BRUSH, 9, 0.12));
                play(Note::new(&WOOD, 5, 0.11).after(0.17).panned(-0.2));
                play(Note::new(&WOOD, 6, 0.07).after(0.2).panned(0.2));
            }
            Self::Shuffle => {
                // A sweep up the strings and back, over the clatter of tiles.
                let sweep = [3, 4, 5, 6, 7, 8, 9, 10, 8, 5];
                run(Note::new(&STRING, 0, 0.12), &sweep, 0.05, play);
                clatter(9, 0.055, 0.1, play);
            }
            Self::Deal => {
                clatter(8, 0.045, 0.15, play);
                run(Note::new(&MARIMBA, 0, 0.16).after(0.36), &[5, 8], 0.07, play);
            }
            Self::Undo => {
                play(Note::new(&MUTED, 8, 0.2).panned(0.15));
                play(Note::new(&MUTED, 5, 0.22).after(0.07).panned(-0.15));
            }
            Self::LowTime { left } => heartbeat(left, play),
            Self::Star { index } => {
                let (degree, pan) = [(10, -0.3), (12, 0.0), (13, 0.3)][index.min(2) as usize];
                play(Note::new(&BELL, degree, 0.3).panned(pan));
                play(Note::new(&MARIMBA, degree - 5, 0.14).panned(pan));
                if index >= 2 {
                    play(Note::new(&BELL, 15, 0.16).after(0.09));
                }
            }
            Self::Win => {
                // It lets the last match speak first.
                run(Note::new(&STRING, 0, 0.17).after(0.14), &[3, 5, 6, 7, 8, 9], 0.075, play);
                run(Note::new(&STRING, 0, 0.14).after(0.62), &[-5, 0, 3, 7], 0.018, play);
                play(Note::new(&BELL, 10, 0.3).after(0.66));
                run(Note::new(&BELL, 0, 0.1).after(0.88), &[12, 13, 15], 0.12, play);
            }
            Self::Loss => {
                // It settles on the relative minor: wistful, never a buzzer.
                run(Note::new(&STRING, 0, 0.22), &[7, 6, 5], 0.22, play);
                run(Note::new(&STRING, 0, 0.16).after(0.72), &[-1, 2, 4], 0.03, play);
            }
            Self::Thaw => {
                // A crack, then splinters falling.
                play(Note::new(&WOOD, 13, 0.14).after(0.12));
                run(Note::new(&GLASS, 0, 0.11).after(0.14), &[16, 14, 15, 13, 12], 0.045, play);
            }
            Self::Frozen => {
                // A fingernail on a pane. The pitch stays put, as the tile does.
                play(Note::new(&GLASS, 13, 0.2));
                play(Note::new(&GLASS, 13, 0.11).after(0.08));
                play(Note::new(&MUTED, 3, 0.1));
            }
            Self::Gates => {
                // The lock turns, the doors swing, and a chord opens out.
                run(Note::new(&WOOD, 0, 0.2).after(0.14), &[7, 3], 0.07, play);
                play(Note::new(&BRUSH, 5, 0.1).after(0.24));
                run(Note::new(&STRING, 0, 0.15).after(0.3), &[-5, 0, 3, 5], 0.055, play);
                play(Note::new(&BELL, 10, 0.16).after(0.52));
            }
            // One soft bell for each tile.
            Self::ShowPair => run(Note::new(&BELL, 0, 0.1), &[8, 10], 0.13, play),
            Self::Count => {
                // The dominant, which leans towards the tonic that follows.
                play(Note::new(&MARIMBA, 8, 0.3));
                play(Note::new(&WOOD, 3, 0.12));
            }
            Self::Go => {
                play(Note::new(&MARIMBA, 10, 0.3));
                play(Note::new(&BELL, 10, 0.16).after(0.02));
                run(Note::new(&STRING, 0, 0.13), &[0, 3, 5, 7], 0.018, play);
            }
            Self::Chapter => fanfare(play),
            Self::Piece => {
                // Card brushes over card, and clicks home.
                play(Note::new(&BRUSH, 11, 0.06));
                play(Note::new(&WOOD, 9, 0.18).after(0.1));
                play(Note::new(&BELL, 13, 0.07).after(0.11));
            }
            Self::Right => {
                run(Note::new(&MARIMBA, 0, 0.2), &[7, 8], 0.08, play);
                play(Note::new(&BELL, 10, 0.2).after(0.16));
            }
            // It ends upwards, like a question.
            Self::Wrong => run(Note::new(&MARIMBA, 0, 0.15), &[4, 6], 0.16, play),
            // A shiver that draws nearer.
            Self::Warning => {
                for (i, degree) in (0_u8..).zip([11, 12, 11, 12, 11, 12]) {
                    let level = 0.1 + 0.025 * f32::from(i);
                    play(Note::new(&GLASS, degree, level).after(0.075 * f32::from(i)));
                }
            }
            Self::Freeze => {
                // A thud, and frost that spreads upwards: a thaw the other way round.
                play(Note::new(&MUTED, 2, 0.18));
                play(Note::new(&WOOD, 7, 0.2));
                run(Note::new(&GLASS, 0, 0.13).after(0.03), &[9, 12, 14, 16, 17], 0.035, play);
            }
        }
    }
}

/// Lub-dub. It grows louder, higher and quicker, and in the last seconds beats twice.
fn heartbeat(left: u32, play: &mut dyn FnMut(Note)) {
    let gone = 10 - left.min(10).cast_signed();
    let (degree, level) = (1 + gone / 3, 0.13 + 0.016 * gone as f32);
    let gap = 0.22 - 0.008 * gone as f32;
    for &start in if left > 3 { &[0.0][..] } else { &[0.0, 0.5] } {
        for (delay, degree, level) in
            [(start, degree, level), (start + gap, degree - 1, 0.75 * level)]
        {
            play(Note::new(&DRUM, degree - 5, 0.7 * level).after(delay));
            // A phone's speaker cannot play the thump, so a block knocks with it.
            play(Note::new(&WOOD, degree + 5, level).after(delay));
        }
    }
}

/// A sweep up the strings, a call in three chords, and bells over the last of them.
fn fanfare(play: &mut dyn FnMut(Note)) {
    let string = Note::new(&STRING, 0, 0.13);
    // It lets the last match speak first.
    run(string.after(0.14), &[0, 2, 3, 4, 5, 6, 7], 0.05, play);
    for (at, tune, chord) in [(0.56, 8, [-2, 1, 3]), (1.04, 9, [-1, 2, 4]), (1.68, 10, [0, 3, 7])] {
        run(string.after(at), &chord, 0.018, play);
        play(Note::new(&BELL, tune, 0.26).after(at));
        play(Note::new(&MARIMBA, tune - 5, 0.16).after(at));
    }
    for (at, tune) in [(0.8, 7), (0.92, 8), (1.28, 8), (1.4, 9), (1.52, 11)] {
        play(Note::new(&MARIMBA, tune, 0.22).after(at));
    }
    run(string.scaled(1.3).after(1.66), &[-5, -2, 5], 0.03, play);
    run(Note::new(&BELL, 0, 0.11).after(1.92), &[12, 13, 15, 13, 15, 17], 0.11, play);
}

/// Plays `note` at each degree in turn, `gap` seconds apart, from left to right.
fn run(note: Note, degrees: &[i32], gap: f32, play: &mut dyn FnMut(Note)) {
    for (i, &degree) in degrees.iter().enumerate() {
        let across = (i as f32 + 0.5) / degrees.len() as f32;
        play(Note { degree, ..note }.after(i as f32 * gap).panned(0.8 * across - 0.4));
    }
}

/// Tiles knocking together, unevenly.
fn clatter(knocks: u32, gap: f32, level: f32, play: &mut dyn FnMut(Note)) {
    for knock in 0..knocks {
        let luck = |which: u32| scatter(4 * knock + which);
        let note = Note::new(&WOOD, 9 + (3.0 * luck(0)) as i32, level * (1.0 + 0.3 * luck(1)));
        play(note.after((knock as f32 + 0.4 * luck(2).abs()) * gap).panned(0.5 * luck(3)));
    }
}
