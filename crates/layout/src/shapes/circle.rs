//! A loop as a circle, with each colour's own cells as a spoke. In text it runs round a rectangle.

use std::f32::consts::{PI, TAU};

use core_board::Cell;
use rules_ir::TrackShape;

use super::{Arm, Board, Tracks, spot};
use crate::{BoardShape, Point, Rect, Yard, defaults, point};

const YARD_RADIUS: f32 = 1.35;
/// From the loop to the middle of a yard.
const YARD_DEPTH: f32 = YARD_RADIUS + 0.7;
/// From one point to the next, so that the line between them shows.
const PITCH_ON_LINES: f32 = 1.5;
/// The largest rectangle that fits a terminal.
const WIDEST_TEXT: i32 = 19;
const TALLEST_TEXT: i32 = 17;

pub(super) fn lay_out(tracks: &Tracks) -> Board {
    let (ring, style) = (&tracks.main.cells, defaults::style(tracks.rules, Some(TrackShape::Circle)));
    let (length, mut arms) = (ring.len(), tracks.arms());
    let narrowest = narrowest_gap(&arms, length);
    if narrowest == 0 {
        arms.clear();
    }
    let step = TAU / length.max(2) as f32;
    let half_sector = narrowest as f32 * step / 2.0;
    // How far out something must lie to keep `room` from the spokes beside it.
    let clear = |room: f32| room / half_sector.sin();
    let for_spokes = arms.iter().flat_map(|arm| {
        [arm.cells.len() as f32 + clear(0.5).max(1.0), YARD_DEPTH + clear(YARD_RADIUS + 0.5) + 0.05]
    });
    let has_lines = !tracks.rules.equipment.geometry.lines().is_empty();
    let pitch = if has_lines { PITCH_ON_LINES } else { 1.0 };
    let radius = for_spokes.fold((0.5 / (step / 2.0).sin()).max(1.0) * pitch, f32::max);
    let first = arms.first().map_or(0, |arm| arm.entrance);
    let angle = |index: usize| PI + (index as f32 - first as f32) * step;

    let on_ring = |(index, &cell)| spot(cell, Point::at_angle(angle(index)) * radius, &style);
    let mut board =
        Board::new(BoardShape::Track(TrackShape::Circle), ring.iter().enumerate().map(on_ring).collect());
    for arm in &arms {
        let outwards = Point::at_angle(angle(arm.entrance));
        let inwards =
            |(&cell, depth): (&Cell, u16)| spot(cell, outwards * (radius - f32::from(depth)), &style);
        board.spots.extend(arm.cells.iter().zip(1..).map(inwards));
        let middle = Point::at_angle(angle(arm.entrance) + half_sector) * (radius - YARD_DEPTH);
        let rect = Rect::around(middle, point(YARD_RADIUS, YARD_RADIUS) * 2.0);
        board.yards.push(Yard { colour: arm.colour, rect });
    }
    let centre = tracks.centre();
    board.spots.extend(centre.map(|cell| spot(cell, Point::default(), &style)));
    let inside: Vec<_> = arms.iter().map(|arm| arm.cells.len() as i32).chain(centre.map(|_| 1)).collect();
    let in_rows = || (0..board.spots.len() as i32).map(|index| (index % 10, index / 10)).collect();
    // Lines may cross the circle, so with them it stays round in text too.
    if !has_lines {
        let in_text = round_a_rectangle(length as i32, &inside).unwrap_or_else(in_rows);
        for (spot, (x, y)) in board.spots.iter_mut().zip(in_text) {
            spot.text_at = point(x as f32, y as f32);
        }
    }
    board.is_round = true;
    board
}

/// The fewest cells of the loop from one spoke to another.
fn narrowest_gap(arms: &[Arm], length: usize) -> usize {
    let gaps = arms
        .iter()
        .enumerate()
        .flat_map(|(index, one)| arms[..index].iter().map(|other| one.entrance.abs_diff(other.entrance)));
    gaps.map(|gap| gap.min(length - gap)).min().unwrap_or(length / 2)
}

/// The places of the loop's cells, and then of rows inside it that have these lengths.
fn round_a_rectangle(length: i32, inside: &[i32]) -> Option<Vec<(i32, i32)>> {
    let (half, longest) = ((length + 1) / 2 + 2, inside.iter().copied().max());
    let (least_width, least_height) = longest.map_or((2, 2), |cells| (cells + 4, inside.len() as i32 + 4));
    let lowest = least_height.max((half / 2).min(11)).max(half - WIDEST_TEXT);
    let height = Some(lowest).filter(|&height| height <= TALLEST_TEXT && half - height >= least_width)?;
    let (right, bottom) = (half - height - 1, height - 1);
    let edge = ((0..right).map(|x| (x, 0)))
        .chain((0..bottom).map(|y| (right, y)))
        .chain((0..right).map(|x| (right - x, bottom)))
        .chain((0..bottom).map(|y| (0, bottom - y)));
    let (left, top) = ((right + 1 - longest.unwrap_or(0)) / 2, (height - inside.len() as i32) / 2);
    let rows = (top..).zip(inside).flat_map(|(y, &cells)| (left..left + cells).map(move |x| (x, y)));
    Some(edge.take(length as usize).chain(rows).collect())
}
