//! The candidates for a choice, and drawing one of them.

use core_board::{Bits, Value};

/// The actions of one table from one source.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MoveSet<const W: usize> {
    pub members: Bits<W>,
    /// The members that have not passed the table's check yet.
    pub doubted: Bits<W>,
    /// The table and the source. They are written and read as one word, since half a word would stall the processor.
    key: u32,
}

/// One of the legal choices of a [`crate::Machine`], or of the one that it follows. It fits in a register.
#[derive(Clone, Copy, Debug)]
pub struct Pick(u64);

impl Pick {
    /// The table of a choice that the evaluator has listed. Its index is the member.
    pub(crate) const LISTED: usize = u16::MAX as usize;

    pub(crate) fn listed(index: usize) -> Pick {
        Pick((index as u64) << 32 | Pick::LISTED as u64)
    }

    /// The table, the source and the member.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn parts(self) -> (usize, Value, Value) {
        (usize::from(self.0 as u16), ((self.0 >> 16) as i16).into(), (self.0 >> 32) as Value)
    }
}

impl<const W: usize> MoveSet<W> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pick(&self, member: Value) -> Pick {
        Pick(u64::from(member as u32) << 32 | u64::from(self.key))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn table(&self) -> usize {
        self.pick(0).parts().0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn source(&self) -> Value {
        self.pick(0).parts().1
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MoveList<const W: usize> {
    /// Only the first `len` count. The next is written before it is known to have members, to spare a branch.
    sets: Vec<MoveSet<W>>,
    len: usize,
    /// The members of all sets.
    pub total: usize,
    /// Those of them that are doubted.
    pub doubted: usize,
    /// Whether any member was doubted, may be repeated, or has been taken out.
    pub is_edited: bool,
    /// Pairs of sets that may have actions with the same text.
    pub repeats: Vec<[usize; 2]>,
}

impl<const W: usize> MoveList<W> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn clear(&mut self) {
        (self.len, self.total, self.doubted, self.is_edited) = (0, 0, 0, false);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.sets.clear();
        self.sets.extend_from_slice(other.sets());
        (self.len, self.total, self.doubted, self.is_edited) =
            (other.len, other.total, other.doubted, other.is_edited);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn sets(&self) -> &[MoveSet<W>] {
        &self.sets[..self.len]
    }

    /// Adds a set for each source, unless it has no members. `set` gives its table and its members.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn extend(&mut self, sources: Bits<W>, set: impl Fn(Value) -> (u16, Bits<W>)) {
        if self.len + sources.len() > self.sets.len() {
            self.grow(sources.len());
        }
        let (sets, mut len, mut total) = (&mut self.sets[..], self.len, self.total);
        for source in sources {
            let (table, members) = set(source);
            sets[len] =
                MoveSet { members, doubted: Bits::EMPTY, key: (source as u32) << 16 | u32::from(table) };
            (len, total) = (len + usize::from(!members.is_empty()), total + members.len());
        }
        (self.len, self.total) = (len, total);
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, by: usize) {
        self.sets.resize(2 * self.sets.len() + by, MoveSet::default());
    }

    /// Whether table `first` or a later one has added a set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn has_from(&self, first: u16) -> bool {
        self.sets().last().is_some_and(|set| set.table() >= usize::from(first))
    }

    /// Notes each set that a table has just added, and each earlier one that has some of the same members.
    #[inline(never)]
    pub fn note_repeats(&mut self, table: u16, is_move: bool) {
        let sets = &self.sets[..self.len];
        for (later, new) in
            sets.iter().enumerate().rev().take_while(|(_, set)| set.table() == usize::from(table))
        {
            for (earlier, old) in sets[..later].iter().enumerate() {
                if old.members.meets(new.members) & ((old.source() == new.source()) | !is_move) {
                    self.repeats.push([earlier, later]);
                    self.is_edited = true;
                }
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn doubt(&mut self, first: u16, origins: Bits<W>, members: Bits<W>) {
        if (origins | members).is_empty() {
            return;
        }
        for set in self.sets[..self.len].iter_mut().rev().take_while(|set| set.table() >= usize::from(first))
        {
            let new = (set.members & (members | Bits::all_if(origins.contains(set.source())))) - set.doubted;
            set.doubted |= new;
            self.doubted += new.len();
        }
        self.is_edited |= self.doubted > 0;
    }

    /// Clears the doubt on a member, and takes it out unless it stays.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn decide(&mut self, index: usize, member: Value, stays: bool) {
        let set = &mut self.sets[index];
        self.doubted -= usize::from(set.doubted.contains(member));
        set.doubted = set.doubted - Bits::only(member);
        set.members = set.members - (Bits::only(member) & Bits::all_if(!stays));
        self.total -= usize::from(!stays);
        self.is_edited = true;
    }

    /// The action with this number: the index of its set, that set, and its member.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn nth(&self, mut number: usize) -> (usize, &MoveSet<W>, Value) {
        if self.total == self.len && !self.is_edited {
            let set = &self.sets[number];
            return (number, set, set.members.lowest().unwrap_or(0));
        }
        for (index, set) in self.sets.iter().enumerate() {
            match number.checked_sub(set.members.len()) {
                Some(left) => number = left,
                None => return (index, set, set.members.select(number).unwrap_or(0)),
            }
        }
        unreachable!("the total counts the members of all sets")
    }
}
