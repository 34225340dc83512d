//! A description of a piece of interface. Screens are plain functions that return one.

use bevy::app::Inherited;
use bevy::prelude::*;

use super::Appear;

#[must_use]
pub struct Widget {
    node: Node,
    parts: Vec<Box<dyn FnOnce(&mut EntityCommands)>>,
    appear: Option<Appear>,
    children: Vec<Widget>,
}

impl Default for Widget {
    fn default() -> Self {
        let node = Node { flex_shrink: 0.0, ..default() };
        Self { node, parts: Vec::new(), appear: None, children: Vec::new() }
    }
}

pub fn row(gap: f32) -> Widget {
    Widget::default().style(|node| {
        node.align_items = AlignItems::Center;
        node.justify_content = JustifyContent::Center;
        (node.row_gap, node.column_gap) = (px(gap), px(gap));
    })
}

pub fn column(gap: f32) -> Widget {
    row(gap).style(|node| node.flex_direction = FlexDirection::Column)
}

impl Widget {
    pub fn with(mut self, child: Widget) -> Self {
        self.children.push(child);
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn insert(mut self, bundle: impl Bundle) -> Self {
        self.parts.push(Box::new(|entity| _ = entity.insert(bundle)));
        self
    }

    /// One that is not the game's own art, and goes with the widget.
    pub(super) fn image(mut self, image: Image) -> Self {
        let show = |mut entity: EntityWorldMut| {
            let image = entity.resource_mut::<Assets<Image>>().add(image);
            entity.insert(ImageNode::new(image));
        };
        self.parts.push(Box::new(|entity| _ = entity.queue(show)));
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.height(height).style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    /// It grows past this if its content needs more.
    pub(crate) fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// It keeps its width when a row is short of room.
    pub(crate) fn rigid(self) -> Self {
        self.style(|node| node.min_width = px(0))
    }

    pub fn wide(self) -> Self {
        self.style(|node| node.width = percent(100))
    }

    /// Takes an equal share of the room that is left.
    pub fn grow(self) -> Self {
        self.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    pub fn pad(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    /// Puts the first child at the start and the last at the end.
    pub fn spread(self) -> Self {
        self.style(|node| node.justify_content = JustifyContent::SpaceBetween)
    }

    /// Lines the children up at the left.
    pub fn flush_left(self) -> Self {
        self.style(|node| match node.flex_direction {
            FlexDirection::Column => node.align_items = AlignItems::FlexStart,
            _ => node.justify_content = JustifyContent::FlexStart,
        })
    }

    /// Leaves the flow for a fixed place in its parent.
    pub fn at(self, left: Val, top: Val) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (left, top);
        })
    }

    pub fn fill(self, colour: Color, radius: f32) -> Self {
        self.insert(BackgroundColor(colour))
            .style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn appear(self, appear: Appear) -> Self {
        Self { appear: Some(appear), ..self }
    }

    /// Whatever has no width of its own gives way to its parent, and labels inside it shrink.
    fn confined(self, parent: &Node) -> Self {
        self.style(|node| match parent.flex_direction {
            _ if node.width != Val::Auto || node.position_type == PositionType::Absolute => {}
            FlexDirection::Column if node.max_width == Val::Auto => node.max_width = percent(100),
            FlexDirection::Column => {}
            _ if node.min_width == Val::Auto && node.flex_shrink == 0.0 => {
                (node.flex_shrink, node.min_width) = (1.0, px(0))
            }
            _ => {}
        })
    }

    /// `entering` is false when what is on screen already is only being brought up to date.
    pub fn spawn(self, commands: &mut Commands, entering: bool) -> Entity {
        self.spawn_aged(commands, if entering { 0.0 } else { f32::INFINITY })
    }

    /// Takes up each entrance where it would be, had the widget come `age` seconds ago.
    pub(crate) fn spawn_aged(self, commands: &mut Commands, age: f32) -> Entity {
        self.spawn_with((), commands, age)
    }

    /// Parents come first. Each set of components that an entity passes through costs memory for
    /// good, and adopting children afterwards would double the sets. Widgets' small components are
    /// stored sparsely for the same reason, and what Bevy would add one at a time is there already.
    fn spawn_with(self, parent: impl Bundle, commands: &mut Commands, age: f32) -> Entity {
        let children: Vec<_> =
            self.children.into_iter().map(|it| it.confined(&self.node)).collect();
        let camera = Inherited(ComputedUiTargetCamera::default());
        let target = Inherited(ComputedUiRenderTargetInfo::default());
        let mut entity = commands.spawn((self.node, parent, camera, target));
        self.parts.into_iter().for_each(|part| part(&mut entity));
        if let Some(appear) = self.appear.and_then(|appear| appear.aged(age)) {
            entity.insert(appear);
        }
        let id = entity.id();
        children.into_iter().for_each(|child| _ = child.spawn_with(ChildOf(id), commands, age));
        id
    }
}
