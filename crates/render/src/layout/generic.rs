//! Boards that are no cross.

use core_board::{Geometry, Track};

use super::{BoardShape, CellPositions};

/// So many cells of a track fit across a terminal, with room for notes beside them.
const ROW: i32 = 14;
const WIDEST_LOOP: i32 = 19;
const TALLEST_LOOP: i32 = 17;

pub(super) fn lay_out(geometry: &Geometry) -> (BoardShape, CellPositions) {
    match round_a_rectangle(geometry) {
        Some(places) => (BoardShape::Loop, places),
        None if geometry.tracks().is_empty() => (BoardShape::Grid, in_rows(geometry)),
        None => (BoardShape::Rows, in_rows(geometry)),
    }
}

fn round_a_rectangle(geometry: &Geometry) -> Option<CellPositions> {
    let (loops, others): (Vec<&Track>, Vec<_>) = geometry.tracks().iter().partition(|track| track.is_loop);
    let (&[ring], None) = (&loops[..], geometry.grid()) else { return None };
    let half = (ring.cells.len() as i32 + 1) / 2 + 2;
    let longest = others.iter().map(|track| track.cells.len() as i32).max();
    let (least_width, least_height) = longest.map_or((2, 2), |cells| (cells + 4, others.len() as i32 + 4));
    let lowest = least_height.max((half / 2).min(11)).max(half - WIDEST_LOOP);
    let height = (lowest..=TALLEST_LOOP).next().filter(|height| half - height >= least_width)?;
    let (right, bottom) = (half - height - 1, height - 1);
    let edge = ((0..right).map(|x| (x, 0)))
        .chain((0..bottom).map(|y| (right, y)))
        .chain((0..right).map(|x| (right - x, bottom)))
        .chain((0..bottom).map(|y| (0, bottom - y)));
    let (left, top) = ((right + 1 - longest.unwrap_or(0)) / 2, (height - others.len() as i32) / 2);
    let inside = (top..)
        .zip(others)
        .flat_map(|(y, track)| track.cells.iter().copied().zip((left..).map(move |x| (x, y))));
    Some(ring.cells.iter().copied().zip(edge).chain(inside).collect())
}

fn in_rows(geometry: &Geometry) -> CellPositions {
    let ranks = geometry.grid().map_or(0, |grid| grid.ranks);
    let square = |cell| geometry.coordinates(cell).map(|(file, rank)| (cell, (file - 1, ranks - rank)));
    let mut places: CellPositions = geometry.cells().into_iter().filter_map(square).collect();
    // The row below a grid is left for the letters of its files.
    let mut top = if ranks > 0 { ranks + 1 } else { 0 };
    for track in geometry.tracks() {
        let length = track.cells.len() as i32;
        let row = if length > ROW { 10 } else { ROW };
        places.extend(track.cells.iter().copied().zip((0..).map(|index| (index % row, top + index / row))));
        top += (length + row - 1) / row;
    }
    places
}
