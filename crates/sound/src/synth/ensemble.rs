use super::voice::Voice;
use super::{BLOCK, Block, Note};

/// Notes that may ring at once. One more ends the quietest.
const VOICES: usize = 24;
/// Room for ended notes to fade.
const FADING: usize = 16;
/// Notes that may wait for their turn.
const WAITING: usize = 128;

/// A bounded set of waiting and sounding notes.
pub struct Ensemble {
    rate: f32,
    waiting: Vec<Note>,
    voices: Vec<Voice>,
    struck: u32,
}

impl Ensemble {
    pub fn new(rate: f32) -> Self {
        let (waiting, voices) = (Vec::with_capacity(WAITING), Vec::with_capacity(VOICES + FADING));
        Self { rate, waiting, voices, struck: 0 }
    }

    pub fn add(&mut self, note: Note) {
        if self.waiting.len() < WAITING {
            self.waiting.push(note);
        }
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
        self.voices.clear();
    }

    pub fn add_to(&mut self, block: &mut Block) {
        while let Some(due) = self.waiting.iter().position(|note| note.delay <= 0.0) {
            let note = self.waiting.swap_remove(due);
            self.strike(note);
        }
        for note in &mut self.waiting {
            note.delay -= BLOCK as f32 / self.rate;
        }
        for voice in &mut self.voices {
            voice.add_to(block);
        }
        self.voices.retain(|voice| !voice.is_over());
    }

    fn strike(&mut self, note: Note) {
        if self.voices.len() == VOICES + FADING {
            return;
        }
        if self.voices.iter().filter_map(Voice::level).count() >= VOICES {
            let ringing = self.voices.iter_mut().filter_map(|voice| Some((voice.level()?, voice)));
            if let Some((_, quietest)) = ringing.min_by(|a, b| a.0.total_cmp(&b.0)) {
                quietest.end();
            }
        }
        self.struck = self.struck.wrapping_add(1);
        self.voices.push(Voice::new(note, self.rate, self.struck));
    }
}
