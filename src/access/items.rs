//! All that is on screen, in the order in which it is read.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::NodeId;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lianliankan_rules::{Board, Cell, Tile, TileId};

use crate::board::{Layout, Layouts};
use crate::hud::{Hud, Notice, Returned};
use crate::state::{GameState, Intent, Screen, Table};
use crate::text::Phrase;
use crate::ui::{ButtonAction, Explanation, Foremost, Heading, IdleButton, Spoken, Switch};

/// A place on a screen. It outlasts the widget there, which is built anew at each change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Button(Cow<'static, str>),
    Cell(Cell),
    /// Text, counted from the start of the screen.
    Line(usize),
    /// A button that only screen readers have.
    SameFace,
}

pub(super) struct Item {
    pub spot: Spot,
    /// In physical pixels.
    pub area: Rect,
    /// What picking it does.
    pub intent: Option<Intent>,
    pub widget: Option<Entity>,
    pub tile: Option<Tile>,
    /// A notice that has not been heard yet.
    pub is_notice: bool,
    pub scrolls: bool,
}

impl Item {
    pub(super) fn new(spot: Spot, area: Rect) -> Self {
        let (intent, widget, tile, is_notice, scrolls) = default();
        Self { spot, area, intent, widget, tile, is_notice, scrolls }
    }
}

#[derive(QueryData)]
pub(super) struct Part {
    pub node: &'static Node,
    computed: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    action: Option<&'static ButtonAction>,
    idle: Option<&'static IdleButton>,
    pub children: Option<&'static Children>,
    pub text: Option<&'static Text>,
    pub spoken: Option<&'static Spoken>,
    pub switch: Option<&'static Switch>,
    pub explanation: Option<&'static Explanation>,
    pub heading: Option<&'static Heading>,
    scrolls: Has<CalculatedClip>,
    pub is_foremost: Has<Foremost>,
}

#[derive(SystemParam)]
pub(super) struct Sight<'w, 's> {
    roots: Query<'w, 's, (Entity, &'static GlobalZIndex, Has<Hud>, Has<Notice>), Without<ChildOf>>,
    returned: Query<'w, 's, (), With<Returned>>,
    parts: Query<'w, 's, Part>,
    layouts: Res<'w, Layouts>,
    pub state: Res<'w, GameState>,
}

impl Sight<'_, '_> {
    /// The board, unless a dialog lies over it.
    pub(super) fn board(&self) -> Option<&Board> {
        let screen = self.state.top_screen();
        let uncovered =
            screen.is_board() || screen.is_after_game() || matches!(screen, Screen::Coach(_));
        Some(self.table().filter(|_| uncovered)?.board)
    }

    pub(super) fn table(&self) -> Option<Table<'_>> {
        self.state.table(self.state.keys_side())
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layouts[self.state.keys_side()]
    }

    pub(super) fn selected(&self) -> Option<TileId> {
        self.table()?.selected
    }

    pub(super) fn takes_taps(&self) -> bool {
        self.state.takes_taps(self.state.keys_side())
    }

    /// What stands in a cell and is not a tile.
    pub(super) fn fixture(&self, cell: Cell) -> Option<Phrase> {
        let board = self.board()?;
        let stone = board.stones().find(|it| *it == cell).map(|_| Phrase::SpokenStone);
        stone.or(board.gates().find(|it| *it == cell).map(|_| Phrase::SpokenGate))
    }

    pub(super) fn part(&self, widget: Option<Entity>) -> Option<PartItem<'_, '_>> {
        self.parts.get(widget?).ok().filter(|part| part.node.display != Display::None)
    }

    /// The widgets, and then every cell, row by row as they are drawn.
    pub(super) fn items(&self) -> Vec<Item> {
        let board = self.board();
        let mut roots: Vec<_> =
            self.roots.iter().filter(|(_, _, is_hud, _)| !is_hud || board.is_some()).collect();
        roots.sort_by_key(|(_, layer, ..)| layer.0);
        let mut items = Vec::new();
        for (root, .., is_notice) in roots {
            self.gather(root, is_notice && !self.returned.contains(root), &mut items);
        }
        // The keys leave the other player's hint alone.
        items.retain(|item| item.intent != Some(Intent::Hint(self.state.keys_side().other())));
        items.extend(board.map(|board| self.cells(board)).unwrap_or_default());
        items
    }

    fn gather(&self, widget: Entity, is_notice: bool, items: &mut Vec<Item>) {
        let Some(part) = self.part(Some(widget)) else { return };
        let spot = match part.action.map(|it| &it.name).or(part.idle.map(|it| &it.0)) {
            Some(name) => Spot::Button(name.clone()),
            None if part.text.is_some() || part.spoken.is_some() => Spot::Line(items.len()),
            None => {
                let children = part.children.into_iter().flatten();
                return children.for_each(|child| self.gather(*child, is_notice, items));
            }
        };
        // Its size at rest, which it does not have while it pops up.
        let area = Rect::from_center_size(part.place.translation, part.computed.size);
        let intent = part.action.map(|action| action.intent.clone());
        let (widget, scrolls) = (Some(widget), part.scrolls);
        items.push(Item { intent, widget, is_notice, scrolls, ..Item::new(spot, area) });
    }

    fn cells(&self, board: &Board) -> Vec<Item> {
        let (width, height) = (board.width() as i8, board.height() as i8);
        let mut cells: Vec<_> =
            (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y))).collect();
        cells.sort_by_key(|cell| self.row_and_column(*cell));
        let item = |cell| {
            let tile = board.tile_at(cell);
            let area = Rect::from_center_size(self.layout().centre(cell), self.layout().tile);
            let intent = tile
                .filter(|_| self.takes_taps())
                .map(|tile| Intent::Tap(self.state.keys_side(), tile.id));
            Item { intent, tile, ..Item::new(Spot::Cell(cell), area) }
        };
        cells.into_iter().map(item).collect()
    }

    /// As the board is drawn, from 1.
    pub(super) fn row_and_column(&self, cell: Cell) -> [u32; 2] {
        let place = (self.layout().centre(cell) - self.layout().grid.min) / self.layout().pitch;
        [place.y as u32 + 1, place.x as u32 + 1]
    }

    /// A reader may act on a tree that is out of date. So a tile keeps its name in the tree
    /// wherever it slides, and no button has the name of one on another screen.
    pub(super) fn id(&self, item: &Item) -> NodeId {
        let mut hasher = DefaultHasher::new();
        match item.tile {
            Some(tile) => tile.id.hash(&mut hasher),
            None => (self.state.top_screen().name(), &item.spot).hash(&mut hasher),
        }
        NodeId(hasher.finish())
    }
}
