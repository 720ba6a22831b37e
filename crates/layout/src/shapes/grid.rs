//! Squares with `a1` at the bottom left, or hexagons in rows.

use core_board::Cell;
use rules_ir::{CellStyle, LabelStyle};

use super::{Board, spot};
use crate::layout::Rules;
use crate::{BoardShape, Spot, defaults, point};

/// From one row of hexagons to the next.
const HEXAGON_ROW: f32 = 0.866;

pub(super) fn lay_out(rules: &Rules, ends: Option<[Cell; 2]>) -> Board {
    let (geometry, style) = (&rules.equipment.geometry, defaults::style(rules, None));
    let ranks = geometry.grid().map_or(0, |grid| grid.ranks) as f32;
    let is_hexagonal = geometry.is_hexagonal();
    let place = |cell| {
        let (file, rank) = geometry.coordinates(cell)?;
        let (x, y) = (file as f32 - 1.0, ranks - rank as f32);
        let plain = Spot { dark: geometry.is_dark(cell), ..spot(cell, point(x, y), &style) };
        Some(if is_hexagonal {
            let x = x + (rank as f32 - 1.0) / 2.0;
            Spot { at: point(x, y * HEXAGON_ROW), text_at: point(x, y), dark: false, ..plain }
        } else if ends.is_some_and(|ends| ends.contains(&cell)) {
            Spot { at: point(x, (ranks - 1.0) / 2.0), size: point(1.0, ranks), ..plain }
        } else if style.cells == Some(CellStyle::Triangle) {
            let at = point(x, y * (plain.size.y + 1.0));
            Spot { at, text_at: at, ..plain }
        } else {
            plain
        })
    };
    let mut board = Board::new(BoardShape::Grid, geometry.cells().into_iter().filter_map(place).collect());
    // Pits on a grid may have their two stores on tracks.
    let on_tracks: Vec<_> = geometry.tracks().iter().flat_map(|track| track.cells.iter().copied()).collect();
    let stores = <[Cell; 2]>::try_from(on_tracks).ok();
    let stores = stores.filter(|&it| ends.map_or(style.cells == Some(CellStyle::Pit), |ends| ends == it));
    let files = geometry.grid().map_or(0, |grid| grid.files) as f32;
    let stores =
        stores.map(|[one, other]| if is_entered_from_left(rules, one) { [other, one] } else { [one, other] });
    for (cell, x) in stores.into_iter().flatten().zip([files, -1.0]) {
        let plain = spot(cell, point(x, (ranks - 1.0) / 2.0), &style);
        let text_at = plain.at + point(x.signum() * 0.4, 0.0);
        board.spots.push(Spot { text_at, size: point(1.0, ranks), labels: LabelStyle::Names, ..plain });
    }
    board.is_round = defaults::is_star(rules);
    if is_hexagonal {
        board.move_to_origin();
    }
    board
}

/// Whether some route comes to a cell from the grid's first file.
fn is_entered_from_left(rules: &Rules, cell: Cell) -> bool {
    let mut steps = rules.equipment.routes.iter().flat_map(|route| route.windows(2));
    steps.any(|step| step[1] == cell && matches!(rules.equipment.geometry.coordinates(step[0]), Some((1, _))))
}
