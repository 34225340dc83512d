//! All that is on screen, as quads from back to front.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::UiStack;

/// In the window's pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Quad {
    /// Of its centre.
    pub(super) place: Affine2,
    pub(super) size: Vec2,
    pub(super) colour: Color,
    /// The default is white.
    pub(super) image: AssetId<Image>,
    /// Of the image, if not all.
    pub(super) part: Option<Rect>,
    pub(super) radius: f32,
    /// Above 0, only a rim of this width is drawn.
    pub(super) rim: f32,
    pub(super) clip: Option<Rect>,
}

/// The parts of Bevy's components that the game uses. Corners and borders are alike on all sides.
#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    pub(super) ground: Res<'w, ClearColor>,
    pub(super) images: ResMut<'w, Assets<Image>>,
    sprites: Query<'w, 's, (&'static Sprite, &'static GlobalTransform)>,
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, Look>,
}

#[derive(QueryData)]
struct Look {
    node: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    fill: &'static BackgroundColor,
    border: &'static BorderColor,
    outline: Option<&'static Outline>,
    image: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static TextColor)>,
}

impl Scene<'_, '_> {
    pub(super) fn quads(&self) -> Vec<Quad> {
        let mut sprites = Vec::from_iter(self.sprites);
        sprites.sort_by(|(_, a), (_, b)| a.translation().z.total_cmp(&b.translation().z));
        let mut quads = Vec::from_iter(sprites.into_iter().map(|(it, place)| of_sprite(it, place)));
        for look in self.nodes.iter_many(&self.stack.uinodes).filter(|it| !it.node.is_empty()) {
            add_node(&look, &mut quads);
        }
        quads.retain(|it| it.colour.alpha() > 0.0 && it.image != TRANSPARENT_IMAGE_HANDLE.id());
        quads
    }
}

fn of_sprite(sprite: &Sprite, place: &GlobalTransform) -> Quad {
    let [x, y, _, at] = place.affine().to_cols_array_2d().map(|[x, y, _]| Vec2::new(x, -y));
    Quad {
        // Screens count downwards and Bevy's world upwards.
        place: Affine2::from_cols(x, -y, at),
        size: sprite.custom_size.unwrap_or_default(),
        colour: sprite.color,
        image: sprite.image.id(),
        ..default()
    }
}

fn add_node(look: &LookItem, quads: &mut Vec<Quad>) {
    let node = look.node;
    let whole = Quad {
        place: look.place.into(),
        size: node.size,
        colour: look.fill.0,
        radius: node.border_radius.top_left,
        clip: look.clip.map(|it| it.clip),
        ..default()
    };
    let border = Quad { colour: look.border.top, rim: node.border.min_inset.y, ..whole };
    let outline = look.outline.map(|it| Quad {
        colour: it.color,
        size: node.outlined_node_size(),
        radius: node.outline_radius().top_left,
        rim: node.outline_width,
        ..whole
    });
    quads.push(whole);
    quads.extend([border].into_iter().chain(outline).filter(|it| it.rim > 0.0));
    quads.extend(look.image.map(|it| Quad { colour: it.color, image: it.image.id(), ..whole }));

    let Some((text, &TextColor(colour))) = look.text else { return };
    quads.extend(text.glyphs.iter().map(|glyph| Quad {
        place: whole.place * Affine2::from_translation(node.content_box().min + glyph.position),
        size: glyph.atlas_info.rect.size(),
        colour,
        image: glyph.atlas_info.texture,
        part: Some(glyph.atlas_info.rect),
        radius: 0.0,
        ..whole
    }));
}
