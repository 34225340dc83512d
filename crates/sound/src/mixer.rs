use crate::synth::{BLOCK, Block, Ensemble, Fader, Limiter, Room, SILENCE};
use crate::{Sound, music};

/// Seconds that the music takes to come and go.
const MUSIC_FADE: f32 = 1.5;
/// Seconds that everything takes to go quiet before a stream closes.
const HUSH: f32 = 0.04;
/// Seconds over which earlier effects make a new one softer.
const CROWD_MEMORY: f32 = 0.25;

/// An endless run of stereo frames, left then right. Only [`Mixer::new`] allocates.
pub struct Mixer {
    block_seconds: f32,
    effects: Ensemble,
    /// Seconds until each of [`Sound::KINDS`] may sound again.
    busy: [f32; Sound::KINDS.len()],
    /// About how many effects have just sounded.
    crowd: f32,
    music: Ensemble,
    music_fader: Fader,
    next_bar: u32,
    until_bar: f32,
    room: Room,
    limiter: Limiter,
    master: Fader,
    block: Block,
    played: usize,
}

impl Mixer {
    /// `rate` is in frames a second, and is held between 4 and 768 kHz.
    pub fn new(rate: u32) -> Self {
        let rate = rate.clamp(4_000, 768_000) as f32;
        Self {
            block_seconds: BLOCK as f32 / rate,
            effects: Ensemble::new(rate),
            busy: [0.0; _],
            crowd: 0.0,
            music: Ensemble::new(rate),
            music_fader: Fader::new(false, MUSIC_FADE * rate),
            next_bar: 0,
            until_bar: 0.0,
            room: Room::new(rate),
            limiter: Limiter::new(rate),
            master: Fader::new(true, HUSH * rate),
            block: SILENCE,
            played: BLOCK,
        }
    }

    /// Starts a sound, unless too many of its kind have just come.
    pub fn play(&mut self, sound: Sound) {
        let (gap, patience) = sound.spacing();
        let own = self.busy.get_mut(sound.kind());
        let Some(busy) = own.filter(|busy| **busy <= patience) else { return };
        // A tap, its match and the shift are all heard in full; a pile-up is not.
        let gain = (2.0 / self.crowd.max(2.0)).powf(0.75);
        sound.score(&mut |note| self.effects.add(note.after(*busy).scaled(gain)));
        *busy += gap;
        self.crowd += 1.0;
    }

    /// Fades the music in or out. It goes on from the bar after the one where it stopped.
    pub fn set_music(&mut self, on: bool) {
        self.music_fader.on = on;
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn set_hushed(&mut self, hushed: bool) {
        self.master.on = !hushed;
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn next_bar(&self) -> u32 {
        self.next_bar
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn starting_at(self, next_bar: u32) -> Self {
        Self { next_bar, ..self }
    }

    fn mix(&mut self) {
        self.block = SILENCE;
        self.mix_music();
        self.effects.add_to(&mut self.block);
        self.room.apply(&mut self.block);
        self.limiter.apply(&mut self.block);
        self.master.apply(&mut self.block);
        self.busy = self.busy.map(|seconds| (seconds - self.block_seconds).max(0.0));
        self.crowd = (self.crowd * (1.0 - self.block_seconds / CROWD_MEMORY)).max(1e-6);
    }

    fn mix_music(&mut self) {
        if self.music_fader.is_shut() {
            self.music.clear();
            self.until_bar = 0.0;
            return;
        }
        if self.until_bar <= 0.0 {
            music::score(self.next_bar, &mut |note| self.music.add(note));
            self.next_bar = self.next_bar.wrapping_add(1);
            self.until_bar += music::BAR;
        }
        self.until_bar -= self.block_seconds;
        self.music.add_to(&mut self.block);
        self.music_fader.apply(&mut self.block);
    }
}

impl Iterator for Mixer {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        if self.played == BLOCK {
            self.mix();
            self.played = 0;
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}
