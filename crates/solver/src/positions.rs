//! Packed positions, numbered in the order in which they were found. They are compared whole, not by a hash.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub(crate) struct Positions {
    bytes: Vec<u8>,
    /// Where each position ends in `bytes`.
    ends: Vec<usize>,
    numbers: HashTable<u32>,
}

fn slice<'a>(bytes: &'a [u8], ends: &[usize], number: u32) -> &'a [u8] {
    let number = number as usize;
    &bytes[number.checked_sub(1).map_or(0, |before| ends[before])..ends[number]]
}

impl Positions {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, number: u32) -> &[u8] {
        slice(&self.bytes, &self.ends, number)
    }

    pub fn find(&self, packed: &[u8]) -> Option<u32> {
        self.numbers.find(FxBuildHasher.hash_one(packed), |&number| self.get(number) == packed).copied()
    }

    /// Adds a position that [`Self::find`] does not know.
    pub fn add(&mut self, packed: &[u8]) -> u32 {
        let Positions { bytes, ends, numbers } = self;
        let number = ends.len() as u32;
        bytes.extend_from_slice(packed);
        ends.push(bytes.len());
        let hash = |&number: &u32| FxBuildHasher.hash_one(slice(bytes, ends, number));
        numbers.insert_unique(hash(&number), number, hash);
        number
    }

    pub fn memory(&self) -> usize {
        self.bytes.len() + size_of_val(&self.ends[..]) + self.numbers.allocation_size()
    }
}
