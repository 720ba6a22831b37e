//! What `forward`, `outward`, `row` and their like mean on squares and on hexagons.

use super::Geometry;
use crate::{Cell, GridSize, Heading};

/// The sixths of a circle by which a colour that faces this way is turned from up.
fn sixths(facing: Heading) -> usize {
    [0, 1, 1, 2, 3, 4, 4, 5][facing.index() % 8]
}

/// How far a hexagon lies in the way that is turned from up by so many sixths, from any one origin.
pub(super) fn depth((file, rank): (i32, i32), sixths: usize) -> i32 {
    [rank, file + rank, file, -rank, -file - rank, -file][sixths % 6]
}

impl Geometry {
    /// Whether `heading` is turned from the way that a colour faces by so many eighths. On hexagons there is no
    /// neighbour straight ahead or behind, so both that lie that way count.
    pub fn turns_from_facing(&self, facing: Heading, eighths: u8, heading: Heading) -> bool {
        if !self.is_hexagonal {
            return facing.turned(eighths) == heading;
        }
        let ways: &[usize] = [&[5, 0][..], &[0], &[1], &[2], &[2, 3], &[3], &[4], &[5]][usize::from(eighths)];
        ways.iter().any(|way| Heading::HEXAGONAL[(way + sixths(facing)) % 6] == heading)
    }

    /// Whether `heading` is turned from the way that a leg went by so many eighths. On hexagons each eighth is a
    /// sixth, and on a line that is not straight the only turn is none.
    pub fn turns_from_last(&self, last: Heading, eighths: u8, heading: Heading) -> bool {
        match Heading::HEXAGONAL.iter().position(|&way| way == last).filter(|_| self.is_hexagonal) {
            Some(way) => {
                Heading::HEXAGONAL[(way + [0, 1, 2, 2, 3, 4, 4, 5][usize::from(eighths)]) % 6] == heading
            }
            None if last.is_on_grid() => last.turned(eighths) == heading,
            None => eighths == 0 && heading == last,
        }
    }

    /// The changes of file and rank of a leap that goes `a` cells one way, turns, and goes `b`.
    pub fn leaps(&self, a: i32, b: i32) -> Vec<(i32, i32)> {
        let (a, b) = (a.saturating_abs().min(1 << 20), b.saturating_abs().min(1 << 20));
        if !self.is_hexagonal {
            return vec![(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)];
        }
        let leap = |(way, (a, b)): (usize, (i32, i32))| {
            let [one, other] = [way, way + 1].map(|way| Heading::HEXAGONAL[way % 6].delta());
            (a * one.0 + b * other.0, a * one.1 + b * other.1)
        };
        (0..6).flat_map(|way| [(way, (a, b)), (way, (b, a))]).map(leap).collect()
    }

    /// A square's column and row as one who faces `facing` counts them, from the near left.
    pub fn seen_facing(&self, cell: Cell, facing: Heading) -> Option<(i32, i32)> {
        let (GridSize { files, ranks }, (file, rank)) = (self.grid?, self.coordinates(cell)?);
        let count = |way: usize| depth((file, rank), way) - self.least_depths[way % 6] + 1;
        Some(match facing {
            _ if self.is_hexagonal => (count(sixths(facing) + 2), count(sixths(facing))),
            Heading::DOWN => (files + 1 - file, ranks + 1 - rank),
            Heading::RIGHT => (ranks + 1 - rank, file),
            Heading::LEFT => (rank, files + 1 - file),
            _ => (file, rank),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_counts_from_its_near_left() {
        let grid = Geometry::with_grid(GridSize { files: 4, ranks: 3 }, false);
        let seen = [Heading::UP, Heading::RIGHT, Heading::DOWN, Heading::LEFT]
            .map(|way| grid.seen_facing(Cell::new(0), way));
        assert_eq!(seen, [Some((1, 1)), Some((3, 1)), Some((4, 3)), Some((1, 4))]);
    }

    #[test]
    fn a_step_forward_on_hexagons_gains_one_row_for_every_facing() {
        let grid = Geometry::with_grid(GridSize { files: 3, ranks: 3 }, true);
        let middle = grid.named("b2").unwrap();
        for facing in [0, 1, 3, 4, 5, 7].map(Heading::new) {
            let row = |cell| grid.seen_facing(cell, facing).unwrap().1;
            let ahead = grid.headings().filter(|&way| grid.turns_from_facing(facing, 0, way));
            let gains: Vec<_> =
                ahead.map(|way| row(grid.along(middle, way, 1).unwrap()) - row(middle)).collect();
            assert_eq!(gains, [1, 1], "{facing:?}");
        }
    }
}
