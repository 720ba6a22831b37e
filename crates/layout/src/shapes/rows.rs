//! Tracks in rows, which either turn back at the edge or all run one way.

use core_board::{Cell, Track};
use rules_ir::{Corner, StyleDecl, TrackShape};

use super::{Board, Tracks, spot};
use crate::defaults::{self, ROW};
use crate::{BoardShape, Point, Spot, point};

pub(super) fn lay_out(tracks: &Tracks, shape: TrackShape) -> Board {
    let (rules, style) = (tracks.rules, defaults::style(tracks.rules, Some(shape)));
    let (geometry, width) = (&rules.equipment.geometry, rules.book.equipment.layout.width);
    if shape == TrackShape::Rows {
        let all: Vec<_> = geometry.tracks().iter().collect();
        let mut board = Board::new(BoardShape::Track(shape), one_below_another(&all, width, &style));
        board.start_at(Corner::TopLeft);
        board.start_at(tracks.start(Corner::TopLeft));
        return board;
    }
    let all = &tracks.main.cells[..];
    // A cell numbered 0 that would begin a row of its own is the start, and stands beside the first row.
    let is_from_zero = crate::Layout::number(rules.equipment, all[0]).is_some_and(|number| number == "0");
    let rest = all.len() - 1;
    let is_outside = is_from_zero && rest > 0 && rest.is_multiple_of(width.unwrap_or(default_width(rest)));
    let (outside, cells) = all.split_at(usize::from(is_outside));
    let width = width.unwrap_or(default_width(cells.len()));
    let place = |(index, &cell): (usize, &Cell)| {
        let (row, along) = (index / width, index % width);
        let column = if row % 2 == 0 { along } else { width - 1 - along };
        Spot { dark: index % 2 == 1, ..in_row(cell, point(column as f32, -(row as f32)), &style) }
    };
    let outside = outside.iter().map(|&cell| in_row(cell, point(-1.0, 0.0), &style));
    let spots = outside.chain(cells.iter().enumerate().map(place)).collect();
    let mut board = Board::new(BoardShape::Track(shape), spots);
    board.start_at(tracks.start(Corner::BottomLeft));
    board
}

pub(super) fn one_below_another(tracks: &[&Track], width: Option<usize>, style: &StyleDecl) -> Vec<Spot> {
    let (mut spots, mut top) = (Vec::new(), 0);
    for Track { cells, .. } in tracks {
        let width = width.unwrap_or(if cells.len() > ROW { 10 } else { ROW });
        let at = |index: usize| point((index % width) as f32, (top + index / width) as f32);
        spots.extend(cells.iter().enumerate().map(|(index, &cell)| in_row(cell, at(index), style)));
        top += cells.len().div_ceil(width);
    }
    spots
}

/// Rows are as far apart as their cells are high.
fn in_row(cell: Cell, at: Point, style: &StyleDecl) -> Spot {
    let spot = spot(cell, at, style);
    let at = at.scaled(spot.size);
    Spot { at, text_at: at, ..spot }
}

/// A square if the cells make one, and else rows of ten.
fn default_width(cells: usize) -> usize {
    Some(cells.isqrt()).filter(|side| side * side == cells && (1..=ROW).contains(side)).unwrap_or(10)
}
