//! A loop that fits no cross is a circle, with each colour's own track as a spoke.

use std::f32::consts::{PI, TAU};

use interpreter::{Game, Id};

use super::{Frame, MARGIN, Plan, Yard};
use crate::svg::{CELL, Point, point};

const YARD_RADIUS: f32 = 135.0;
/// From the loop to the middle of a yard.
const YARD_DEPTH: f32 = YARD_RADIUS + 0.7 * CELL;

/// Leaves the plan as it is unless the board is one loop, and own tracks that leave it at different cells.
pub(super) fn bend(plan: &mut Plan, game: &Game) -> Option<()> {
    let equipment = game.equipment();
    let (shared, own): (Vec<_>, Vec<_>) =
        equipment.geometry.tracks().iter().partition(|track| track.colour.is_none());
    let (&[ring], None) = (&shared[..], equipment.geometry.grid()) else { return None };
    let length = Some(ring.cells.len() as Id).filter(|&length| ring.is_loop && length > 2)?;
    let entrances = own.iter().map(|track| {
        let route = equipment.routes.get(track.colour? as usize)?;
        let before = route.windows(2).find(|pair| pair[1] == track.cells.start)?[0];
        ring.cells.contains(&before).then_some(before)
    });
    let entrances: Vec<Id> = entrances.collect::<Option<_>>()?;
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
        .flat_map(|spoke| [spoke, YARD_DEPTH + clear(YARD_RADIUS + CELL / 2.0)])
        .fold(CELL / 2.0 / (step / 2.0).sin(), f32::max);
    let outer = radius + CELL / 2.0 + MARGIN;
    let first = entrances.first().copied().unwrap_or(ring.cells.start);
    let angle = |cell: Id| PI + (cell - first) as f32 * step;
    let place = |angle, distance| point(outer, outer) + Point::at_angle(angle) * distance;

    plan.centres = ring.cells.clone().map(|cell| (cell, place(angle(cell), radius))).collect();
    for (track, &entrance) in own.iter().zip(&entrances) {
        let inwards =
            |(cell, depth): (Id, u16)| (cell, place(angle(entrance), radius - f32::from(depth) * CELL));
        plan.centres.extend(track.cells.clone().zip(1..).map(inwards));
        let has_yard = |colour: &Id| plan.yards.iter().any(|yard| yard.colour == *colour);
        if let Some(colour) = track.colour.filter(|it| equipment.colours.contains(it) && !has_yard(it)) {
            let frame = Frame::around(place(angle(entrance) + half_sector, radius - YARD_DEPTH), YARD_RADIUS);
            plan.yards.push(Yard { colour, frame, is_tray: false });
        }
    }
    plan.board = Frame::around(point(outer, outer), outer);
    (plan.size, plan.is_round) = (plan.board.size, true);
    Some(())
}
