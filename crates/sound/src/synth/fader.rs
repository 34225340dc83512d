use super::{Block, SILENCE, ease};

/// A gain that glides between off and on, and can turn back midway.
pub struct Fader {
    pub on: bool,
    position: f32,
    step: f32,
}

impl Fader {
    pub fn new(on: bool, frames: f32) -> Self {
        Self { on, position: f32::from(on), step: 1.0 / frames }
    }

    pub fn is_shut(&self) -> bool {
        !self.on && self.position == 0.0
    }

    pub fn apply(&mut self, block: &mut Block) {
        if self.is_shut() {
            *block = SILENCE;
        } else if !self.on || self.position < 1.0 {
            let step = if self.on { self.step } else { -self.step };
            for frame in block {
                self.position = (self.position + step).clamp(0.0, 1.0);
                *frame = frame.map(|sample| sample * ease(self.position));
            }
        }
    }
}
