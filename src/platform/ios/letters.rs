//! Paints a line in the system's fonts. UIKit draws text on any thread.
#![expect(unsafe_code, reason = "text attributes are untyped, and a bitmap is a raw pointer")]

use bevy::math::{DVec2, UVec2};
use objc2::rc::autoreleasepool;
use objc2::runtime::AnyObject;
use objc2_core_foundation::CGPoint;
use objc2_core_graphics::{CGBitmapContextCreate, CGColorSpace, CGContext, CGImageAlphaInfo};
use objc2_foundation::{NSDictionary, NSString};
use objc2_ui_kit::{
    NSFontAttributeName, NSForegroundColorAttributeName, NSStringDrawing, UIColor, UIFont,
    UIGraphicsPopContext, UIGraphicsPushContext,
};

use crate::platform::Lettering;

const LINE_HEIGHT: f64 = 1.3;

pub fn letter(text: &str, em: f32, rgb: [u8; 3]) -> Option<Lettering> {
    // The caller may have no pool for UIKit's temporary objects.
    let (size, pixels) = autoreleasepool(|_| paint(&NSString::from_str(text), em.into(), rgb))?;
    let rgba = pixels.into_iter().flat_map(|pixel| unmultiplied(pixel, rgb)).collect();
    Some(Lettering { size, rgba })
}

fn paint(text: &NSString, em: f64, rgb: [u8; 3]) -> Option<(UVec2, Vec<[u8; 4]>)> {
    let [red, green, blue] = rgb.map(|part| f64::from(part) / 255.0);
    let colour = UIColor::colorWithRed_green_blue_alpha(red, green, blue, 1.0);
    let values: [&AnyObject; 2] = [&UIFont::boldSystemFontOfSize(em), &colour];
    // SAFETY: the names are constants, and each has a value of its type.
    let (style, line) = unsafe {
        let names = [NSFontAttributeName, NSForegroundColorAttributeName];
        let style = NSDictionary::from_slices(&names, &values);
        let line = text.sizeWithAttributes(Some(&style));
        (style, line)
    };
    let size = DVec2::new(line.width, em * LINE_HEIGHT).ceil().as_uvec2().max(UVec2::ONE);
    let (width, height) = (size.x as usize, size.y as usize);
    let mut pixels = vec![[0; 4]; width * height];
    let (space, layout) = (CGColorSpace::new_device_rgb()?, CGImageAlphaInfo::PremultipliedLast);
    // SAFETY: `pixels` has this size and layout, and is left alone until the bitmap is dropped.
    // The style is the one that was measured.
    unsafe {
        let data = pixels.as_mut_ptr().cast();
        let bitmap =
            CGBitmapContextCreate(data, width, height, 8, 4 * width, Some(&space), layout.0)?;
        // UIKit counts downwards and Core Graphics upwards.
        CGContext::translate_ctm(Some(&bitmap), 0.0, height as f64);
        CGContext::scale_ctm(Some(&bitmap), 1.0, -1.0);
        UIGraphicsPushContext(&bitmap);
        let top = (height as f64 - line.height) / 2.0;
        text.drawAtPoint_withAttributes(CGPoint::new(0.0, top.round()), Some(&style));
        UIGraphicsPopContext();
    }
    Some((size, pixels))
}

/// A clear pixel takes the text's colour, so that smoothing leaves no dark edge.
fn unmultiplied([red, green, blue, alpha]: [u8; 4], clear: [u8; 3]) -> [u8; 4] {
    let whole = |part| (u16::from(part) * 255 / u16::from(alpha)).min(255) as u8;
    let [red, green, blue] = if alpha == 0 { clear } else { [red, green, blue].map(whole) };
    [red, green, blue, alpha]
}
