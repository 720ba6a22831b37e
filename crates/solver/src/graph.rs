//! Positions as numbers, and the actions between them.

use crate::Value;
use crate::sides::Side;

/// Who decides what follows a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Side(Side),
    /// Its children are in the order of the outcomes of the dice.
    Dice,
    /// A leaf, whose value is known.
    Nobody,
}

/// A list of numbers for each position.
pub(crate) struct Lists {
    /// Where each list begins in `members`, and where the last one ends.
    starts: Vec<usize>,
    members: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        Lists { starts: vec![0], members: Vec::new() }
    }
}

impl Lists {
    /// Adds to the list that is open.
    pub fn push(&mut self, member: u32) {
        self.members.push(member);
    }

    pub fn close_list(&mut self) {
        self.starts.push(self.members.len());
    }

    pub fn of(&self, position: usize) -> &[u32] {
        &self.members[self.starts[position]..self.starts[position + 1]]
    }

    pub fn total(&self) -> usize {
        self.members.len()
    }

    /// For each position, those whose lists hold it, as often as they do.
    pub fn reversed(&self) -> Lists {
        let mut starts = vec![0; self.starts.len()];
        self.members.iter().for_each(|&member| starts[member as usize] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        // Each list is filled from its end, which leaves `starts` at its beginning.
        let mut members = vec![0; self.members.len()];
        for position in (0..self.starts.len() - 1).rev() {
            for &member in self.of(position) {
                starts[member as usize] -= 1;
                members[starts[member as usize]] = position as u32;
            }
        }
        Lists { starts, members }
    }
}

#[derive(Default)]
pub(crate) struct Graph {
    pub movers: Vec<Mover>,
    pub children: Lists,
    pub leaves: Vec<(u32, Value)>,
}

impl Graph {
    /// The most that it and its analysis take: the actions in both directions, and some numbers for each position.
    pub fn memory(&self) -> usize {
        const BYTES_OF_POSITION: usize = 56;
        2 * size_of::<u32>() * self.children.total()
            + BYTES_OF_POSITION * self.movers.len()
            + size_of_val(&self.leaves[..])
    }
}
