//! The hint icon shakes when it is pressed.

use bevy::prelude::*;

use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{HintPressed, Side};
use crate::ui::Tween;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shake.in_set(Phase::Animate));
}

/// The icon passes through these angles, in degrees, a beat apart.
const ANGLES: [f32; 5] = [0.0, 20.0, 0.0, -20.0, 0.0];
const BEAT: f32 = 0.05;

#[derive(Component)]
pub struct HintIcon(pub Side);

/// The angle comes from the time since the last press alone, so it always ends upright.
fn shake(
    mut presses: MessageReader<HintPressed>,
    mut icons: Query<(&HintIcon, &mut UiTransform)>,
    mut tweens: Local<[Tween; 2]>,
    mut pacer: ResMut<FramePacer>,
) {
    for &HintPressed(side) in presses.read() {
        tweens[side as usize] = Tween::new(0.0, BEAT * 4.0);
    }
    let beats = tweens.each_mut().map(|tween| tween.advance(&mut pacer) * 4.0);
    for (&HintIcon(side), mut icon) in &mut icons {
        let beats = beats[side as usize];
        let beat = (beats as usize).min(3);
        let angle = ANGLES[beat].lerp(ANGLES[beat + 1], beats - beat as f32);
        icon.set_if_neq(UiTransform::from_rotation(Rot2::degrees(angle)));
    }
}
