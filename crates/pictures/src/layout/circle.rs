//! A loop that fits no cross is a circle, with each colour's own track as a spoke.

use std::f32::consts::{PI, TAU};

use interpreter::{Cell, Colour, Game};

use super::{MARGIN, PictureLayout, Rect, ReserveArea};
use crate::svg::{CELL, Point, point};

const RESERVE_RADIUS: f32 = 135.0;
/// From the loop to the middle of a reserve area.
const RESERVE_DEPTH: f32 = RESERVE_RADIUS + 0.7 * CELL;

/// Leaves the layout as it is unless the board is one loop, and own tracks that leave it at different cells.
pub(super) fn lay_out_circle(layout: &mut PictureLayout, game: &Game) -> Option<()> {
    let equipment = game.equipment();
    let (shared, own): (Vec<_>, Vec<_>) =
        equipment.geometry.tracks().iter().partition(|track| track.colour.is_none());
    let (&[ring], None) = (&shared[..], equipment.geometry.grid()) else { return None };
    let length = Some(ring.cells.len() as i32).filter(|&length| ring.is_loop && length > 2)?;
    // Each is an index on the loop.
    let entrances = own.iter().map(|track| {
        let route = equipment.route(track.colour?);
        let before = route.windows(2).find(|pair| pair[1] == track.cells[0])?[0];
        ring.cells.iter().position(|&cell| cell == before).map(|index| index as i32)
    });
    let entrances: Vec<i32> = entrances.collect::<Option<_>>()?;
    let gaps = entrances.iter().enumerate().flat_map(|(index, one)| {
        entrances[..index].iter().map(move |other| (one - other).abs().min(length - (one - other).abs()))
    });
    let narrowest = Some(gaps.min().unwrap_or(length / 2)).filter(|&gap| gap > 0)?;

    let step = TAU / length as f32;
    let half_sector = narrowest as f32 * step / 2.0;
    // How far out something must lie to keep `room` from the spokes beside it.
    let clear = |room: f32| room / half_sector.sin();
    let spokes = own.iter().map(|track| track.cells.len() as f32 * CELL + clear(CELL / 2.0));
    let radius = spokes
        .flat_map(|spoke| [spoke, RESERVE_DEPTH + clear(RESERVE_RADIUS + CELL / 2.0)])
        .fold(CELL / 2.0 / (step / 2.0).sin(), f32::max);
    let outer = radius + CELL / 2.0 + MARGIN;
    let first = entrances.first().copied().unwrap_or(0);
    let angle = |index: i32| PI + (index - first) as f32 * step;
    let place = |angle, distance| point(outer, outer) + Point::at_angle(angle) * distance;

    layout.centres =
        (0..).zip(&ring.cells).map(|(index, &cell)| (cell, place(angle(index), radius))).collect();
    for (track, &entrance) in own.iter().zip(&entrances) {
        let inwards =
            |(cell, depth): (Cell, u16)| (cell, place(angle(entrance), radius - f32::from(depth) * CELL));
        layout.centres.extend(track.cells.iter().copied().zip(1..).map(inwards));
        let has_area =
            |colour: &Colour| layout.reserve_areas.iter().any(|reserve_area| reserve_area.colour == *colour);
        if let Some(colour) = track.colour.filter(|it| equipment.colours.contains(it) && !has_area(it)) {
            let rect =
                Rect::around(place(angle(entrance) + half_sector, radius - RESERVE_DEPTH), RESERVE_RADIUS);
            layout.reserve_areas.push(ReserveArea { colour, rect, is_tray: false });
        }
    }
    layout.board = Rect::around(point(outer, outer), outer);
    (layout.size, layout.is_round) = (layout.board.size, true);
    Some(())
}
