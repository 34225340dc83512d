use lianliankan_rules::Cell;

/// What a level shows before its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What it is about.
    pub topic: Topic,
    /// The pair to demonstrate. It is the first move of the level's proof, so it is safe.
    pub pair: Option<[Cell; 2]>,
}

/// Something that a new player has to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    /// Equal tiles join. The pair is in a straight line.
    Join,
    /// A path may turn twice. The pair's does, inside the grid.
    Turns,
    /// A path may go round the outside, as the pair's does.
    Outside,
    /// The hint clears a pair.
    Hint,
    /// A dead board shuffles itself. The obvious moves lead to one.
    Shuffle,
    /// Stones block paths. The pair's bends round one.
    Stones,
    /// The level's shift is new. The pair sets tiles sliding.
    Shift,
    /// A frozen tile thaws when its neighbour is cleared. The pair thaws some.
    Ice,
    /// Clearing the key opens the gates. The pair is the key.
    Gates,
}

impl Topic {
    /// In the order in which the Journey first teaches them.
    pub const ALL: [Self; 9] = [
        Self::Join,
        Self::Turns,
        Self::Outside,
        Self::Hint,
        Self::Shuffle,
        Self::Stones,
        Self::Shift,
        Self::Ice,
        Self::Gates,
    ];

    /// The name used in level files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Join => "join",
            Self::Turns => "turns",
            Self::Outside => "outside",
            Self::Hint => "hint",
            Self::Shuffle => "shuffle",
            Self::Stones => "stones",
            Self::Shift => "shift",
            Self::Ice => "ice",
            Self::Gates => "gates",
        }
    }

    /// Whether its lesson demonstrates a pair.
    pub const fn shows_a_pair(self) -> bool {
        !matches!(self, Self::Hint | Self::Shuffle)
    }
}
