//! The game with its real renderer and painter, drawing into an image.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan::game::{Launch, add_game};
use lianliankan::platform::Gpu;
use lianliankan::shell::painter;
use lianliankan::shell::renderer::{self, Renderer, Scene};
use tempfile::TempDir;
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::Rig;
use super::headless::engine_with_no_painter;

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
        let (mut app, folder) = (engine_with_no_painter(), TempDir::new().unwrap());
        add_game(&mut app, Launch { data_dir: Some(folder.path().into()), ..default() });
        app.add_plugins((painter::plugin, renderer::plugin(renderer::open())));
        Self::around(app, folder)
    }

    /// What is on screen now. No time passes in the game.
    pub fn photograph(&mut self) -> Photo {
        self.catch_up();
        self.frame_after(Duration::ZERO);
        self.app.world_mut().run_system_cached(develop).unwrap()
    }
}

fn develop(window: Single<&Window>, mut renderer: NonSendMut<Renderer>, mut scene: Scene) -> Photo {
    let (Gpu { device, queue, .. }, size) = (renderer.gpu.clone(), window.physical_size());
    let film = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, ..default() },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: TextureFormat::Rgba8UnormSrgb,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
        view_formats: &[],
    });
    renderer.draw(&mut scene, &film);

    let row = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = &device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (row * size.y).into(),
        usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row), ..default() };
    let mut encoder = device.create_command_encoder(&default());
    let print = wgpu::TexelCopyBufferInfo { buffer, layout };
    encoder.copy_texture_to_buffer(film.as_image_copy(), print, film.size());
    queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    let bytes = buffer.get_mapped_range(..);
    let pixels = bytes.chunks(row as usize).flat_map(|row| row.chunks(4).take(size.x as usize));
    Photo { size, rgb: pixels.flat_map(|it| [it[0], it[1], it[2]]).collect() }
}
