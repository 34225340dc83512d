//! What the tree remembers.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hasher},
};

use super::{
    position::{Move, Shelf},
    queue::Queue,
};

/// A move from an expanded position, which is known by its place in its layer.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub parent: u32,
    pub pair: Move,
}

type Fingerprints = HashSet<u128, BuildHasherDefault<Fingerprint>>;

/// The expanded positions of one depth, and the moves from them.
#[derive(Default)]
pub(super) struct Layer {
    /// From the layer before.
    pub reached_by: Vec<Step>,
    /// Empty in most layers, whose positions are played again from an earlier one.
    pub shelf: Shelf,
    pub branches: Queue<Step>,
    /// The fingerprints of the positions that its moves lead to.
    pub seen: Fingerprints,
    /// The traces of those, where positions have them.
    pub traced: Fingerprints,
    /// What all of those had allocated when last measured.
    pub bytes: usize,
}

impl Layer {
    /// Measures again, and returns the bytes gained.
    pub fn measure_growth(&mut self) -> usize {
        // A hash table has a control byte for each slot, and keeps one slot in eight free.
        let slots = (self.seen.capacity() + self.traced.capacity()) * 8 / 7;
        let bytes = slots * (size_of::<u128>() + 1)
            + self.reached_by.capacity() * size_of::<Step>()
            + self.shelf.bytes()
            + self.branches.bytes();
        bytes - std::mem::replace(&mut self.bytes, bytes)
    }
}

/// A fingerprint is a hash already, so any eight of its bytes will do.
#[derive(Default)]
pub(super) struct Fingerprint(u64);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
