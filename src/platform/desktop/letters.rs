//! Paints a line in whichever installed fonts have its letters.

use std::sync::{LazyLock, Mutex};

use bevy::math::{IVec2, Vec2};
use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache, Weight};

use crate::platform::Lettering;

const LINE_HEIGHT: f32 = 1.3;

pub(crate) fn letter(text: &str, em: f32, [red, green, blue]: [u8; 3]) -> Option<Lettering> {
    static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| FontSystem::new().into());
    // With no font at all it would panic.
    let mut fonts = FONTS.lock().ok().filter(|fonts| !fonts.db().is_empty())?;
    let mut line = Buffer::new(&mut fonts, Metrics::relative(em, LINE_HEIGHT));
    let mut line = line.borrow_with(&mut fonts);
    line.set_text(text, &Attrs::new().weight(Weight::BOLD), Shaping::Advanced, None);
    let size = Vec2::new(line.layout_runs().next()?.line_w, em * LINE_HEIGHT).ceil().as_ivec2();
    let mut pixels = vec![[red, green, blue, 0]; size.element_product() as usize];
    line.draw(&mut SwashCache::new(), Color::rgb(red, green, blue), |x, y, _, _, colour| {
        let at = IVec2::new(x, y);
        if at.min_element() >= 0 && at.cmplt(size).all() {
            let pixel = &mut pixels[(y * size.x + x) as usize];
            *pixel = if colour.a() > pixel[3] { colour.as_rgba() } else { *pixel };
        }
    });
    Some(Lettering { size: size.as_uvec2(), rgba: pixels.into_flattened() })
}
