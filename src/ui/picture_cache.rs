//! Pictures are painted at the size they are shown at, off the frame. An entity names what it
//! wants with [`Art`], and its sprite or image node gets the picture when it is ready.

use bevy::asset::RenderAssetUsages;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use lianliankan_art::Picture;
use wgpu::{Extent3d, TextureDimension, TextureFormat};

use super::Viewport;
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::platform::TEXTURE_SIDE;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PictureCache>().add_systems(Update, show_pictures.in_set(Phase::Paint));
}

/// Pictures that nothing shows are kept for next time, up to this share of the window's pixels.
const SPARE_SHARE: f32 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaintRequest {
    pub picture: Picture,
    pub size: UVec2,
}

#[derive(Component)]
pub struct Art {
    wanted: PaintRequest,
    shown: Option<PaintRequest>,
}

impl Art {
    pub fn new(picture: impl Into<Picture>, pixels: Vec2) -> Self {
        let size = pixels.round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(TEXTURE_SIDE));
        Self { wanted: PaintRequest { picture: picture.into(), size }, shown: None }
    }

    /// A sprite that shows `picture` at its painted size.
    pub fn sprite(picture: impl Into<Picture>, pixels: Vec2, tint: Color) -> (Self, Sprite) {
        let (image, custom_size) = (TRANSPARENT_IMAGE_HANDLE, Some(pixels));
        (Self::new(picture, pixels), Sprite { image, color: tint, custom_size, ..default() })
    }

    /// Until the new size is painted, the old one is stretched.
    pub fn change(this: &mut Mut<Self>, picture: impl Into<Picture>, pixels: Vec2) {
        let Self { wanted, .. } = Self::new(picture, pixels);
        if this.wanted != wanted {
            this.wanted = wanted;
        }
    }

    pub fn picture(&self) -> Picture {
        self.wanted.picture
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
    }
}

#[derive(Resource, Default)]
pub struct PictureCache {
    painted: HashMap<PaintRequest, Handle<Image>>,
    requests: Vec<PaintRequest>,
    /// What was painted for a window of another size, and goes as soon as nothing shows it.
    outgrown: HashSet<PaintRequest>,
}

impl PictureCache {
    /// What is wanted and not yet painted, smallest first.
    pub fn requests(&self) -> &[PaintRequest] {
        &self.requests
    }

    pub fn keep(&mut self, request: PaintRequest, rgba: Vec<u8>, images: &mut Assets<Image>) {
        self.painted.insert(request, images.add(image(request.size, rgba)));
    }

    fn discard_spares(&mut self, wanted: &HashSet<PaintRequest>, window: Vec2) {
        for request in self.outgrown.extract_if(|request| !wanted.contains(request)) {
            self.painted.remove(&request);
        }
        let mut spares: Vec<PaintRequest> =
            self.painted.keys().filter(|request| !wanted.contains(*request)).copied().collect();
        spares.sort_by_key(|request| request.size.element_product());
        let mut pixels = 0;
        for request in spares {
            pixels += request.size.element_product();
            if pixels as f32 > SPARE_SHARE * window.element_product() {
                self.painted.remove(&request);
            }
        }
    }
}

pub(super) fn image(size: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, ..default() };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, rgba, format, usage)
}

fn show_pictures(
    mut cache: ResMut<PictureCache>,
    mut frames: Query<(&mut Art, Option<&mut Sprite>, Option<&mut ImageNode>)>,
    mut removed: RemovedComponents<Art>,
    mut pacer: ResMut<FramePacer>,
    viewport: Res<Viewport>,
) {
    if viewport.is_changed() {
        cache.outgrown = cache.painted.keys().chain(&cache.requests).copied().collect();
    }
    // A backdrop goes only once the next has faded in, well after that one arrived.
    let may_have_spares = removed.read().count() > 0 || cache.is_changed();
    if !may_have_spares && !frames.iter_mut().any(|(art, ..)| art.is_changed()) {
        return;
    }
    let mut missing = HashSet::new();
    for (mut art, sprite, node) in &mut frames {
        let wanted = art.wanted;
        let (image, shown) = match cache.painted.get(&wanted) {
            _ if art.shown == Some(wanted) => continue,
            Some(image) => (image.clone(), Some(wanted)),
            None => {
                missing.insert(wanted);
                if art.shown.is_some_and(|shown| shown.picture == wanted.picture) {
                    continue;
                }
                (TRANSPARENT_IMAGE_HANDLE, None)
            }
        };
        // What waits for a picture, such as a fade, has had its turn in this frame.
        if art.shown.is_none() && shown.is_some() {
            pacer.need(Tempo::Moving);
        }
        art.shown = shown;
        match (sprite, node) {
            (Some(mut sprite), _) => sprite.image = image,
            (_, Some(mut node)) => node.image = image,
            // Art with nothing to show it only keeps a picture at hand.
            _ => {}
        }
    }
    cache.requests = missing.into_iter().collect();
    cache.requests.sort_by_key(|request| request.size.element_product());
    if may_have_spares {
        let in_use = frames.iter().flat_map(|(art, ..)| [Some(art.wanted), art.shown]);
        cache.discard_spares(&in_use.flatten().collect(), viewport.size);
    }
}
