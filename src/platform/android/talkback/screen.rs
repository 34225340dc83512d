//! The screen as TalkBack knows it: numbered views, the game's focus, TalkBack's own cursor, and
//! what is under the finger.

use std::mem::{replace, take};

use accesskit::{Action, ActionRequest, Node, NodeId, Point, Rect, TreeId, TreeUpdate};

/// `AccessibilityNodeProvider.HOST_VIEW_ID`.
pub const HOST: i32 = -1;

// AccessibilityNodeInfo.ACTION_{CLICK, ACCESSIBILITY_FOCUS, CLEAR_ACCESSIBILITY_FOCUS}
pub const CLICK: i32 = 16;
pub const VISIT: i32 = 64;
pub const LEAVE: i32 = 128;

/// `AccessibilityEvent`'s types.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Clicked = 1,
    Focused = 8,
    HoverEnter = 0x80,
    HoverExit = 0x100,
    Changed = 0x800,
    Visited = 0x8000,
    Left = 0x1_0000,
}

/// What the game is to be asked, and what Android is to be told of which view.
pub struct Outcome {
    pub request: Option<ActionRequest>,
    pub events: Vec<(Event, i32)>,
}

impl Outcome {
    fn of<const N: usize>(events: [(Event, Option<i32>); N]) -> Self {
        let events = events.into_iter().filter_map(|(event, view)| Some((event, view?)));
        Self { request: None, events: events.collect() }
    }

    fn asking(self, action: Action, target_node: NodeId) -> Self {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        Self { request: Some(request), ..self }
    }
}

#[derive(Clone)]
pub struct Entry {
    /// It stays the same for as long as the node is on screen.
    pub view: i32,
    id: NodeId,
    pub node: Node,
    pub area: Rect,
    pub has_focus: bool,
    pub has_cursor: bool,
}

#[derive(Default)]
pub struct Screen {
    entries: Vec<Entry>,
    newest_view: i32,
    hovered: Option<i32>,
    /// Where the cursor has been, and the game's focus has yet to follow.
    visits: Vec<NodeId>,
}

impl Screen {
    pub fn views(&self) -> Vec<i32> {
        self.entries.iter().map(|entry| entry.view).collect()
    }

    pub fn entry(&self, view: i32) -> Option<Entry> {
        self.entries.iter().find(|entry| entry.view == view).cloned()
    }

    pub fn focused(&self, kind: i32) -> Option<Entry> {
        // AccessibilityNodeInfo.FOCUS_INPUT
        const INPUT: i32 = 1;
        self.entries
            .iter()
            .find(|it| if kind == INPUT { it.has_focus } else { it.has_cursor })
            .cloned()
    }

    pub fn update(&mut self, tree: TreeUpdate) -> Outcome {
        let old = take(&mut self.entries);
        // The root is the host itself. A node with no place is an announcement, which is spoken.
        for (id, node) in tree.nodes.into_iter().skip(1) {
            let Some(area) = node.bounds() else { continue };
            let known = old.iter().find(|entry| entry.id == id);
            self.newest_view += i32::from(known.is_none());
            let view = known.map_or(self.newest_view, |entry| entry.view);
            let has_cursor = known.is_some_and(|entry| entry.has_cursor);
            self.entries.push(Entry {
                view,
                id,
                node,
                area,
                has_focus: id == tree.focus,
                has_cursor,
            });
        }
        // TalkBack follows the focus. Told of one that only followed it, it would be pulled back
        // from where the finger has gone since.
        let followed = self.visits.iter().position(|id| *id == tree.focus);
        self.visits.drain(..followed.map_or(0, |index| index + 1));
        let stayed = old.iter().any(|entry| entry.has_focus && entry.id == tree.focus);
        let led_to = self.entries.iter().find(|it| it.has_focus && !stayed && followed.is_none());
        Outcome::of([(Event::Changed, Some(HOST)), (Event::Focused, led_to.map(|it| it.view))])
    }

    /// `None` if the view has gone, or does not do that.
    pub fn act(&mut self, view: i32, action: i32) -> Option<Outcome> {
        let entry = self.entry(view)?;
        match action {
            CLICK if entry.node.supports_action(Action::Click) => {
                Some(Outcome::of([(Event::Clicked, Some(view))]).asking(Action::Click, entry.id))
            }
            VISIT if !entry.has_cursor => {
                if !entry.has_focus || !self.visits.is_empty() {
                    self.visits.push(entry.id);
                }
                // The game's ring then shows where the cursor is.
                Some(self.move_cursor(Some(view)).asking(Action::Focus, entry.id))
            }
            LEAVE if entry.has_cursor => Some(self.move_cursor(None)),
            _ => None,
        }
    }

    fn move_cursor(&mut self, to: Option<i32>) -> Outcome {
        let from = self.entries.iter().find(|entry| entry.has_cursor).map(|entry| entry.view);
        self.entries.iter_mut().for_each(|entry| entry.has_cursor = Some(entry.view) == to);
        Outcome::of([(Event::Left, from), (Event::Visited, to)])
    }

    /// `None` when the finger lifts.
    pub fn hover(&mut self, finger: Option<Point>) -> Outcome {
        let under = self.entries.iter().filter(|it| finger.is_some_and(|at| it.area.contains(at)));
        // Where things overlap, a dialog's button comes before the idle tiles behind it.
        let to = under.min_by_key(|it| (it.node.is_disabled(), it.area.area() as u64));
        let to = to.map(|entry| entry.view);
        match replace(&mut self.hovered, to) {
            from if from == to => Outcome::of([]),
            from => Outcome::of([(Event::HoverEnter, to), (Event::HoverExit, from)]),
        }
    }
}
