mod directions;
mod lines;

use std::collections::HashMap;

pub use lines::LineError;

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

/// The cells of a board and the links between them. A grid's squares come first, rank by rank from `a1`, and then
/// each track's cells.
#[derive(Clone, Debug, Default)]
pub struct Geometry {
    grid: Option<GridSize>,
    tracks: Vec<Track>,
    names: Vec<String>,
    by_name: HashMap<String, Cell>,
    cells: Wide,
    is_hexagonal: bool,
    /// By facing: where its first row of hexagons lies.
    least_depths: [i32; 6],
    lines: lines::Lines,
}

impl Geometry {
    /// The caller keeps the files within `a` to `z`, and all cells within [`Wide::CAPACITY`].
    pub fn with_grid(size: GridSize, is_hexagonal: bool) -> Self {
        let mut geometry = Geometry { grid: Some(size), is_hexagonal, ..Self::default() };
        for rank in 1..=size.ranks {
            for file in ('a'..='z').take(size.files as usize) {
                geometry.add_cell(format!("{file}{rank}"));
            }
        }
        geometry.cut_holes(Wide::EMPTY);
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
        let squares = || self.cells.into_iter().filter_map(|cell| self.coordinates(cell));
        self.least_depths =
            std::array::from_fn(|way| squares().map(|at| directions::depth(at, way)).min().unwrap_or(0));
    }

    /// Whether the grid's cells are hexagons. Each rank then lies half a cell to the right of the one below.
    pub fn is_hexagonal(&self) -> bool {
        self.is_hexagonal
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

    fn grid_headings(&self) -> impl Iterator<Item = Heading> + use<> {
        let is_hexagonal = self.is_hexagonal;
        Heading::all().filter(move |heading| !is_hexagonal || Heading::HEXAGONAL.contains(heading))
    }

    /// Every heading in which some cell may have a neighbour.
    pub fn headings(&self) -> impl Iterator<Item = Heading> + use<> {
        self.grid_headings().chain((8..self.lines.headings).map(Heading::new))
    }

    /// The cell so many steps on. Unlike a ray, this gets past a hole in a grid.
    pub fn along(&self, cell: Cell, heading: Heading, steps: i32) -> Option<Cell> {
        let (files, ranks) = heading.delta();
        match self.lines.next.is_empty() {
            true => self.offset(cell, (files * steps, ranks * steps)),
            false => self.ray(cell, heading).nth(usize::try_from(steps - 1).ok()?),
        }
    }

    /// The cells from beside `cell` to the edge, the first hole or the end of the line; once round a closed line.
    pub fn ray(&self, cell: Cell, heading: Heading) -> impl Iterator<Item = Cell> + '_ {
        let step = move |from: &Cell| match self.lines.next.get(from.index()) {
            Some(next) => next[heading.index()].filter(|&next| next != cell),
            None => self.offset(*from, heading.delta()),
        };
        std::iter::successors(step(&cell), step)
    }

    /// The cells that touch one.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let lined = self.lines.next.get(cell.index());
        let on_grid =
            lined.is_none().then(|| self.edges().filter_map(move |way| self.offset(cell, way.delta())));
        lined
            .into_iter()
            .flatten()
            .flatten()
            .copied()
            .filter(move |&it| it != cell)
            .chain(on_grid.into_iter().flatten())
    }

    /// The headings in which a piece touches others of its group: all but the diagonals of a plain grid.
    pub fn edges(&self) -> impl Iterator<Item = Heading> + use<> {
        let is_plain = !self.is_hexagonal && self.lines.next.is_empty();
        self.headings().filter(move |heading| !is_plain || heading.index() % 2 == 0)
    }

    /// For each ray from one cell that reaches the other, the cells strictly between them.
    pub fn between(&self, from: Cell, to: Cell) -> impl Iterator<Item = Vec<Cell>> + '_ {
        let reaching = self.headings().filter(move |&way| self.ray(from, way).any(|cell| cell == to));
        reaching.map(move |way| self.ray(from, way).take_while(|&cell| cell != to).collect())
    }

    /// The cells from one to the other, both included: along a track that has both, or else straight.
    pub fn range(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if !self.tracks.iter().any(|track| track.cells.contains(&from) && track.cells.contains(&to)) {
            return Some([vec![from], self.between(from, to).next()?, vec![to]].concat());
        }
        let cells = (from.min(to).index()..=from.max(to).index()).map(Cell::new);
        Some(if from <= to { cells.collect() } else { cells.rev().collect() })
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
        let mut grid = Geometry::with_grid(GridSize { files: 5, ranks: 2 }, false);
        grid.cut_holes(Wide::only(grid.square(4, 1).unwrap()));
        let ray: Vec<_> = grid.ray(Cell::new(0), Heading::RIGHT).map(|cell| grid.name(cell)).collect();
        assert_eq!(ray, ["b1", "c1"]);
        assert_eq!(grid.named("d1"), None);
    }
}
