use std::collections::HashMap;

use crate::{Cell, Colour, Heading, Wide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridSize {
    pub files: i32,
    pub ranks: i32,
}

/// A row of numbered cells.
#[derive(Clone, Debug)]
pub struct Track {
    pub name: String,
    /// The colour whose own track it is.
    pub colour: Option<Colour>,
    pub is_loop: bool,
    /// In their order. There is at least one.
    pub cells: Vec<Cell>,
}

/// The cells of a board: a grid's squares first, rank by rank from `a1`, and then each track's.
#[derive(Clone, Debug, Default)]
pub struct Geometry {
    grid: Option<GridSize>,
    tracks: Vec<Track>,
    names: Vec<String>,
    by_name: HashMap<String, Cell>,
    cells: Wide,
}

impl Geometry {
    /// The caller keeps the files within `a` to `z`, and all cells within [`Wide::CAPACITY`].
    pub fn with_grid(size: GridSize) -> Self {
        let mut geometry = Geometry { grid: Some(size), ..Self::default() };
        for rank in 1..=size.ranks {
            for file in ('a'..='z').take(size.files as usize) {
                geometry.add_cell(format!("{file}{rank}"));
            }
        }
        geometry
    }

    /// Fails with the first of `names` that a cell already has.
    pub fn add_track(
        &mut self,
        name: &str,
        colour: Option<Colour>,
        is_loop: bool,
        names: Vec<String>,
    ) -> Result<(), String> {
        let first = self.names.len();
        for name in names {
            if self.by_name.contains_key(&name) {
                return Err(name);
            }
            self.add_cell(name);
        }
        let cells = (first..self.names.len()).map(Cell::new).collect();
        self.tracks.push(Track { name: name.into(), colour, is_loop, cells });
        Ok(())
    }

    fn add_cell(&mut self, name: String) {
        let cell = Cell::new(self.names.len());
        self.cells.toggle(cell);
        self.by_name.insert(name.clone(), cell);
        self.names.push(name);
    }

    pub fn cut_holes(&mut self, holes: Wide) {
        self.cells = self.cells - holes;
    }

    pub fn grid(&self) -> Option<GridSize> {
        self.grid
    }

    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    /// Every cell that a piece can stand on.
    pub fn cells(&self) -> &Wide {
        &self.cells
    }

    /// One more than the highest cell, holes included.
    pub fn extent(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, cell: Cell) -> &str {
        &self.names[cell.index()]
    }

    pub fn named(&self, name: &str) -> Option<Cell> {
        self.by_name.get(name).copied().filter(|&cell| self.cells.contains(cell))
    }

    /// A square's file and rank, each from 1.
    #[inline]
    pub fn coordinates(&self, cell: Cell) -> Option<(i32, i32)> {
        let GridSize { files, ranks } = self.grid?;
        let index = cell.index() as i32;
        (index < files * ranks).then(|| (index % files + 1, index / files + 1))
    }

    /// The square at a file and rank, unless that is off the board or in a hole.
    #[inline]
    pub fn square(&self, file: i32, rank: i32) -> Option<Cell> {
        let GridSize { files, ranks } = self.grid?;
        if !(1..=files).contains(&file) || !(1..=ranks).contains(&rank) {
            return None;
        }
        Some(Cell::new(((rank - 1) * files + file - 1) as usize)).filter(|&cell| self.cells.contains(cell))
    }

    #[inline]
    pub fn offset(&self, cell: Cell, (files, ranks): (i32, i32)) -> Option<Cell> {
        let (file, rank) = self.coordinates(cell)?;
        self.square(file.saturating_add(files), rank.saturating_add(ranks))
    }

    /// The squares from beside `cell` to the edge or the first hole.
    pub fn ray(&self, cell: Cell, heading: Heading) -> impl Iterator<Item = Cell> + '_ {
        let (start, (files, ranks)) = (self.coordinates(cell), heading.delta());
        (1..).map_while(move |n| {
            start.and_then(|(file, rank)| self.square(file + n * files, rank + n * ranks))
        })
    }

    /// The squares strictly between two on one straight line.
    pub fn between(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let heading = Heading::all().find(|&heading| self.ray(from, heading).any(|cell| cell == to))?;
        Some(self.ray(from, heading).take_while(|&cell| cell != to).collect())
    }

    /// A square's column and row as one who faces `facing` counts them, from the near left.
    pub fn seen_facing(&self, cell: Cell, facing: Heading) -> Option<(i32, i32)> {
        let (GridSize { files, ranks }, (file, rank)) = (self.grid?, self.coordinates(cell)?);
        Some(match facing {
            Heading::DOWN => (files + 1 - file, ranks + 1 - rank),
            Heading::RIGHT => (ranks + 1 - rank, file),
            Heading::LEFT => (rank, files + 1 - file),
            _ => (file, rank),
        })
    }

    /// As on a chessboard, `a1` is dark.
    pub fn is_dark(&self, cell: Cell) -> bool {
        self.coordinates(cell).is_some_and(|(file, rank)| (file + rank) % 2 == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ray_stops_at_a_hole() {
        let mut grid = Geometry::with_grid(GridSize { files: 5, ranks: 2 });
        grid.cut_holes(Wide::only(grid.square(4, 1).unwrap()));
        let ray: Vec<_> = grid.ray(Cell::new(0), Heading::RIGHT).map(|cell| grid.name(cell)).collect();
        assert_eq!(ray, ["b1", "c1"]);
        assert_eq!(grid.named("d1"), None);
    }

    #[test]
    fn each_side_counts_from_its_near_left() {
        let grid = Geometry::with_grid(GridSize { files: 4, ranks: 3 });
        let seen = [Heading::UP, Heading::RIGHT, Heading::DOWN, Heading::LEFT]
            .map(|way| grid.seen_facing(Cell::new(0), way));
        assert_eq!(seen, [Some((1, 1)), Some((3, 1)), Some((4, 3)), Some((1, 4))]);
    }
}
