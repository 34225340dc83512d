use super::{BLOCK, Block, SILENCE, ease};

/// No sample leaves louder than this.
const CEILING: f32 = 0.85;
/// Seconds for the gain to come all the way back.
const RECOVERY: f32 = 0.6;

/// Holds the sound back by one block, so the gain is already down when a peak arrives.
pub struct Limiter {
    held: Block,
    /// The most gain that the held block can take.
    allowed: f32,
    gain: f32,
    recovery: f32,
}

impl Limiter {
    pub fn new(rate: f32) -> Self {
        Self { held: SILENCE, allowed: 1.0, gain: 1.0, recovery: BLOCK as f32 / (RECOVERY * rate) }
    }

    pub fn apply(&mut self, block: &mut Block) {
        let peak = block.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let allowed = CEILING / peak;
        let target = (self.gain + self.recovery).min(self.allowed).min(allowed);
        std::mem::swap(block, &mut self.held);
        if self.gain < 1.0 || target < 1.0 {
            for (i, frame) in block.iter_mut().enumerate() {
                let gain = self.gain + (target - self.gain) * ease(i as f32 / BLOCK as f32);
                *frame = frame.map(|sample| sample * gain);
            }
        }
        (self.gain, self.allowed) = (target, allowed);
    }
}

#[test]
fn a_sudden_loud_tone_is_turned_down_whole_and_the_gain_comes_back() {
    let mut limiter = Limiter::new(48_000.0);
    let mut crests = |level: f32, blocks: usize| -> Vec<f32> {
        let crest = |_| {
            let mut block = std::array::from_fn(|i| [level * (i as f32 * 0.393).sin(); 2]);
            limiter.apply(&mut block);
            block.iter().fold(0.0, |peak: f32, frame| peak.max(frame[0].abs()))
        };
        (0..blocks).map(crest).collect()
    };
    assert!((crests(0.5, 4)[3] - 0.5).abs() < 1e-3);
    assert!(crests(5.0, 100)[1..].iter().all(|crest| (crest - CEILING).abs() < 1e-3));
    assert!((crests(0.5, 500)[499] - 0.5).abs() < 1e-3);
}
