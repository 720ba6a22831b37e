//! What joins the cells: the board's own lines, the order of its tracks, and the steps of routes.

use std::collections::BTreeSet;

use interpreter::{Cell, Game};
use layout::{CellStyle, LabelStyle, Paint};

use crate::placement::PictureLayout;
use crate::svg::{CELL, mix, put};

/// Each step of a route, whether or not its colour plays.
fn steps(game: &Game) -> BTreeSet<(Cell, Cell)> {
    game.equipment().routes.iter().flat_map(|route| route.windows(2)).map(|pair| (pair[0], pair[1])).collect()
}

pub(super) fn draw_lines(out: &mut String, game: &Game, layout: &PictureLayout, ink: Paint) {
    let geometry = &game.equipment().geometry;
    let style = |cell| layout.spot(cell).map(|spot| spot.style);
    let (lines, mut pairs) = (geometry.lines(), BTreeSet::new());
    if !lines.is_empty() {
        pairs.extend(lines.iter().flat_map(|line| line.windows(2)).map(|pair| (pair[0], pair[1])));
        let width = if layout.board_layout.is_lattice { 3 } else { 6 };
        return path(out, layout, pairs, ink, width);
    }
    // Points and holes of a plain grid are joined to their neighbours.
    let offsets: &[_] = if geometry.is_hexagonal() { &[(1, 0), (0, 1), (-1, 1)] } else { &[(1, 0), (0, 1)] };
    for cell in geometry
        .cells()
        .into_iter()
        .filter(|&it| matches!(style(it), Some(CellStyle::Point | CellStyle::Hole)))
    {
        pairs.extend(offsets.iter().filter_map(|&offset| Some((cell, geometry.offset(cell, offset)?))));
    }
    path(out, layout, pairs, mix(ink, super::ground(&layout.board_layout), 0.35), 3);

    let mut steps = steps(game);
    for track in geometry.tracks() {
        steps.extend(track.cells.windows(2).map(|pair| (pair[0], pair[1])));
        steps.extend(track.is_loop.then_some((track.cells[track.cells.len() - 1], track.cells[0])));
    }
    let is_placed = !game.rulebook().equipment.layout.places.is_empty();
    steps.retain(|&(from, to)| {
        let is_round =
            |cell| matches!(style(cell), Some(CellStyle::Circle | CellStyle::Point | CellStyle::Hole));
        let is_on_track = [from, to].iter().any(|&cell| geometry.coordinates(cell).is_none());
        // A long line would run across other cells.
        let is_near = layout
            .centre(from)
            .zip(layout.centre(to))
            .is_some_and(|(from, to)| (to - from).length() < 2.1 * CELL);
        is_on_track
            && is_round(from)
            && is_round(to)
            && (is_near || is_placed || layout.board_layout.is_round)
    });
    path(out, layout, steps, ink, 6);
}

fn path(out: &mut String, layout: &PictureLayout, pairs: BTreeSet<(Cell, Cell)>, ink: Paint, width: u8) {
    let ends = pairs.into_iter().filter_map(|(from, to)| layout.centre(from).zip(layout.centre(to)));
    let path: String = ends.map(|(from, to)| format!("M{from} {to}")).collect();
    if !path.is_empty() {
        put!(out, r#"<path d="{path}" stroke="{ink}" stroke-width="{width}" fill="none"/>"#);
    }
}

/// A small arrowhead between the squares of a route, unless numbers show the way.
pub(super) fn draw_arrowheads(out: &mut String, game: &Game, layout: &PictureLayout, paint: Paint) {
    let is_plain_square = |cell| {
        let is_on_grid = game.equipment().geometry.coordinates(cell).is_some();
        layout
            .spot(cell)
            .is_some_and(|it| is_on_grid && it.style == CellStyle::Square && it.labels != LabelStyle::Numbers)
    };
    for (from, to) in
        steps(game).into_iter().filter(|&(from, to)| is_plain_square(from) && is_plain_square(to))
    {
        let Some((start, end)) = layout.centre(from).zip(layout.centre(to)) else { continue };
        if (end - start).length() < 1.5 * CELL {
            let (at, turn) = ((start + end) * 0.5, (end - start).degrees());
            put!(
                out,
                r#"<path d="M0-11 13 0 0 11Z" transform="translate({at}) rotate({turn:.0})" fill="{paint}"/>"#
            );
        }
    }
}
