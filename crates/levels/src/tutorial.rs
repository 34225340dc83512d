use lianliankan_rules::Cell;

use crate::Topic;

/// What a level shows before its first move. Unlike a [`Lesson`](crate::Lesson), it covers them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tutorial {
    /// What it is about.
    pub idea: Idea,
    /// The pair to demonstrate. It is the first move of the level's proof, so it is safe.
    pub pair: Option<[Cell; 2]>,
}

/// Something that a player has to learn: a [`Topic`], or an obstacle that came after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// See [`Topic::Join`].
    Join,
    /// See [`Topic::Turns`].
    Turns,
    /// See [`Topic::Outside`].
    Outside,
    /// See [`Topic::Hint`].
    Hint,
    /// See [`Topic::Shuffle`].
    Shuffle,
    /// See [`Topic::Stones`].
    Stones,
    /// See [`Topic::Shift`].
    Shift,
    /// A frozen tile thaws when its neighbour is cleared. The pair thaws some.
    Ice,
    /// Clearing the key opens the gates. The pair is the key.
    Gates,
}

impl Idea {
    /// Whether its tutorial demonstrates a pair.
    pub const fn shows_a_pair(self) -> bool {
        !matches!(self, Self::Hint | Self::Shuffle)
    }
}

impl From<Topic> for Idea {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Join => Self::Join,
            Topic::Turns => Self::Turns,
            Topic::Outside => Self::Outside,
            Topic::Hint => Self::Hint,
            Topic::Shuffle => Self::Shuffle,
            Topic::Stones => Self::Stones,
            Topic::Shift => Self::Shift,
        }
    }
}
