//! The board with nothing on it.

use std::collections::BTreeSet;

use interpreter::{Game, Id};
use render::{Paint, Spot};

use crate::emblem;
use crate::plan::{MARGIN, Plan, Yard};
use crate::svg::{CELL, INK, Point, escape, mix, point, put, text};

const CARD: Paint = Paint::hex(0xf9_ea_b8);
const WOOD: Paint = Paint::hex(0x6f_4b_2f);
const LIGHT: Paint = Paint::hex(0xf6_e7_c8);
const DARK: Paint = Paint::hex(0xcd_a4_74);
const FAINT: Paint = Paint::hex(0x8f_84_76);

pub(crate) fn draw(out: &mut String, game: &Game, plan: &Plan) {
    let geometry = &game.equipment().geometry;
    let is_grid = geometry.tracks().is_empty();
    let (frame, radius) =
        (plan.board.attributes(), if plan.is_round { plan.board.size.x / 2.0 } else { 22.0 });
    let ground = if is_grid { WOOD } else { CARD };
    put!(out, r#"<rect class="ground" {frame} rx="{radius:.0}" fill="{ground}"/>"#);
    edge_labels(out, game, plan, if is_grid { LIGHT } else { INK });
    plan.yards.iter().for_each(|it| yard(out, plan, it));
    for berth in &plan.berths {
        let (Point { x, y }, radius) = (berth.centre, berth.scale * 44.0);
        put!(out, r##"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.0}" fill="#fff" opacity=".7"/>"##);
    }
    lines(out, game, plan);
    for spot in &plan.layout.spots {
        let (name, centre) = (escape(game.cell_name(spot.cell)), plan.centre(spot.cell).unwrap_or_default());
        put!(out, r#"<g data-cell="{name}" transform="translate({centre})">"#);
        if geometry.coordinates(spot.cell).is_some() {
            square(out, plan, spot)
        } else {
            circle(out, game, plan, spot)
        }
        out.push_str("</g>");
    }
    ways_on_grid(out, game, plan);
}

fn edge_labels(out: &mut String, game: &Game, plan: &Plan, paint: Paint) {
    let Some(grid) = game.equipment().geometry.grid() else { return };
    let along = |index: i32| MARGIN + (index as f32 + 0.5) * CELL;
    for (file, letter) in (0..grid.files).zip('a'..='z') {
        let at = point(along(file), MARGIN * 1.5 + grid.ranks as f32 * CELL);
        text(out, plan.board.corner + at, 24.0, paint, &letter.to_string());
    }
    for rank in 1..=grid.ranks {
        let at = point(MARGIN / 2.0, along(grid.ranks - rank));
        text(out, plan.board.corner + at, 24.0, paint, &rank.to_string());
    }
}

fn yard(out: &mut String, plan: &Plan, yard: &Yard) {
    let (paint, frame) = (plan.layout.paint(yard.colour), yard.frame);
    let (area, fill) =
        (frame.attributes(), mix(paint.tint(), Paint::WHITE, if yard.is_tray { 0.4 } else { 0.1 }));
    if yard.is_tray {
        put!(out, r#"<rect {area} rx="22" fill="{fill}"/>"#);
        emblem::draw(out, yard.colour, frame.corner + point(28.0, frame.size.y / 2.0), 14.0, edge(paint));
    } else {
        let (radius, edge) = (frame.size.x / if plan.is_round { 2.0 } else { 5.0 }, edge(paint));
        put!(out, r#"<rect {area} rx="{radius:.0}" fill="{fill}" stroke="{edge}" stroke-width="6"/>"#);
    }
}

/// A paint that shows as a line on the card.
fn edge(paint: Paint) -> Paint {
    mix(paint, INK, if paint.ink() == Paint::BLACK { 0.35 } else { 0.1 })
}

/// Each step of a route, whether or not its colour plays.
fn steps(game: &Game) -> BTreeSet<(Id, Id)> {
    game.equipment().routes.iter().flat_map(|route| route.windows(2)).map(|pair| (pair[0], pair[1])).collect()
}

/// Joins the cells of tracks.
fn lines(out: &mut String, game: &Game, plan: &Plan) {
    let mut steps = steps(game);
    for track in game.equipment().geometry.tracks() {
        steps.extend(track.cells.clone().zip(track.cells.clone().skip(1)));
        steps.extend(track.is_loop.then_some((track.cells.end - 1, track.cells.start)));
    }
    let on_track = |&(from, to): &(Id, Id)| {
        [from, to].iter().any(|&it| game.equipment().geometry.coordinates(it).is_none())
    };
    let ends =
        steps.into_iter().filter(on_track).filter_map(|(from, to)| plan.centre(from).zip(plan.centre(to)));
    // A long line would run across other cells.
    let near = ends.filter(|&(from, to)| plan.is_round || (to - from).length() < 2.1 * CELL);
    let path: String = near.map(|(from, to)| format!("M{from} {to}")).collect();
    if !path.is_empty() {
        put!(out, r#"<path d="{path}" stroke="{INK}" stroke-width="6" fill="none"/>"#);
    }
}

/// A small arrowhead between the squares of a route.
fn ways_on_grid(out: &mut String, game: &Game, plan: &Plan) {
    for (from, to) in steps(game) {
        let is_square = |cell| game.equipment().geometry.coordinates(cell).is_some();
        let Some((start, end)) = plan.centre(from).zip(plan.centre(to)) else { continue };
        if is_square(from) && is_square(to) && (end - start).length() < 1.5 * CELL {
            let (at, turn) = ((start + end) * 0.5, (end - start).degrees());
            put!(
                out,
                r#"<path d="M0-11 13 0 0 11Z" transform="translate({at}) rotate({turn:.0})" fill="{WOOD}"/>"#
            );
        }
    }
}

fn square(out: &mut String, plan: &Plan, spot: &Spot) {
    let plain = if spot.dark { DARK } else { LIGHT };
    let fill =
        spot.paint.map_or(plain, |paint| mix(paint, LIGHT, if spot.owner.is_some() { 0.45 } else { 0.15 }));
    let grout =
        if plan.layout.chequered { String::new() } else { format!(r#" stroke="{WOOD}" stroke-width="4""#) };
    put!(out, r#"<rect x="-50" y="-50" width="100" height="100" fill="{fill}"{grout}/>"#);
    mark(out, spot, fill);
}

fn circle(out: &mut String, game: &Game, plan: &Plan, spot: &Spot) {
    let fill = spot.paint.map_or(Paint::WHITE, Paint::tint);
    let edge = spot.paint.map_or(INK, edge);
    put!(out, r#"<circle r="42" fill="{fill}" stroke="{edge}" stroke-width="5"/>"#);
    let begins_here = |route: &&Vec<Id>| route.first() == Some(&spot.cell);
    let next = game.equipment().routes.iter().find(begins_here).and_then(|route| plan.centre(*route.get(1)?));
    if let Some((next, here)) = next.zip(plan.centre(spot.cell)) {
        let turn = (next - here).degrees();
        put!(out, r#"<path d="M-26-8H2V-21L29 0 2 21V8H-26Z" transform="rotate({turn:.0})" fill="{edge}"/>"#);
    } else if !mark(out, spot, fill) {
        let name = game.cell_name(spot.cell);
        text(out, Point::default(), (105.0 / name.chars().count() as f32).min(21.0), FAINT, name);
    }
}

/// Draws the cell's sign or its owner's emblem, if it has either.
fn mark(out: &mut String, spot: &Spot, fill: Paint) -> bool {
    let paint = mix(fill, fill.ink(), 0.55);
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
