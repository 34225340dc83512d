//! Where the page enters the game, and where its workers do.

use lianliankan_rules::Question;
use wasm_bindgen::prelude::*;

use super::painter::PaintJob;
use crate::game::Launch;
use crate::jobs::Job;
use crate::platform::{run_job, show_panics};
use crate::state::LevelJob;

#[wasm_bindgen(start)]
fn instantiated() {
    show_panics();
}

/// Returns at once. The browser runs the frames.
#[wasm_bindgen]
pub fn start() {
    super::run(Launch::default());
}

#[wasm_bindgen]
pub fn work(kind: &str, job: JsValue) -> JsValue {
    match kind {
        Question::NAME => run_job::<Question>(job),
        PaintJob::NAME => run_job::<PaintJob>(job),
        LevelJob::NAME => run_job::<LevelJob>(job),
        _ => panic!("no worker runs a job called {kind}"),
    }
}
