//! The game with its real renderer and painter, drawing into an image.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use bevy::app::PluginsState;
use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::winit::WinitPlugin;
use lianliankan::game::{Launch, add_game};
use lianliankan::shell;
use tempfile::TempDir;

use super::Rig;

pub struct Photo {
    pub size: UVec2,
    pub rgb: Vec<u8>,
}

impl Photo {
    pub fn read(path: &Path) -> Self {
        let mut png =
            png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut rgb = vec![0; png.output_buffer_size().unwrap()];
        let frame = png.next_frame(&mut rgb).unwrap();
        Self { size: UVec2::new(frame.width, frame.height), rgb }
    }

    pub fn write(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = BufWriter::new(File::create(path.with_extension("png")).unwrap());
        let mut encoder = png::Encoder::new(file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.rgb).unwrap();
    }
}

impl Rig {
    pub fn filmed() -> Self {
        let (mut app, folder) = (App::new(), TempDir::new().unwrap());
        let quiet = LogPlugin { level: Level::WARN, ..default() };
        app.add_plugins(shell::engine(default()).disable::<WinitPlugin>().set(quiet));
        add_game(&mut app, Launch { data_dir: Some(folder.path().into()), ..default() });
        app.add_plugins(shell::painter::plugin);
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        Self::around(app, folder)
    }

    /// `size` is in points.
    pub fn frame_at(&mut self, size: UVec2, density: f32) {
        self.resize(size, density);
        let pixels = self.window().physical_size();
        let image =
            Image::new_target_texture(pixels.x, pixels.y, TextureFormat::Rgba8UnormSrgb, None);
        let handle = self.app.world_mut().add_asset(image);
        let camera = self.all::<Camera>()[0].0.id();
        let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor: density });
        self.app.world_mut().entity_mut(camera).insert(target);
        // Shaders are compiled as they are first needed.
        self.roll(true);
        (0..4).for_each(|_| self.frame());
        self.roll(false);
    }

    /// Only the frames that are kept are drawn, since the GPU may be a slow software one.
    fn roll(&mut self, drawing: bool) {
        let camera = self.all::<Camera>()[0].0.id();
        self.app.world_mut().get_mut::<Camera>(camera).unwrap().is_active = drawing;
    }

    /// What is on screen now. No time passes in the game.
    pub fn photograph(&mut self) -> Photo {
        self.catch_up();
        self.roll(true);
        self.frame_after(Duration::ZERO);
        let target = self.all::<RenderTarget>()[0].1.clone();
        let (outbox, inbox) = mpsc::channel();
        self.app.world_mut().spawn(Screenshot(target)).observe(
            move |shot: On<ScreenshotCaptured>| {
                outbox.send(shot.image.clone()).unwrap();
            },
        );
        let image = loop {
            self.frame_after(Duration::ZERO);
            if let Ok(image) = inbox.try_recv() {
                break image;
            }
        };
        self.roll(false);
        let rgb =
            image.data.iter().flat_map(|it| it.chunks(4)).flat_map(|it| [it[0], it[1], it[2]]);
        Photo { size: image.size(), rgb: rgb.collect() }
    }
}
