//! Boards on which pieces go only along drawn lines.

use super::Geometry;
use crate::{Cell, Heading, Wide};

/// The lines of a board, and the links that they make.
#[derive(Clone, Debug, Default)]
pub(super) struct Lines {
    pub drawn: Vec<Vec<Cell>>,
    /// By cell and heading. It is empty on a board with no lines.
    pub next: Vec<[Option<Cell>; Heading::LIMIT]>,
    /// One more than the last heading in use beyond those of a grid, or 0.
    pub headings: usize,
    pub has_twin_rays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    TooShort,
    Repeats(Cell),
    /// More lines meet than there are headings for.
    Crowded,
}

impl Geometry {
    /// Links each cell of a line to the next, both ways. A closed line ends with its first cell.
    pub fn add_line(&mut self, line: Vec<Cell>) -> Result<(), LineError> {
        let is_closed = line.len() > 3 && line.first() == line.last();
        let (cells, mut seen) = (&line[usize::from(is_closed)..], Wide::EMPTY);
        if let Some(&cell) = cells.iter().find(|&&cell| (seen.contains(cell), seen.insert(cell)).0) {
            return Err(LineError::Repeats(cell));
        } else if line.len() < 2 {
            return Err(LineError::TooShort);
        }
        self.lines.next.resize(self.extent(), [None; Heading::LIMIT]);
        let next = |cell: Cell, heading: Heading| self.lines.next[cell.index()][heading.index()];
        let is_straight = |&heading: &Heading| {
            line.windows(2).all(|pair| {
                let fits = |from, to, heading| next(from, heading).is_none_or(|known| known == to);
                self.lies_ahead(pair[0], pair[1], heading)
                    && fits(pair[0], pair[1], heading)
                    && fits(pair[1], pair[0], heading.opposite())
            })
        };
        let is_free = |&heading: &Heading| {
            line.iter().all(|&cell| next(cell, heading).or(next(cell, heading.opposite())).is_none())
        };
        let heading = (self.grid_headings().find(is_straight))
            .or_else(|| (8..Heading::LIMIT).step_by(2).map(Heading::new).find(is_free))
            .ok_or(LineError::Crowded)?;
        for pair in line.windows(2) {
            self.lines.next[pair[0].index()][heading.index()] = Some(pair[1]);
            self.lines.next[pair[1].index()][heading.opposite().index()] = Some(pair[0]);
        }
        if !heading.is_on_grid() {
            self.lines.headings = self.lines.headings.max(heading.index() + 2);
        }
        self.lines.drawn.push(line);
        Ok(())
    }

    /// Cuts out the squares that no line touches. It follows the last [`Self::add_line`].
    pub fn finish_lines(&mut self) {
        let on_lines: Wide = self.lines.drawn.iter().flatten().copied().collect();
        let squares = self.cells.into_iter().filter(|&cell| self.coordinates(cell).is_some());
        self.cut_holes(squares.collect::<Wide>() - on_lines);
        self.lines.has_twin_rays = self.cells.into_iter().any(|cell| {
            let (mut seen, mut reached) = (Wide::EMPTY, self.headings().flat_map(|way| self.ray(cell, way)));
            reached.any(|other| (seen.contains(other), seen.insert(other)).0)
        });
    }

    /// The lines as they were given. With none, all neighbours on a grid are linked.
    pub fn lines(&self) -> &[Vec<Cell>] {
        &self.lines.drawn
    }

    /// Whether some cell can be reached from another in two headings, as on a closed line.
    pub fn has_twin_rays(&self) -> bool {
        self.lines.has_twin_rays
    }

    fn lies_ahead(&self, from: Cell, to: Cell, heading: Heading) -> bool {
        let Some((from, to)) = self.coordinates(from).zip(self.coordinates(to)) else { return false };
        let (files, ranks, (across, up)) = (to.0 - from.0, to.1 - from.1, heading.delta());
        let steps = files.abs().max(ranks.abs());
        (files, ranks) == (steps * across, steps * up)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GridSize;

    fn board(lines: &[&str]) -> Geometry {
        let mut board = Geometry::with_grid(GridSize { files: 5, ranks: 5 }, false);
        for line in lines {
            board.add_line(line.split(' ').map(|name| board.named(name).unwrap()).collect()).unwrap();
        }
        board.finish_lines();
        board
    }

    fn rays(board: &Geometry, from: &str) -> Vec<String> {
        let ray = |heading| board.ray(board.named(from).unwrap(), heading).map(|cell| board.name(cell));
        board.headings().map(|it| Vec::from_iter(ray(it)).join(" ")).filter(|it| !it.is_empty()).collect()
    }

    #[test]
    fn a_straight_line_skips_the_squares_that_it_does_not_name() {
        let board = board(&["a1 c1 e1", "a1 a5"]);
        assert_eq!(rays(&board, "a1"), ["a5", "c1 e1"]);
        assert_eq!((board.cells().len(), board.has_twin_rays()), (4, false));
    }

    #[test]
    fn a_closed_line_goes_round_once_each_way() {
        let board = board(&["a1 c2 b4 a1"]);
        assert_eq!(rays(&board, "c2"), ["b4 a1", "a1 b4"]);
        assert!(board.has_twin_rays());
    }
}
