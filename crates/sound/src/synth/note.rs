use super::timbre::Timbre;

/// One stroke of an instrument.
#[derive(Clone, Copy)]
pub struct Note {
    pub timbre: &'static Timbre,
    /// Steps of D major pentatonic from D4, five to the octave. Everything shares this scale, so
    /// any effect agrees with any other and with the music.
    pub degree: i32,
    /// Roughly its peak, as a share of full scale.
    pub level: f32,
    /// Seconds before it sounds.
    pub delay: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Note {
    pub fn new(timbre: &'static Timbre, degree: i32, level: f32) -> Self {
        Self { timbre, degree, level, delay: 0.0, pan: 0.0 }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn scaled(self, gain: f32) -> Self {
        Self { level: self.level * gain, ..self }
    }

    pub fn hertz(self) -> f32 {
        const D4: f32 = 293.665;
        const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];
        let semitones =
            12 * self.degree.div_euclid(5) + SEMITONES[self.degree.rem_euclid(5) as usize];
        D4 * (semitones as f32 / 12.0).exp2()
    }
}
