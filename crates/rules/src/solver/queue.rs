use std::collections::VecDeque;

const NONE: u32 = u32::MAX;

/// Gives out the item of the highest rank, and on a tie the newest.
///
/// Ranks lie close together, so each has a stack. Unlike a heap, that touches little memory.
#[derive(Default)]
pub(super) struct Queue<T> {
    lowest: i32,
    /// The top item of each rank from the lowest up.
    tops: VecDeque<u32>,
    /// The stacks from this one up are empty.
    end: usize,
    /// Each with the one under it.
    items: Vec<(T, u32)>,
}

impl<T: Copy> Queue<T> {
    pub fn push(&mut self, rank: i32, item: T) {
        if self.tops.is_empty() {
            self.lowest = rank;
        }
        while rank < self.lowest {
            self.tops.push_front(NONE);
            (self.lowest, self.end) = (self.lowest - 1, self.end + 1);
        }
        let stack = (rank - self.lowest) as usize;
        if stack >= self.tops.len() {
            self.tops.resize(stack + 1, NONE);
        }
        self.end = self.end.max(stack + 1);
        let under = std::mem::replace(&mut self.tops[stack], self.items.len() as u32);
        self.items.push((item, under));
    }

    pub fn pop(&mut self) -> Option<(i32, T)> {
        let stack = self.tops.range(..self.end).rposition(|&top| top != NONE);
        self.end = stack.map_or(0, |stack| stack + 1);
        let top = &mut self.tops[stack?];
        let (item, under) = self.items[*top as usize];
        *top = under;
        Some((self.lowest + stack? as i32, item))
    }

    pub fn bytes(&self) -> usize {
        self.tops.capacity() * size_of::<u32>() + self.items.capacity() * size_of::<(T, u32)>()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BinaryHeap;

    use super::Queue;
    use crate::dice::Dice;

    #[test]
    fn it_agrees_with_a_heap() {
        let (mut queue, mut heap, mut dice) = (Queue::default(), BinaryHeap::new(), Dice::new(0));
        for item in 0..5000 {
            if dice.below(2) == 0 {
                assert_eq!(queue.pop(), heap.pop());
            } else {
                let rank = dice.below(40) as i32 - 20;
                queue.push(rank, item);
                heap.push((rank, item));
            }
        }
    }
}
