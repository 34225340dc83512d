//! The window's shape. The world is measured in its physical pixels, from the top left, so that
//! pictures painted at their exact size land on whole pixels.

use bevy::camera::RenderTargetInfo;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::PrimaryWindow;

use crate::phase::Phase;
use crate::platform::SafeArea;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, measure_window.before(Phase::Input));
}

/// Every screen is designed for this many interface units.
const DESIGN: Vec2 = Vec2::new(360.0, 568.0);
/// Down to this many points, screens scroll and buttons keep their size. Below it, all shrinks.
const SMALLEST: Vec2 = Vec2::new(320.0, 240.0);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// Pixels to a point.
    pub density: f32,
    /// Pixels to an interface unit, which is a point on a small phone.
    pub unit: f32,
}

impl Viewport {
    pub fn new(size: Vec2, density: f32, insets: SafeArea) -> Self {
        let min = (Vec2::new(insets.left, insets.top) * density).ceil();
        let max = (size - Vec2::new(insets.right, insets.bottom) * density).floor();
        let safe = Rect { min, max: max.max(min + 1.0) };
        // In steps, because each size of text takes an atlas. The margin absorbs rounding.
        let room =
            |of: Vec2| ((safe.size() / density / of).min_element() * 16.0 + 0.1).floor() / 16.0;
        let scale = room(DESIGN).max(room(SMALLEST).min(1.0));
        Self { size, safe, density, unit: density * scale.clamp(0.25, 1.25) }
    }

    /// The safe area, in interface units.
    pub(crate) fn room(&self) -> Vec2 {
        self.safe.size() / self.unit
    }

    pub(crate) fn is_short(&self) -> bool {
        self.room().y < DESIGN.y - 48.0
    }

    /// Whether a screen does better in two columns, as on a phone that is held sideways.
    pub(crate) fn is_sideways(&self) -> bool {
        self.is_short() && self.room().x >= DESIGN.y - 24.0
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(DESIGN, 1.0, SafeArea::default())
    }
}

/// Screens count downwards and Bevy's world upwards.
pub fn to_world(pixel: Vec2, layer: f32) -> Vec3 {
    Vec3::new(pixel.x, -pixel.y, layer)
}

/// Bevy lays the interface out for a camera.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera::default(), IsDefaultUiCamera));
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: Single<&mut Camera>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
    insets: Res<SafeArea>,
) {
    let size = window.physical_size().as_vec2();
    // A minimised window keeps the layout that it had.
    let measured = match size.min_element() {
        0.0 => *viewport,
        _ => Viewport::new(size, window.scale_factor(), *insets),
    };
    // Bevy keeps an atlas for every size that text has had. All text is about to be built anew.
    if measured.unit != viewport.unit {
        atlases.clear();
    }
    if viewport.set_if_neq(measured) || viewport.is_added() {
        ui_scale.0 = measured.unit / measured.density;
        let (physical_size, scale_factor) = (measured.size.as_uvec2(), measured.density);
        camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
    }
}
