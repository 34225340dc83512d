//! Small work at a steady beat, which takes no frame.

use std::time::Duration;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(work: JsValue, milliseconds: f64) -> i32;
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(timer: i32);
}

/// It stops when it is dropped.
pub(crate) struct Ticker(i32);

impl Ticker {
    pub(crate) fn every(period: Duration, work: impl Fn() + Send + 'static) -> Self {
        let work = Closure::<dyn Fn()>::new(work).into_js_value();
        Self(set_interval(work, period.as_secs_f64() * 1000.0))
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        clear_interval(self.0);
    }
}
