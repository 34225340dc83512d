//! Paints a line in the system's fonts.

use bevy::math::{IVec2, Vec2};
use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::java::{call, call_static, new, with_game};
use crate::platform::Lettering;

const LINE_HEIGHT: f32 = 1.3;

pub fn letter(text: &str, em: f32, rgb: [u8; 3]) -> Option<Lettering> {
    with_game("paint letters", |env, _| {
        let (text, paint) = (env.new_string(text)?, paint(env, em, rgb)?);
        let width = call!(env, paint, "measureText", "(Ljava/lang/String;)F", &text)?.f()?;
        let size = Vec2::new(width, em * LINE_HEIGHT).ceil().as_ivec2().max(IVec2::ONE);
        let above = call!(env, paint, "ascent", "()F")?.f()?;
        let below = call!(env, paint, "descent", "()F")?.f()?;
        let baseline = ((size.y as f32 - above - below) / 2.0).round();

        let bitmap = bitmap(env, size)?;
        let canvas = new!(env, "android/graphics/Canvas", "(Landroid/graphics/Bitmap;)V", &bitmap)?;
        call!(
            env,
            canvas,
            "drawText",
            "(Ljava/lang/String;FFLandroid/graphics/Paint;)V",
            &text,
            0.0_f32,
            baseline,
            &paint
        )?;
        Ok(Lettering { size: size.as_uvec2(), rgba: pixels(env, &bitmap, size, rgb)? })
    })
}

fn paint<'a>(env: &mut Env<'a>, em: f32, [red, green, blue]: [u8; 3]) -> Result<JObject<'a>> {
    // Paint.ANTI_ALIAS_FLAG and Typeface.BOLD
    const SMOOTH: i32 = 1;
    const BOLD: i32 = 1;

    let paint = new!(env, "android/graphics/Paint", "(I)V", SMOOTH)?;
    let font = call_static!(
        env,
        "android/graphics/Typeface",
        "defaultFromStyle",
        "(I)Landroid/graphics/Typeface;",
        BOLD
    )?;
    call!(
        env,
        paint,
        "setTypeface",
        "(Landroid/graphics/Typeface;)Landroid/graphics/Typeface;",
        &font.l()?
    )?;
    call!(env, paint, "setTextSize", "(F)V", em)?;
    call!(env, paint, "setColor", "(I)V", i32::from_be_bytes([u8::MAX, red, green, blue]))?;
    Ok(paint)
}

fn bitmap<'a>(env: &mut Env<'a>, size: IVec2) -> Result<JObject<'a>> {
    let format = env.new_string("ARGB_8888")?;
    let format = call_static!(
        env,
        "android/graphics/Bitmap$Config",
        "valueOf",
        "(Ljava/lang/String;)Landroid/graphics/Bitmap$Config;",
        &format
    )?;
    call_static!(
        env,
        "android/graphics/Bitmap",
        "createBitmap",
        "(IILandroid/graphics/Bitmap$Config;)Landroid/graphics/Bitmap;",
        size.x,
        size.y,
        &format.l()?
    )?
    .l()
}

/// Clear pixels take the letters' colour. Android's are black, which would darken a scaled edge.
fn pixels(env: &mut Env, bitmap: &JObject, size: IVec2, rgb: [u8; 3]) -> Result<Vec<u8>> {
    let mut pixels = vec![0; size.element_product() as usize];
    let array = env.new_int_array(pixels.len())?;
    call!(env, bitmap, "getPixels", "([IIIIIII)V", &array, 0, size.x, 0, 0, size.x, size.y)?;
    array.get_region(env, 0, &mut pixels)?;
    let rgba = |pixel: i32| match pixel.to_be_bytes() {
        [0, ..] => [rgb[0], rgb[1], rgb[2], 0],
        [alpha, red, green, blue] => [red, green, blue, alpha],
    };
    Ok(pixels.into_iter().flat_map(rgba).collect())
}
