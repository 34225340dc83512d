//! A junk on a wide river among steep hills, with the sun low.

use super::curve::{band, below, smooth};
use super::ink::{Ink, ink};
use super::scene::Scene;

const SUN: Ink = ink(0xF8E6C4, 0xC67C4C);
const SHORE: f32 = 640.0;

pub fn draw() -> Scene {
    let mut scene = Scene::new(4, ink(0xF0D4B8, 0x8A5F54), ink(0x7CA4B0, 0x122A3A));
    scene.sky(ink(0xACC8D8, 0x18304A), ink(0xD4D4D0, 0x3C465C), 600.0);
    scene.disc((10.0, 490.0), 52.0, SUN);
    scene.clouds(330.0, 270.0, ink(0xF6E4D4, 0x8A6868).faint(0.3));
    let far = scene.peaks(SHORE - 10.0, 130.0, 130.0);
    scene.shade(&below(&far, SHORE + 2.0), (500.0, scene.tone(0.36)), (SHORE, scene.tone(0.16)));
    scene.shade(&band(SHORE, 1000.0), (SHORE, scene.tone(0.04)), (1000.0, scene.tone(0.8)));
    scene.reflect(SHORE, |scene| scene.fill(&below(&far, SHORE), scene.tone(0.5).faint(0.25)));
    for step in 0..11_u8 {
        let (step, half) = (f32::from(step), scene.between(14.0, 44.0));
        let glint = format!(
            "M{:.0} {:.0}h{:.0}",
            scene.between(0.0, 20.0) - half,
            SHORE + 14.0 + step * (11.0 + step * 0.7),
            half * 2.0
        );
        scene.stroke(&glint, SUN.faint(0.75 - step * 0.055), 3.5);
    }
    for (tip, y, size, nearness) in
        [(50.0, 664.0, 0.85, 0.52), (-46.0, 706.0, 1.2, 0.7), (150.0, 790.0, 1.2, 0.92)]
    {
        let bank = bank(&mut scene, tip, y, size);
        let ink = scene.tone(nearness);
        scene.reflect(y, |scene| {
            scene.shade(&bank, (y - 200.0, ink.faint(0.0)), (y, ink.faint(0.55)))
        });
        scene.shade(&bank, (y - 220.0 * size, ink), (y, scene.tone(nearness * 0.84)));
    }
    scene.ripples((720.0, 990.0), scene.tone(0.0).faint(0.3));
    scene.glow((-60.0, 886.0), (110.0, 16.0), scene.tone(1.0).faint(0.8));
    scene.put("junk", (-60.0, 880.0), 1.05, scene.tone(1.0));
    scene.put("junk", (64.0, 722.0), -0.34, scene.tone(0.8));
    scene.birds((20.0, 380.0), scene.tone(0.9));
    scene
}

/// A spit of land that climbs from its tip into a row of peaks, away from the middle.
fn bank(scene: &mut Scene, tip: f32, y: f32, size: f32) -> String {
    let out = tip.signum() * size;
    let mut points = vec![(tip, y), (tip + out * 24.0, y - 10.0)];
    let mut x = tip + out * 44.0;
    while x.abs() < 1300.0 {
        let (width, rise) = (out * scene.between(110.0, 170.0), size * scene.between(150.0, 250.0));
        let profile =
            [(0.0, 0.1), (0.14, 0.52), (0.26, 0.62), (0.38, 1.04), (0.62, 1.0), (0.8, 0.45)];
        points.extend(profile.map(|(along, up)| (x + along * width, y - up * rise)));
        x += width;
    }
    format!("{}V{y}Z", smooth(points))
}
