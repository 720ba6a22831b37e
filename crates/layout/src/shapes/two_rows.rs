//! A track that runs along the bottom and back along the top: triangles with a bar, or pits with large ends.

use core_board::{Cell, Colour, Location};
use rules_ir::{CellStyle, Corner, LabelStyle, StyleDecl, TrackShape};

use super::{Board, Tracks, spot};
use crate::spot::TRIANGLE_SIZE;
use crate::{BoardShape, Rect, Spot, Yard, defaults, point};

/// From one row to the other, unless they are triangles.
const ROW_GAP: f32 = 1.3;
const END_WIDTH: f32 = 1.2;

pub(super) fn lay_out(tracks: &Tracks) -> Board {
    let (main, style) = (tracks.main, defaults::style(tracks.rules, Some(TrackShape::TwoRows)));
    // A second track of the same length is the top row.
    let second = tracks.others().find(|track| track.cells.len() == main.cells.len());
    let mut cells: Vec<Cell> =
        main.cells.iter().chain(second.iter().flat_map(|it| &it.cells)).copied().collect();
    let single: Vec<_> =
        tracks.others().filter(|it| it.cells.len() == 1 && !cells.contains(&it.cells[0])).collect();
    let mut single: Vec<_> = single.iter().map(|track| track.cells[0]).collect();
    let has_triangles = style.cells == Some(CellStyle::Triangle);
    let ends = tracks.ends.or_else(|| match has_triangles {
        true => None,
        false => single.clone().try_into().ok().or_else(|| empty_at_first(tracks, &cells)),
    });
    // An end that is on a longer track can only be moved with the rest of that track.
    let ends = ends.filter(|ends| ends.iter().all(|end| cells.contains(end) || single.contains(end)));
    let ends = ends.map(|[one, other]| if one == cells[0] { [other, one] } else { [one, other] });
    for list in [&mut cells, &mut single] {
        list.retain(|cell| ends.is_none_or(|ends| !ends.contains(cell)));
    }

    let half = cells.len().div_ceil(2);
    let bar = (has_triangles && half > 0 && half.is_multiple_of(2)).then_some(half / 2);
    let (gap, text_gap) =
        if has_triangles { (TRIANGLE_SIZE.y + 1.0, TRIANGLE_SIZE.y + 1.0) } else { (ROW_GAP, 1.0) };
    let place = |(index, &cell): (usize, &Cell)| {
        let (column, row) = if index < half { (index, 1.0) } else { (2 * half - 1 - index, 0.0) };
        let x = (column + usize::from(bar.is_some_and(|bar| column >= bar))) as f32;
        Spot {
            text_at: point(x, row * text_gap),
            dark: index % 2 == 1,
            ..spot(cell, point(x, row * gap), &style)
        }
    };
    let mut board =
        Board::new(BoardShape::Track(TrackShape::TwoRows), cells.iter().enumerate().map(place).collect());
    let height = gap + if has_triangles { TRIANGLE_SIZE.y } else { 1.0 };
    let last = (half + usize::from(bar.is_some())) as f32 - 1.0;
    let slot = StyleDecl { cells: Some(CellStyle::Pit), labels: Some(LabelStyle::Names), ..style.clone() };
    for (cell, (edge, side)) in ends.into_iter().flatten().zip([(last, 1.0), (0.0, -1.0)]) {
        let plain =
            spot(cell, point(edge + side * END_WIDTH, gap / 2.0), if has_triangles { &slot } else { &style });
        board.spots.push(Spot {
            size: point(END_WIDTH, height),
            text_at: point(edge + side * 1.4, text_gap / 2.0),
            ..plain
        });
    }
    if let Some(bar) = bar {
        board.bar = Some(Rect::around(point(bar as f32, gap / 2.0), point(1.0, height)));
        // The first two single cells lie on the bar, and the next two beside the rows.
        let places = [bar as f32, -1.0].into_iter().flat_map(|x| [point(x, gap), point(x, 0.0)]);
        let room = if ends.is_some() { 2 } else { 4 };
        for (&cell, at) in single.iter().zip(places.take(room)) {
            board.spots.push(Spot {
                style: CellStyle::Pit,
                labels: LabelStyle::Names,
                ..spot(cell, at, &style)
            });
        }
        if single.is_empty() && tracks.rules.book.playable_colours == 2 {
            let yard =
                |(colour, y)| Yard { colour, rect: Rect::around(point(bar as f32, y), point(1.0, 4.0)) };
            board.yards.extend(Colour::first_n(2).zip([gap, 0.0]).map(yard));
        }
    }
    board.start_at(tracks.start(if has_triangles { Corner::BottomRight } else { Corner::BottomLeft }));
    board
}

/// Two opposite cells, if they alone have no pieces in the set-up.
fn empty_at_first(tracks: &Tracks, cells: &[Cell]) -> Option<[Cell; 2]> {
    let is_empty = |cell: Cell| tracks.rules.equipment.pieces.iter().all(|&(_, at)| at != Location::On(cell));
    let empty: Vec<_> = (0..cells.len()).filter(|&index| is_empty(cells[index])).collect();
    let &[one, other] = &empty[..] else { return None };
    (2 * (other - one) == cells.len()).then(|| [cells[one], cells[other]])
}
