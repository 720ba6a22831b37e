//! A track that winds inwards, anticlockwise, to a large last cell. In text the spiral is square.

use std::f32::consts::{PI, TAU};

use rules_ir::{CellStyle, Corner, TrackShape};

use super::{Board, Tracks, spot};
use crate::{BoardShape, Point, Spot, defaults, point};

const CELL_LENGTH: f32 = 1.15;
const BAND_WIDTH: f32 = 1.2;
/// From one turn to the next.
const PITCH: f32 = 1.36;
const CENTRE_SIZE: f32 = 3.2;
/// The last cell lies this far from the axis, where the first turn leaves most room.
const CENTRE_OFFSET: f32 = 0.36;
const INNER_RADIUS: f32 = (CENTRE_SIZE + BAND_WIDTH) / 2.0 - CENTRE_OFFSET - 0.1;
/// The straight pieces that stand for each curved side of a cell.
const SEGMENTS: u8 = 6;

fn radius(angle: f32) -> f32 {
    INNER_RADIUS + PITCH * angle / TAU
}

/// The angle that lies so many cells outwards from the inner end.
fn angle_after(cells: f32) -> f32 {
    let growth = PITCH / TAU;
    ((INNER_RADIUS.powi(2) + 2.0 * growth * cells * CELL_LENGTH).sqrt() - INNER_RADIUS) / growth
}

pub(super) fn lay_out(tracks: &Tracks) -> Board {
    let (cells, style) = (&tracks.main.cells, defaults::style(tracks.rules, Some(TrackShape::Spiral)));
    let in_band = cells.len() - 1;
    // The first cell is at the bottom, a little to the left.
    let turn = 0.7 * PI - angle_after(in_band as f32);
    let place = |along: f32, across: f32| {
        let angle = angle_after(along);
        Point::at_angle(angle + turn) * (radius(angle) + across * BAND_WIDTH)
    };
    let mut spots = Vec::new();
    for ((index, &cell), text_at) in cells.iter().enumerate().zip(square_spiral(cells.len())) {
        let plain = Spot { text_at, dark: index % 2 == 1, ..spot(cell, Point::default(), &style) };
        if index == in_band {
            let style = if plain.style == CellStyle::Square { CellStyle::Circle } else { plain.style };
            let at = Point::at_angle(turn + PI) * CENTRE_OFFSET;
            spots.push(Spot { at, size: point(CENTRE_SIZE, CENTRE_SIZE), style, ..plain });
            continue;
        }
        let inner_end = (in_band - 1 - index) as f32;
        let at = place(inner_end + 0.5, 0.0);
        let along = (0..=SEGMENTS).map(|step| inner_end + f32::from(step) / f32::from(SEGMENTS));
        let sides = along.clone().map(|it| place(it, 0.5)).chain(along.rev().map(|it| place(it, -0.5)));
        spots.push(Spot { at, outline: sides.map(|corner| corner - at).collect(), ..plain });
    }
    let mut board = Board::new(BoardShape::Track(TrackShape::Spiral), spots);
    board.start_at(tracks.start(Corner::BottomLeft));
    board
}

/// From the bottom left corner to the right, and so on inwards.
fn square_spiral(cells: usize) -> impl Iterator<Item = Point> {
    let width = (cells as f32).sqrt().ceil() as usize;
    let height = cells.div_ceil(width);
    let legs = (0..width + height).map(move |leg| {
        let full = if leg % 2 == 0 { width } else { height };
        let step = (0..leg * 3 % 4).fold(point(1.0, 0.0), |step, _| step.turned());
        std::iter::repeat_n(step, full.saturating_sub(leg.div_ceil(2)))
    });
    legs.flatten().scan(point(-1.0, 0.0), |at, step| {
        *at = *at + step;
        Some(*at)
    })
}
