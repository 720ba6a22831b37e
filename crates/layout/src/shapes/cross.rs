//! A loop that runs clockwise round four arms, each with a colour's own cells pointing at the middle.

use rules_ir::{CellStyle, PileStyle, TrackShape};

use super::{Board, Tracks, spot};
use crate::{BoardShape, Rect, Spot, Yard, defaults, point};

/// From the middle to the tip of an arm. A larger cross is too tall for a terminal, so it must be asked for.
const LONGEST_DEFAULT_ARM: i32 = 9;
const SHORTEST_ARM: i32 = 3;
/// Among circles, a larger yard would dwarf the cells.
const LARGEST_ROUND_YARD: i32 = 3;

pub(super) fn lay_out(tracks: &Tracks) -> Option<Board> {
    let (ring, arms) = (&tracks.main.cells, tracks.arms());
    let is_asked_for = tracks.rules.book.equipment.layout.shape.is_some();
    let (length, inner) =
        (ring.len() as i32, arms.iter().map(|arm| arm.cells.len() as i32).max().unwrap_or(0));
    let side = length / 4;
    let reach = ((side + 1) / 2).max(inner + 1);
    let is_default = !arms.is_empty() && reach <= LONGEST_DEFAULT_ARM;
    if length % 4 != 0 || !(SHORTEST_ARM..=side).contains(&reach) || !(is_asked_for || is_default) {
        return None;
    }
    let style = defaults::style(tracks.rules, Some(TrackShape::Cross));
    let (tip, quarter) = (arms.first().map_or(length - 1, |arm| arm.entrance as i32), quarter(side, reach));
    let turned = |(x, y): (i32, i32), turns| (0..turns).fold(point(x as f32, y as f32), |at, _| at.turned());
    let on_ring = |step: i32| {
        spot(
            ring[((tip + step) % length) as usize],
            turned(quarter[(step % side) as usize], step / side),
            &style,
        )
    };
    let mut board = Board::new(BoardShape::Track(TrackShape::Cross), (0..length).map(on_ring).collect());

    let largest = if style.cells == Some(CellStyle::Square) { reach } else { LARGEST_ROUND_YARD };
    let yard = (1..=largest).rev().find(|size| quarter.iter().all(|&(x, y)| x.max(y) + reach >= *size))?;
    let mut is_taken = [false; 4];
    for arm in &arms {
        let steps = (arm.entrance as i32 - tip).rem_euclid(length);
        let turns = steps / side;
        if steps % side != 0 || std::mem::replace(&mut is_taken[turns as usize], true) {
            return None;
        }
        let inwards = arm.cells.iter().zip(1 - reach..);
        board.spots.extend(inwards.map(|(&cell, x)| spot(cell, turned((x, 0), turns), &style)));
        // A colour that waits on a track of its own has that in its corner.
        let waiting = tracks.others().find(|track| {
            let fits = track.cells.len() as i32 <= yard * yard;
            track.colour == Some(arm.colour) && !arm.cells.contains(&track.cells[0]) && fits
        });
        if let Some(track) = waiting {
            let columns = (track.cells.len() as f32).sqrt().ceil() as i32;
            let corner = (yard - columns) / 2 - reach;
            let at = |index: i32| turned((corner + index % columns, corner + index / columns), turns);
            board
                .spots
                .extend(track.cells.iter().zip(0..).map(|(&cell, index)| spot(cell, at(index), &style)));
        } else {
            let middle =
                (turned((-reach, -reach), turns) + turned((yard - 1 - reach, yard - 1 - reach), turns)) * 0.5;
            let rect = Rect::around(middle, point(yard as f32, yard as f32));
            board.yards.push(Yard { colour: arm.colour, rect });
        }
    }
    if let Some(cell) = tracks.centre() {
        let centre = centre(&board.spots, spot(cell, point(0.0, 0.0), &style));
        board.spots.extend(centre);
    }
    Some(board)
}

/// It fills the middle, and if that is large, shows its pieces side by side.
fn centre(others: &[Spot], plain: Spot) -> Option<Spot> {
    let nearest = others.iter().map(|spot| spot.at.x.abs().max(spot.at.y.abs())).reduce(f32::min)?;
    match nearest as i32 {
        0 => None,
        1 => Some(plain),
        _ => Some(Spot { size: point(3.0, 3.0), pile: PileStyle::Spread, ..plain }),
    }
}

/// The `side` cells from the left tip towards the top one, as seen from the middle. Where that is too few to
/// go round the inner corner, the way cuts across it.
fn quarter(side: i32, reach: i32) -> Vec<(i32, i32)> {
    let (up, right, across) = ((0, -1), (1, 0), (1, -1));
    let cut = 2 * reach - side;
    let (tip, edge) = ((reach - cut).min(1), (reach - cut - 1).max(0));
    let legs = [(up, tip), (right, edge), (across, cut), (up, edge), (right, tip)];
    let steps = legs.into_iter().flat_map(|(step, count)| std::iter::repeat_n(step, count as usize));
    steps.scan((-reach, 0), |at, (x, y)| Some(std::mem::replace(at, (at.0 + x, at.1 + y)))).collect()
}
