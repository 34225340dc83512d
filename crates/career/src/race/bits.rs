//! Numbers in as few bits as they need, highest bit first.

/// A count is written as itself plus this, after a zero for each bit that it has beyond the first
/// six: the exponential Golomb code of order 5.
const OFFSET: u64 = 32;
const SHORTEST: u32 = OFFSET.ilog2() + 1;

#[derive(Default)]
pub(super) struct Writer {
    pub bytes: Vec<u8>,
    written: usize,
}

impl Writer {
    pub fn bits(&mut self, value: u64, width: u32) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.written / 8 + 1, 0);
            self.bytes[self.written / 8] |= ((value >> bit & 1) as u8) << (7 - self.written % 8);
            self.written += 1;
        }
    }

    pub fn count(&mut self, count: u32) {
        let value = u64::from(count) + OFFSET;
        let width = value.ilog2() + 1;
        self.bits(0, width - SHORTEST);
        self.bits(value, width);
    }

    /// Which of `items` this one is, or `None` if it is none of them.
    pub fn pick<T: PartialEq>(&mut self, item: T, items: &[T]) -> Option<()> {
        let index = items.iter().position(|other| *other == item)?;
        self.bits(index as u64, width_for(items.len()));
        Some(())
    }
}

pub(super) struct Reader<'a> {
    pub bytes: &'a [u8],
    pub read: usize,
}

impl Reader<'_> {
    pub fn bits(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| {
            let bit = self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1;
            self.read += 1;
            Some(value << 1 | u64::from(bit))
        })
    }

    pub fn count(&mut self) -> Option<u32> {
        let zeros = (0..u32::BITS).find(|_| self.bits(1) != Some(0))?;
        let rest = zeros + SHORTEST - 1;
        ((1 << rest | self.bits(rest)?) - OFFSET).try_into().ok()
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.bits(width_for(items.len()))? as usize).copied()
    }

    /// Whether all that is left is the zeros that fill the last byte.
    pub fn is_done(&mut self) -> bool {
        let left = self.bytes.len() * 8 - self.read;
        left < 8 && self.bits(left as u32) == Some(0)
    }
}

fn width_for(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}
