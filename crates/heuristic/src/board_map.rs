//! Distances on a board, whatever its shape.

use std::collections::VecDeque;

use core_board::{Cell, Geometry, Wide};

/// The distance between cells that no path joins.
pub(crate) const FAR: u8 = u8::MAX;

pub(crate) struct BoardMap {
    extent: usize,
    /// By cell: those one step away, in any heading.
    pub adjacent: Vec<Wide>,
    /// By pair of cells: the steps in any heading, plus the steps from edge to edge. So a straight step is 2, and a
    /// diagonal one 3.
    distances: Vec<u8>,
    /// The longest distance short of [`FAR`].
    pub diameter: f32,
    /// By cell: from 0 for the most remote to 1 for the most central.
    pub centrality: Vec<f32>,
}

/// The steps from the nearest of `sources` to each cell.
pub(crate) fn steps_from(sources: impl IntoIterator<Item = Cell>, next: &[Vec<Cell>]) -> Vec<u8> {
    let (mut steps, mut queue) = (vec![FAR; next.len()], VecDeque::from_iter(sources));
    queue.iter().for_each(|cell| steps[cell.index()] = 0);
    while let Some(cell) = queue.pop_front() {
        for &other in &next[cell.index()] {
            if steps[other.index()] == FAR {
                steps[other.index()] = (steps[cell.index()] + 1).min(FAR - 1);
                queue.push_back(other);
            }
        }
    }
    steps
}

impl BoardMap {
    pub fn new(geometry: &Geometry) -> BoardMap {
        let (extent, cells) = (geometry.extent(), *geometry.cells());
        let lists = |next: &dyn Fn(Cell) -> Vec<Cell>| -> Vec<_> {
            Cell::first_n(extent)
                .map(|cell| if cells.contains(cell) { next(cell) } else { Vec::new() })
                .collect()
        };
        let around =
            lists(&|cell| geometry.headings().filter_map(|way| geometry.ray(cell, way).next()).collect());
        let touching = lists(&|cell| geometry.neighbours(cell).collect());
        let row = |cell| {
            let pairs = steps_from([cell], &around).into_iter().zip(steps_from([cell], &touching));
            pairs.map(|(any, edge)| any.saturating_add(if edge == FAR { any } else { edge }))
        };
        let distances: Vec<_> = Cell::first_n(extent).flat_map(row).collect();
        let diameter = distances.iter().filter(|&&it| it != FAR).max().map_or(1, |&it| it.max(1));
        let remoteness = |cell: Cell| -> f32 {
            let row = &distances[cell.index() * extent..];
            cells.into_iter().map(|other| f32::from(row[other.index()].min(diameter))).sum()
        };
        let linked = || cells.into_iter().filter(|cell| !around[cell.index()].is_empty()).map(remoteness);
        let (least, most) = (linked().fold(f32::MAX, f32::min), linked().fold(0.0, f32::max));
        let centrality =
            |cell| if most > least { ((most - remoteness(cell)) / (most - least)).max(0.0) } else { 0.0 };
        BoardMap {
            extent,
            adjacent: around.iter().map(|cells| cells.iter().copied().collect()).collect(),
            centrality: Cell::first_n(extent).map(centrality).collect(),
            diameter: diameter.into(),
            distances,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn distance(&self, from: Cell, to: Cell) -> u8 {
        self.distances[from.index() * self.extent + to.index()]
    }

    /// From 0 for the longest distance to 1 for none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn closeness(&self, from: Cell, to: Cell) -> f32 {
        (1.0 - f32::from(self.distance(from, to)) / self.diameter).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use core_board::GridSize;

    use super::*;

    #[test]
    fn distances_go_round_a_hole() {
        let mut grid = Geometry::with_grid(GridSize { files: 3, ranks: 3 }, false);
        let [a1, a2, b2, c2] = ["a1", "a2", "b2", "c2"].map(|name| grid.named(name).unwrap());
        let whole = BoardMap::new(&grid);
        assert_eq!([a2, b2].map(|to| whole.distance(a1, to)), [2, 3]);
        assert_eq!([a1, b2].map(|cell| whole.centrality[cell.index()]), [0.0, 1.0]);
        grid.cut_holes(Wide::only(b2));
        assert_eq!((whole.distance(a2, c2), BoardMap::new(&grid).distance(a2, c2)), (4, 6));
    }
}
