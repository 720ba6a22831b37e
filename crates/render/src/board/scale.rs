//! How many columns and rows stand for one cell.

use interpreter::Game;
use layout::{CellStyle, LabelStyle, Layout, PileStyle, Point, Spot, point};

/// Tried in turn, until no two cells touch.
const ENLARGEMENTS: [(f32, f32); 7] =
    [(1.0, 1.0), (1.5, 1.0), (1.0, 2.0), (1.5, 2.0), (2.0, 3.0), (3.0, 4.0), (4.0, 6.0)];

#[derive(Clone, Copy, Default)]
pub(super) struct Scale {
    /// The columns of a cell's text.
    pub cell: usize,
    factors: Point,
}

impl Scale {
    pub fn new(game: &Game, layout: &Layout, cell: usize) -> Scale {
        let geometry = &game.equipment().geometry;
        let is_plain_square = |spot: &Spot| {
            let is_plain = spot.labels != LabelStyle::Numbers && spot.pile != PileStyle::Heap;
            is_plain && spot.style == CellStyle::Square && geometry.coordinates(spot.cell).is_some()
        };
        let mut pitch = cell + usize::from(!layout.spots.iter().all(is_plain_square));
        if geometry.is_hexagonal() {
            pitch = pitch.next_multiple_of(2);
        }
        let has_labels_between = layout.spots.iter().any(|spot| has_label_outside(game, spot));
        let has_lines_between = !geometry.lines().is_empty() && !layout.is_lattice;
        let rows = if has_labels_between || has_lines_between { 2.0 } else { 1.0 };
        // Cells that a file has placed far apart are drawn together.
        let is_placed = !game.rulebook().equipment.layout.places.is_empty();
        let usual =
            point(pitch as f32, rows) * if is_placed { 1.0 / least_distance(layout).max(1.0) } else { 1.0 };
        let scales = ENLARGEMENTS.map(|(x, y)| Scale { cell, factors: usual.scaled(point(x, y)) });
        let is_clear = |scale: &Scale| {
            let mut places: Vec<_> = layout.spots.iter().map(|spot| scale.place(spot.text_at)).collect();
            places.sort_unstable_by_key(|&(column, row)| (row, column));
            places.windows(2).all(|pair| pair[0].1 != pair[1].1 || pair[1].0 - pair[0].0 >= pitch as i32)
        };
        // A line that is not level needs a row between its ends.
        let shows_lines = |scale: &Scale| {
            let row = |&cell| layout.spot(cell).map_or(0, |spot| scale.place(spot.text_at).1);
            geometry
                .lines()
                .iter()
                .flat_map(|line| line.windows(2))
                .all(|ends| (row(&ends[0]) - row(&ends[1])).abs() != 1)
        };
        let best =
            scales[..5].iter().copied().find(|it| has_lines_between && is_clear(it) && shows_lines(it));
        best.or_else(|| scales.into_iter().find(is_clear)).unwrap_or(scales[scales.len() - 1])
    }

    /// The first column of a cell at this point, and its row.
    pub fn place(self, at: Point) -> (i32, i32) {
        let at = at.scaled(self.factors);
        (at.x.round() as i32, at.y.round() as i32)
    }

    /// Like [`Self::place`], but its middle column.
    pub fn middle(self, at: Point) -> (i32, i32) {
        let (column, row) = self.place(at);
        (column + (self.cell as i32 - 1) / 2, row)
    }
}

/// A heap shows its count, so its label has a row of its own. On a grid, the edges give its name.
pub(super) fn has_label_outside(game: &Game, spot: &Spot) -> bool {
    spot.pile == PileStyle::Heap && game.equipment().geometry.coordinates(spot.cell).is_none()
}

fn least_distance(layout: &Layout) -> f32 {
    let each = layout.spots.iter().enumerate().flat_map(|(index, one)| {
        layout.spots[..index]
            .iter()
            .map(|other| one.text_at - other.text_at)
            .map(|it| it.x.abs().max(it.y.abs()))
    });
    each.reduce(f32::min).unwrap_or(1.0)
}
