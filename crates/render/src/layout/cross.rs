//! A loop round four arms, each with a colour's own track pointing at the middle.

use core_board::Track;
use interpreter::{Colour, Equipment};

use super::{Area, CellPositions};

/// From the middle to the tip of an arm. A larger cross is too tall for a terminal.
const LONGEST_ARM: i32 = 9;
const SHORTEST_ARM: i32 = 3;
const LARGEST_RESERVE: i32 = 3;

/// The places of the cells, and each playing colour's corner.
pub(super) fn lay_out(equipment: &Equipment) -> Option<(CellPositions, Vec<(Colour, Area)>)> {
    let geometry = &equipment.geometry;
    let (shared, own): (Vec<_>, Vec<_>) = geometry.tracks().iter().partition(|track| track.colour.is_none());
    let (&[ring], &[first, _, _, _], None) = (&shared[..], &own[..], geometry.grid()) else { return None };
    let (length, inner) = (ring.cells.len() as i32, first.cells.len() as i32);
    let side = length / 4;
    let arm = ((side + 1) / 2).max(inner + 1);
    if !ring.is_loop || length % 4 != 0 || arm > side || !(SHORTEST_ARM..=LONGEST_ARM).contains(&arm) {
        return None;
    }
    let tip = entrance(equipment, ring, first)?;
    let quarter = quarter(side, arm);
    let place = |point, turns| {
        let (x, y) = (0..turns).fold(point, |(x, y): (i32, i32), _| (-y, x));
        (x + arm, y + arm)
    };
    let on_ring = |step| ring.cells[((tip + step) % length) as usize];
    let mut places: CellPositions = (0..length)
        .map(|step| (on_ring(step), place(quarter[(step % side) as usize], step / side)))
        .collect();

    let is_free = |size: &i32| quarter.iter().all(|&(x, y)| x.max(y) + arm >= *size);
    let size = (1..=LARGEST_RESERVE).rev().find(is_free)?;
    let (mut corners, mut taken) = (Vec::new(), [false; 4]);
    for track in own {
        let steps = (entrance(equipment, ring, track)? - tip).rem_euclid(length);
        let turns = steps / side;
        if steps % side != 0 || std::mem::replace(&mut taken[turns as usize], true) {
            return None;
        }
        places
            .extend(track.cells.iter().copied().zip(1 - arm..).map(|(cell, x)| (cell, place((x, 0), turns))));
        let (outer, inner) = (place((-arm, -arm), turns), place((size - 1 - arm, size - 1 - arm), turns));
        let area = Area { x: outer.0.min(inner.0), y: outer.1.min(inner.1), width: size, height: size };
        corners.push((track.colour?, area));
    }
    corners.retain(|(colour, _)| equipment.colours.contains(colour));
    // A neutral colour has no arm, so its pieces wait below the board.
    let neutral = equipment.colours.iter().filter(|&&colour| corners.iter().all(|&(its, _)| its != colour));
    let row = |(y, &colour)| (colour, Area { x: 0, y, width: 2 * arm + 1, height: 1 });
    let rows: Vec<_> = (2 * arm + 1..).zip(neutral).map(row).collect();
    Some((places, [corners, rows].concat()))
}

/// The index in the loop of the cell from which a colour turns into its own track.
fn entrance(equipment: &Equipment, ring: &Track, own: &Track) -> Option<i32> {
    let route = equipment.route(own.colour?);
    let before = route.windows(2).find(|pair| pair[1] == own.cells[0])?[0];
    ring.cells.iter().position(|&cell| cell == before).map(|index| index as i32)
}

/// The `side` cells from the left tip towards the top one, as seen from the middle. Where that is too few to
/// go round the inner corner, the way cuts across it.
fn quarter(side: i32, arm: i32) -> Vec<(i32, i32)> {
    let (up, right, across) = ((0, -1), (1, 0), (1, -1));
    let cut = 2 * arm - side;
    let (tip, edge) = ((arm - cut).min(1), (arm - cut - 1).max(0));
    let legs = [(up, tip), (right, edge), (across, cut), (up, edge), (right, tip)];
    let steps = legs.into_iter().flat_map(|(step, count)| std::iter::repeat_n(step, count as usize));
    steps.scan((-arm, 0), |at, (x, y)| Some(std::mem::replace(at, (at.0 + x, at.1 + y)))).collect()
}
