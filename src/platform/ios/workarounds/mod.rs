//! Ways round other people's bugs. Each file links to the report, and can go once that is fixed.
//! Two more lie where they must: the wait in `src/shell/frames.rs`, and a line in `ios/project.yml`.

pub mod background_gpu;
pub mod launch_options;
mod run_loop;
pub mod scene;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(scene::adopt_view);
    run_loop::keep_turning();
}
