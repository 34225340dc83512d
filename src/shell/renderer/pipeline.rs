//! Turns quads into pixels.

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::{AssetId, Assets, ColorToComponents, Image, Rect, UVec2, Vec2, default};
use wgpu::util::{DeviceExt, TextureDataOrder};
use wgpu::*;

use super::quads::{Quad, Scene};
use crate::platform::Gpu;

/// As `corner` in the shader takes it.
type Vertex = [f32; 14];
const ATTRIBUTES: [VertexAttribute; 4] =
    vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4];
/// Two triangles.
const CORNERS: [[f32; 2]; 6] = [[0., 0.], [1., 0.], [0., 1.], [0., 1.], [1., 0.], [1., 1.]];

pub struct Renderer {
    pub gpu: Gpu,
    layout: BindGroupLayout,
    sampler: Sampler,
    pipelines: HashMap<TextureFormat, RenderPipeline>,
    /// Each image that has been drawn, and its size.
    textures: HashMap<AssetId<Image>, (BindGroup, Vec2)>,
    vertices: Option<Buffer>,
}

impl Renderer {
    pub(super) fn new(gpu: Gpu) -> Self {
        let texture = BindingType::Texture {
            sample_type: default(),
            view_dimension: default(),
            multisampled: false,
        };
        let entries = [(0, texture), (1, BindingType::Sampler(SamplerBindingType::Filtering))];
        let entries = entries.map(|(binding, ty)| BindGroupLayoutEntry {
            binding,
            visibility: ShaderStages::FRAGMENT,
            ty,
            count: None,
        });
        let layout = BindGroupLayoutDescriptor { label: None, entries: &entries };
        let (mag_filter, min_filter) = (FilterMode::Linear, FilterMode::Linear);
        let sampler = SamplerDescriptor { mag_filter, min_filter, ..default() };
        Self {
            layout: gpu.device.create_bind_group_layout(&layout),
            sampler: gpu.device.create_sampler(&sampler),
            gpu,
            pipelines: default(),
            textures: default(),
            vertices: None,
        }
    }

    /// It has changed, or is gone.
    pub(super) fn forget(&mut self, image: AssetId<Image>) {
        self.textures.remove(&image);
    }

    pub fn draw(&mut self, scene: &mut Scene, target: &Texture) {
        let window = UVec2::new(target.width(), target.height()).as_vec2();
        let mut quads = scene.quads();
        quads.retain(|quad| self.upload(quad.image, &mut scene.images).is_some());
        let vertices = Vec::from_iter(
            quads.iter().flat_map(|quad| corners(quad, self.textures[&quad.image].1, window)),
        );
        let (vertices, format) = (self.write(bytemuck::cast_slice(&vertices)), target.format());
        let Gpu { device, queue, .. } = &self.gpu;
        let [r, g, b, a] = scene.ground.to_linear().to_f32_array().map(f64::from);

        let mut encoder = device.create_command_encoder(&default());
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(RenderPassColorAttachment {
                view: &target.create_view(&default()),
                depth_slice: None,
                resolve_target: None,
                ops: Operations { load: LoadOp::Clear(Color { r, g, b, a }), ..default() },
            })],
            ..default()
        });
        let build = || pipeline(device, &self.layout, format);
        pass.set_pipeline(self.pipelines.entry(format).or_insert_with(build));
        pass.set_vertex_buffer(0, vertices.slice(..));
        let (mut next, all) = (0, Rect::from_corners(Vec2::ZERO, window));
        for batch in quads.chunk_by(|a, b| (a.image, a.clip) == (b.image, b.clip)) {
            let first = next;
            next += (batch.len() * CORNERS.len()) as u32;
            let seen = batch[0].clip.map_or(all, |clip| clip.intersect(all)).as_urect();
            if !seen.is_empty() {
                pass.set_scissor_rect(seen.min.x, seen.min.y, seen.width(), seen.height());
                pass.set_bind_group(0, &self.textures[&batch[0].image].0, &[]);
                pass.draw(first..next, 0..1);
            }
        }
        drop(pass);
        queue.submit([encoder.finish()]);
    }

    fn upload(&mut self, id: AssetId<Image>, images: &mut Assets<Image>) -> Option<()> {
        if self.textures.contains_key(&id) {
            return Some(());
        }
        let (Gpu { device, queue, .. }, image) = (&self.gpu, images.get_mut_untracked(id)?);
        let (about, pixels) = (&image.texture_descriptor, image.data.as_ref()?);
        let texture =
            device.create_texture_with_data(queue, about, TextureDataOrder::LayerMajor, pixels);
        let view = texture.create_view(&default());
        let entries = [
            (0, BindingResource::TextureView(&view)),
            (1, BindingResource::Sampler(&self.sampler)),
        ];
        let group = device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries.map(|(binding, resource)| BindGroupEntry { binding, resource }),
        });
        self.textures.insert(id, (group, image.size_f32()));
        // Only an atlas of letters is written to again.
        image.data.take_if(|_| image.asset_usage == RenderAssetUsages::RENDER_WORLD);
        Some(())
    }

    fn write(&mut self, bytes: &[u8]) -> Buffer {
        let needed = (bytes.len() + size_of::<Vertex>()) as u64;
        let buffer = self.vertices.take().filter(|it| it.size() >= needed).unwrap_or_else(|| {
            self.gpu.device.create_buffer(&BufferDescriptor {
                label: None,
                size: needed.next_power_of_two(),
                usage: BufferUsages::VERTEX | BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        self.gpu.queue.write_buffer(&buffer, 0, bytes);
        self.vertices.insert(buffer).clone()
    }
}

fn corners(quad: &Quad, image: Vec2, window: Vec2) -> [Vertex; 6] {
    let part = quad.part.unwrap_or(Rect { min: Vec2::ZERO, max: image });
    let ([r, g, b, a], half) = (quad.colour.to_linear().to_f32_array(), quad.size / 2.0);
    CORNERS.map(Vec2::from).map(|corner| {
        let from_centre = corner * quad.size - half;
        let Vec2 { x, y } = quad.place.transform_point2(from_centre) / window * 2.0 - 1.0;
        let [u, v] = ((part.min + corner * part.size()) / image).into();
        let [across, down] = from_centre.into();
        [x, -y, u, v, across, down, r, g, b, a, half.x, half.y, quad.radius, quad.rim]
    })
}

fn pipeline(device: &Device, textures: &BindGroupLayout, format: TextureFormat) -> RenderPipeline {
    let module = &device.create_shader_module(include_wgsl!("quad.wgsl"));
    let layout = PipelineLayoutDescriptor { bind_group_layouts: &[Some(textures)], ..default() };
    let buffers = &[VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: VertexStepMode::Vertex,
        attributes: &ATTRIBUTES,
    }];
    let target = ColorTargetState { blend: Some(BlendState::ALPHA_BLENDING), ..format.into() };
    device.create_render_pipeline(&RenderPipelineDescriptor {
        label: None,
        layout: Some(&device.create_pipeline_layout(&layout)),
        vertex: VertexState { module, entry_point: None, compilation_options: default(), buffers },
        fragment: Some(FragmentState {
            module,
            entry_point: Some(if format.is_srgb() {
                "to_srgb_surface"
            } else {
                "to_plain_surface"
            }),
            compilation_options: default(),
            targets: &[Some(target)],
        }),
        primitive: default(),
        depth_stencil: None,
        // Multisampling aborts some phones' drivers, and every edge is smooth already.
        multisample: default(),
        multiview_mask: None,
        cache: None,
    })
}
