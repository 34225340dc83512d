//! Where the page enters the game, and where its workers do.

use lianliankan_rules::SearchRequest;
use wasm_bindgen::prelude::*;

use super::painter::PaintJob;
use super::postcard::PostcardJob;
use crate::game::Launch;
use crate::jobs::Job;
use crate::platform::{run_job, show_panics};
use crate::state::{DealJob, ReviewJob};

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
        SearchRequest::NAME => run_job::<SearchRequest>(job),
        PaintJob::NAME => run_job::<PaintJob>(job),
        PostcardJob::NAME => run_job::<PostcardJob>(job),
        DealJob::NAME => run_job::<DealJob>(job),
        ReviewJob::NAME => run_job::<ReviewJob>(job),
        _ => panic!("no worker runs a job called {kind}"),
    }
}
