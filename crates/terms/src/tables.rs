//! The sets and tables that terms refer to. Each is kept once.

use std::cell::RefCell;
use std::hash::Hash;
use std::rc::Rc;

use bumpalo::Bump;
use bytecode::Rays;
use core_board::{Cell, Geometry, Heading, Id, Value, WIDE, Wide};
use rustc_hash::{FxHashMap, FxHashSet};

/// A set of cells that is known before play.
pub type Mask = Wide<Value>;

/// A reference to the one copy of a value, which is compared by its address.
#[derive(Debug)]
pub struct Interned<'a, T: ?Sized>(pub &'a T);

impl<T: ?Sized> Clone for Interned<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Interned<'_, T> {}

impl<T: ?Sized> Eq for Interned<'_, T> {}

impl<T: ?Sized> PartialEq for Interned<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T: ?Sized> Hash for Interned<'_, T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::from_ref(self.0).addr().hash(state);
    }
}

impl<T: ?Sized> std::ops::Deref for Interned<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

/// A set of cells for each cell: a relation.
pub type Rows<'a> = Interned<'a, [Mask]>;

/// Some headings, each as the bit of its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Headings {
    pub bits: u32,
    pub crosses_holes: bool,
}

impl Headings {
    pub fn of(headings: impl Iterator<Item = Heading>) -> Self {
        Headings { bits: headings.fold(0, |all, heading| all | 1 << heading.index()), crosses_holes: false }
    }

    pub fn each(self) -> impl Iterator<Item = Heading> {
        (0..Heading::LIMIT).filter(move |index| self.bits >> index & 1 == 1).map(Heading::new)
    }

    pub fn opposite(self) -> Self {
        Headings { crosses_holes: self.crosses_holes, ..Headings::of(self.each().map(Heading::opposite)) }
    }
}

pub struct Tables<'a> {
    geometry: &'a Geometry,
    arena: &'a Bump,
    masks: RefCell<FxHashSet<&'a [Mask]>>,
    lookups: RefCell<FxHashSet<&'a [Value]>>,
    inverses: RefCell<FxHashMap<Rows<'a>, Rows<'a>>>,
    offsets: RefCell<FxHashMap<Vec<(i32, i32)>, Rows<'a>>>,
    rays: RefCell<FxHashMap<Headings, Rc<Rays<WIDE>>>>,
}

impl<'a> Tables<'a> {
    pub fn new(geometry: &'a Geometry, arena: &'a Bump) -> Self {
        let (masks, lookups, inverses, offsets, rays) = Default::default();
        Tables { geometry, arena, masks, lookups, inverses, offsets, rays }
    }

    fn intern<T: Copy + Eq + Hash>(&self, known: &RefCell<FxHashSet<&'a [T]>>, items: &[T]) -> &'a [T] {
        let found = known.borrow().get(items).copied();
        found.unwrap_or_else(|| {
            let kept = &*self.arena.alloc_slice_copy(items);
            known.borrow_mut().insert(kept);
            kept
        })
    }

    pub fn cells(&self) -> Mask {
        self.geometry.cells().cast()
    }

    pub fn mask(&self, mask: Mask) -> Interned<'a, Mask> {
        Interned(&self.intern(&self.masks, &[mask])[0])
    }

    /// See [`bytecode::look_up`] for the first and the last entry.
    pub fn lookup(&self, values: impl Iterator<Item = Value>) -> Interned<'a, [Value]> {
        Interned(self.intern(&self.lookups, &values.collect::<Vec<_>>()))
    }

    pub fn rows(&self, rows: impl Iterator<Item = Mask>) -> Rows<'a> {
        Interned(self.intern(&self.masks, &rows.collect::<Vec<_>>()))
    }

    /// The relation with a row for each cell but the holes.
    pub fn relation(&self, mut row: impl FnMut(Cell) -> Mask) -> Rows<'a> {
        let cells = Cell::first_n(self.geometry.extent());
        self.rows(
            cells.map(|cell| if self.geometry.cells().contains(cell) { row(cell) } else { Mask::EMPTY }),
        )
    }

    /// The cells whose rows are not empty.
    pub fn domain(&self, rows: Rows) -> Mask {
        (0..).zip(rows.0).filter(|(_, row)| !row.is_empty()).map(|(cell, _)| cell).collect()
    }

    pub fn inverse(&self, rows: Rows<'a>) -> Rows<'a> {
        *self.inverses.borrow_mut().entry(rows).or_insert_with(|| {
            let mut columns = vec![Mask::EMPTY; self.geometry.extent()];
            (0..)
                .zip(rows.0)
                .for_each(|(from, row)| row.into_iter().for_each(|to| columns[to as usize].insert(from)));
            self.rows(columns.into_iter())
        })
    }

    /// The relation that goes by any of some changes of file and rank.
    pub fn offsets(&self, offsets: Vec<(i32, i32)>) -> Rows<'a> {
        *self.offsets.borrow_mut().entry(offsets).or_insert_with_key(|offsets| {
            self.relation(|cell| {
                offsets.iter().filter_map(|&by| self.geometry.offset(cell, by)).map(Id::value).collect()
            })
        })
    }

    /// The relation that goes exactly so many cells in any of some headings.
    pub fn steps(&self, headings: Headings, length: i32) -> Rows<'a> {
        let headings = headings.each().filter(|_| (1..=Cell::LIMIT as i32).contains(&length));
        if self.geometry.lines().is_empty() {
            return self
                .offsets(headings.map(Heading::delta).map(|(a, b)| (a * length, b * length)).collect());
        }
        let headings: Vec<_> = headings.collect();
        self.relation(|cell| {
            headings.iter().filter_map(|&way| self.geometry.along(cell, way, length)).map(Id::value).collect()
        })
    }

    pub fn rays(&self, headings: Headings) -> Rc<Rays<WIDE>> {
        let new = || Rc::new(Rays::new(self.geometry, headings.each(), headings.crosses_holes));
        self.rays.borrow_mut().entry(headings).or_insert_with(new).clone()
    }
}
