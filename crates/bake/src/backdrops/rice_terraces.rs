//! Flooded terraces that mirror the sky, stepping down a hillside.

use super::curve::{below, skyline, wave};
use super::ink::{Ink, ink};
use super::scene::Scene;

const FIELDS: [Ink; 5] = [
    ink(0xEAE0B4, 0x7C7A4C),
    ink(0xB8CC84, 0x3C5E38),
    ink(0xC4DCD4, 0x447070),
    ink(0xDCCC80, 0x6A6A34),
    ink(0xA8C488, 0x305438),
];

pub fn draw() -> Scene {
    let mut scene = Scene::new(11, ink(0xF0DEAC, 0x76744C), ink(0x88A874, 0x142C26));
    scene.sky(ink(0xB8D4C8, 0x18343A), ink(0xDCDEBC, 0x34524A), 500.0);
    scene.disc((-96.0, 372.0), 42.0, ink(0xF8EECC, 0xAC9458));
    scene.clouds(270.0, 320.0, ink(0xF6F0D8, 0x7C8058).faint(0.28));
    scene.range(500.0, 140.0, 340.0, 0.36);
    scene.range(570.0, 130.0, 440.0, 0.56);
    scene.birds((60.0, 250.0), scene.tone(0.95));

    let mut y = 560.0;
    for step in 0..15_u8 {
        let nearness = f32::from(step) / 14.0;
        let height = 16.0 + 34.0 * nearness;
        // The contours drift a little from each terrace to the next, as a real slope's do.
        let contour = |x: f32, lean: f32| {
            let spur = wave(x, 470.0 + 160.0 * nearness, 2.2 + nearness * 2.6 + lean);
            y + (14.0 + 40.0 * nearness) * spur - 46.0 * (1.0 - nearness) * (x / 190.0 - 1.0).cos()
        };
        let bottom = (y + 170.0).min(1000.0);
        let (edge, wall) = (
            skyline(44.0, |x| contour(x, 0.0)),
            skyline(44.0, |x| contour(x, 0.1) + height * 0.36),
        );
        let bank = scene.tone(0.62 + 0.38 * nearness);
        let field = FIELDS[usize::from(step) % FIELDS.len()].mix(bank, 0.12 + 0.3 * nearness);
        scene.fill(&below(&edge, bottom), bank);
        scene.fill(&below(&wall, bottom), field);
        scene.stroke(&edge, FIELDS[0].mix(bank, 0.35), 1.2 + 1.6 * nearness);
        if step == 0 {
            for (x, motif, scale) in [
                (176.0, "tree", 0.6),
                (120.0, "hut", 0.8),
                (72.0, "hut", 0.55),
                (-900.0, "hut", 0.8),
                (-850.0, "tree", 0.6),
                (640.0, "tree", 0.6),
            ] {
                scene.put(motif, (x, contour(x, 0.0) + 2.0), scale, scene.tone(0.85));
            }
        }
        if step == 9 {
            scene.put("walker", (-80.0, contour(-80.0, 0.0) + 2.0), 1.2, scene.tone(1.0));
        }
        y += height;
    }
    scene
}
