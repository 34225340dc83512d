//! Ground and water that several scenes share.

use super::curve::{EDGE, across, below, smooth};
use super::ink::Ink;
use super::scene::Scene;

impl Scene {
    /// The skyline of peaks about `spacing` apart that rise up to `height` above `foot`.
    pub fn peaks(&mut self, foot: f32, height: f32, spacing: f32) -> String {
        let mut points = vec![(-EDGE - spacing, foot)];
        let mut x = -EDGE;
        while x < EDGE + spacing {
            let (width, rise) =
                (spacing * self.between(0.75, 1.25), height * self.between(0.55, 1.0));
            let shoulder = self.between(0.45, 0.75);
            let profile = [
                (0.0, self.between(0.0, 0.25)),
                (0.16, shoulder * 0.8),
                (0.27, shoulder),
                (0.42, 1.06),
                (0.58, 0.98),
                (0.78, self.between(0.35, 0.6)),
            ];
            points.extend(profile.map(|(along, up)| (x + along * width, foot - up * rise)));
            x += width;
        }
        smooth(points)
    }

    /// Mountains whose feet are lost in mist.
    pub fn range(&mut self, foot: f32, height: f32, spacing: f32, nearness: f32) {
        let peaks = self.peaks(foot, height, spacing);
        let (top, mist) = (self.tone(nearness), self.tone(nearness * 0.25));
        self.shade(&below(&peaks, foot + 130.0), (foot - height * 0.8, top), (foot + 40.0, mist));
    }

    /// Level glints on water, longer towards the viewer.
    pub fn ripples(&mut self, (top, bottom): (f32, f32), ink: Ink) {
        let ripple = |x: f32| {
            let nearness = self.between(0.0, 1.0);
            let length = self.between(14.0, 40.0) * (1.0 + nearness);
            format!("M{x} {:.0}h{length:.0}", top + (bottom - top) * nearness)
        };
        let path: String = across(26.0).map(ripple).collect();
        self.stroke(&path, ink, 2.0);
    }
}
