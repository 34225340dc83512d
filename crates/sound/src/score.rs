//! The notes of each sound.

use crate::Sound;
use crate::synth::timbre::{BELL, BRUSH, GLASS, MARIMBA, MUTED, STRING, WOOD};
use crate::synth::{Note, scatter};

/// Any higher would be shrill.
const TOP_COMBO: u32 = 8;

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
                if combo > TOP_COMBO {
                    let climb = (combo - TOP_COMBO - 1) % 10;
                    play(Note::new(&STRING, climb.cast_signed(), 0.15));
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
            Self::LowTime => {
                play(Note::new(&WOOD, 11, 0.3));
                play(Note::new(&WOOD, 9, 0.24).after(0.15));
            }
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
        }
    }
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
