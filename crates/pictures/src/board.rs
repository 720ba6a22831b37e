//! The board with nothing on it.

use std::collections::BTreeSet;

use interpreter::{Cell, Game};
use notation::Notation;
use render::{Paint, Spot};

use crate::emblem;
use crate::layout::{MARGIN, PictureLayout, ReserveArea};
use crate::svg::{CELL, LINE_PAINT, Point, escape, mix, point, put, text};

const TRACK_BACKGROUND: Paint = Paint::hex(0xf9_ea_b8);
const GRID_BACKGROUND: Paint = Paint::hex(0x6f_4b_2f);
const LIGHT_SQUARE: Paint = Paint::hex(0xf6_e7_c8);
const DARK_SQUARE: Paint = Paint::hex(0xcd_a4_74);
const CELL_LABEL: Paint = Paint::hex(0x8f_84_76);

pub(crate) fn draw(out: &mut String, game: &Game, layout: &PictureLayout) {
    let geometry = &game.equipment().geometry;
    let is_grid = geometry.tracks().is_empty();
    let (rect, radius) =
        (layout.board.attributes(), if layout.is_round { layout.board.size.x / 2.0 } else { 22.0 });
    let background = if is_grid { GRID_BACKGROUND } else { TRACK_BACKGROUND };
    put!(out, r#"<rect class="ground" {rect} rx="{radius:.0}" fill="{background}"/>"#);
    edge_labels(out, game, layout, if is_grid { LIGHT_SQUARE } else { LINE_PAINT });
    layout.reserve_areas.iter().for_each(|it| reserve_area(out, layout, it));
    for slot in &layout.slots {
        let (Point { x, y }, radius) = (slot.centre, slot.scale * 44.0);
        put!(out, r##"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.0}" fill="#fff" opacity=".7"/>"##);
    }
    lines(out, game, layout);
    for spot in &layout.board_layout.spots {
        let (name, centre) =
            (escape(game.cell_name(spot.cell)), layout.centre(spot.cell).unwrap_or_default());
        put!(out, r#"<g data-cell="{name}" transform="translate({centre})">"#);
        if geometry.coordinates(spot.cell).is_some() {
            square(out, layout, spot)
        } else {
            circle(out, game, layout, spot)
        }
        out.push_str("</g>");
    }
    route_arrows(out, game, layout);
}

fn edge_labels(out: &mut String, game: &Game, layout: &PictureLayout, paint: Paint) {
    let Some(grid) = game.equipment().geometry.grid() else { return };
    let along = |index: i32| MARGIN + (index as f32 + 0.5) * CELL;
    for (file, letter) in (0..grid.files).zip('a'..='z') {
        let at = point(along(file), MARGIN * 1.5 + grid.ranks as f32 * CELL);
        text(out, layout.board.corner + at, 24.0, paint, &letter.to_string());
    }
    for rank in 1..=grid.ranks {
        let at = point(MARGIN / 2.0, along(grid.ranks - rank));
        text(out, layout.board.corner + at, 24.0, paint, &rank.to_string());
    }
}

fn reserve_area(out: &mut String, layout: &PictureLayout, reserve_area: &ReserveArea) {
    let (paint, rect) = (layout.board_layout.paint(reserve_area.colour), reserve_area.rect);
    let (area, fill) =
        (rect.attributes(), mix(paint.tint(), Paint::WHITE, if reserve_area.is_tray { 0.4 } else { 0.1 }));
    if reserve_area.is_tray {
        put!(out, r#"<rect {area} rx="22" fill="{fill}"/>"#);
        emblem::draw(
            out,
            reserve_area.colour,
            rect.corner + point(28.0, rect.size.y / 2.0),
            14.0,
            edge(paint),
        );
    } else {
        let (radius, edge) = (rect.size.x / if layout.is_round { 2.0 } else { 5.0 }, edge(paint));
        put!(out, r#"<rect {area} rx="{radius:.0}" fill="{fill}" stroke="{edge}" stroke-width="6"/>"#);
    }
}

/// A darker shade of a paint, which shows as a line on the board's background.
fn edge(paint: Paint) -> Paint {
    mix(paint, LINE_PAINT, if paint.text_paint() == Paint::BLACK { 0.35 } else { 0.1 })
}

/// Each step of a route, whether or not its colour plays.
fn steps(game: &Game) -> BTreeSet<(Cell, Cell)> {
    game.equipment().routes.iter().flat_map(|route| route.windows(2)).map(|pair| (pair[0], pair[1])).collect()
}

/// Joins the cells of tracks.
fn lines(out: &mut String, game: &Game, layout: &PictureLayout) {
    let mut steps = steps(game);
    for track in game.equipment().geometry.tracks() {
        steps.extend(track.cells.windows(2).map(|pair| (pair[0], pair[1])));
        steps.extend(track.is_loop.then_some((track.cells[track.cells.len() - 1], track.cells[0])));
    }
    let on_track = |&(from, to): &(Cell, Cell)| {
        [from, to].iter().any(|&it| game.equipment().geometry.coordinates(it).is_none())
    };
    let ends = steps
        .into_iter()
        .filter(on_track)
        .filter_map(|(from, to)| layout.centre(from).zip(layout.centre(to)));
    // A long line would run across other cells.
    let near = ends.filter(|&(from, to)| layout.is_round || (to - from).length() < 2.1 * CELL);
    let path: String = near.map(|(from, to)| format!("M{from} {to}")).collect();
    if !path.is_empty() {
        put!(out, r#"<path d="{path}" stroke="{LINE_PAINT}" stroke-width="6" fill="none"/>"#);
    }
}

/// A small arrowhead between the squares of a route.
fn route_arrows(out: &mut String, game: &Game, layout: &PictureLayout) {
    for (from, to) in steps(game) {
        let is_square = |cell| game.equipment().geometry.coordinates(cell).is_some();
        let Some((start, end)) = layout.centre(from).zip(layout.centre(to)) else { continue };
        if is_square(from) && is_square(to) && (end - start).length() < 1.5 * CELL {
            let (at, turn) = ((start + end) * 0.5, (end - start).degrees());
            put!(
                out,
                r#"<path d="M0-11 13 0 0 11Z" transform="translate({at}) rotate({turn:.0})" fill="{GRID_BACKGROUND}"/>"#
            );
        }
    }
}

fn square(out: &mut String, layout: &PictureLayout, spot: &Spot) {
    let plain = if spot.dark { DARK_SQUARE } else { LIGHT_SQUARE };
    let fill = spot
        .paint
        .map_or(plain, |paint| mix(paint, LIGHT_SQUARE, if spot.owner.is_some() { 0.45 } else { 0.15 }));
    let border = if layout.board_layout.chequered {
        String::new()
    } else {
        format!(r#" stroke="{GRID_BACKGROUND}" stroke-width="4""#)
    };
    put!(out, r#"<rect x="-50" y="-50" width="100" height="100" fill="{fill}"{border}/>"#);
    mark(out, spot, fill);
}

fn circle(out: &mut String, game: &Game, layout: &PictureLayout, spot: &Spot) {
    let fill = spot.paint.map_or(Paint::WHITE, Paint::tint);
    let edge = spot.paint.map_or(LINE_PAINT, edge);
    put!(out, r#"<circle r="42" fill="{fill}" stroke="{edge}" stroke-width="5"/>"#);
    let begins_here = |route: &&Vec<Cell>| route.first() == Some(&spot.cell);
    let next =
        game.equipment().routes.iter().find(begins_here).and_then(|route| layout.centre(*route.get(1)?));
    if let Some((next, here)) = next.zip(layout.centre(spot.cell)) {
        let turn = (next - here).degrees();
        put!(out, r#"<path d="M-26-8H2V-21L29 0 2 21V8H-26Z" transform="rotate({turn:.0})" fill="{edge}"/>"#);
    } else if !mark(out, spot, fill) {
        let name = game.cell_name(spot.cell);
        text(out, Point::default(), (105.0 / name.chars().count() as f32).min(21.0), CELL_LABEL, name);
    }
}

/// Draws the cell's sign or its owner's emblem, if it has either.
fn mark(out: &mut String, spot: &Spot, fill: Paint) -> bool {
    let paint = mix(fill, fill.text_paint(), 0.55);
    match (spot.sign, spot.owner) {
        // Fonts hang an asterisk at the top of the line, so it is drawn: as a flower.
        (Some('*'), _) => (0..180).step_by(45).for_each(|turn| {
            put!(out, r#"<path d="M0 0Q-15-22 0-36 15-22 0 0-15 22 0 36 15 22 0 0" transform="rotate({turn})" fill="{paint}"/>"#);
        }),
        (Some(sign), _) => text(out, Point::default(), 56.0, paint, &sign.to_string()),
        (None, Some(owner)) => emblem::draw(out, owner, Point::default(), 20.0, spot.paint.map_or(paint, edge)),
        (None, None) => return false,
    }
    true
}
