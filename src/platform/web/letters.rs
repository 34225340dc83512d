//! A nickname, in the browser's own field and fonts.

use bevy::math::UVec2;
use wasm_bindgen::prelude::*;

use crate::platform::{Inbox, Lettering, Question};

#[wasm_bindgen(raw_module = "./letters.js")]
extern "C" {
    #[wasm_bindgen(js_name = ask)]
    fn ask_for_line(title: &str, answer: &str);

    type Coverage;
    #[wasm_bindgen(js_name = paintLine)]
    fn paint_line(text: &str, em: f32) -> Option<Coverage>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Coverage) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Coverage) -> u32;
    #[wasm_bindgen(method, getter)]
    fn alphas(this: &Coverage) -> Vec<u8>;
}

pub(in crate::platform) fn ask(_: Inbox, question: Question) {
    ask_for_line(question.title, &question.answer);
}

pub(in crate::platform) fn letter(text: &str, em: f32, rgb: [u8; 3]) -> Option<Lettering> {
    let (line, [red, green, blue]) = (paint_line(text, em)?, rgb);
    let rgba = line.alphas().into_iter().flat_map(|alpha| [red, green, blue, alpha]).collect();
    Some(Lettering { size: UVec2::new(line.width(), line.height()), rgba })
}
