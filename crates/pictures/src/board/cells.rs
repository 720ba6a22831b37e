//! One cell in each of its styles, round the origin.

use interpreter::Game;
use layout::{CellStyle, LabelStyle, Layout, Paint, Rect, Spot};
use render::Words;

use super::{DARK_WOOD, ground, ink};
use crate::emblem;
use crate::svg::{CELL, LINE_PAINT, Point, attributes, edge, mix, point, polygon, put, text};

pub(super) const LIGHT_SQUARE: Paint = Paint::hex(0xf6_e7_c8);
const DARK_SQUARE: Paint = Paint::hex(0xcd_a4_74);
const TRACK_SQUARES: [Paint; 2] = [Paint::hex(0xff_fd_f5), Paint::hex(0xd9_ec_e8)];
const TRIANGLES: [Paint; 2] = [Paint::hex(0xee_dc_b4), Paint::hex(0xb0_3d_2e)];
const CELL_LABEL: Paint = Paint::hex(0x8f_84_76);
const HEXAGON: &str = "M0-58 50-29V29L0 58-50 29V-29Z";

fn is_on_grid(game: &Game, spot: &Spot) -> bool {
    game.equipment().geometry.coordinates(spot.cell).is_some()
}

pub(crate) fn fill(game: &Game, layout: &Layout, spot: &Spot) -> Paint {
    let (dark, ground) = (usize::from(spot.dark), ground(layout));
    let on_wood = |plain| {
        spot.paint
            .map_or(plain, |paint| mix(paint, LIGHT_SQUARE, if spot.owner.is_some() { 0.45 } else { 0.15 }))
    };
    match spot.style {
        CellStyle::Square if is_on_grid(game, spot) => {
            on_wood(if spot.dark && layout.chequered { DARK_SQUARE } else { LIGHT_SQUARE })
        }
        CellStyle::Square => spot.paint.map_or(TRACK_SQUARES[dark], |paint| mix(paint, Paint::WHITE, 0.3)),
        CellStyle::Hexagon => on_wood(LIGHT_SQUARE),
        CellStyle::Circle => spot.paint.map_or(Paint::WHITE, Paint::tint),
        CellStyle::Triangle => spot.paint.map_or(TRIANGLES[dark], |paint| mix(TRIANGLES[dark], paint, 0.45)),
        CellStyle::Pit => mix(ground, Paint::BLACK, 0.5),
        CellStyle::Hole | CellStyle::Point => {
            spot.paint.map_or(ground, |paint| mix(paint, LIGHT_SQUARE, 0.3))
        }
    }
}

/// The paint round a point or a hole, which lies under the lines.
pub(crate) fn draw_halo(out: &mut String, spot: &Spot, at: Point) {
    if let (Some(paint), CellStyle::Hole | CellStyle::Point) = (spot.paint, spot.style) {
        let paint = mix(paint, LIGHT_SQUARE, 0.3);
        put!(out, r#"<circle transform="translate({at})" r="43" fill="{paint}"/>"#);
    }
}

pub(crate) fn draw(out: &mut String, game: &Game, layout: &Layout, spot: &Spot) {
    let (fill, size, ground) = (fill(game, layout, spot), spot.size * CELL, ground(layout));
    let rect = Rect::around(Point::default(), size);
    let rounded = |inset: f32| {
        format!(r#"{} rx="{:.0}""#, attributes(rect.grown(-inset)), size.x.min(size.y) / 2.0 - inset)
    };
    match spot.style {
        CellStyle::Square => {
            let border = match is_on_grid(game, spot) {
                true if layout.chequered => String::new(),
                true => format!(r#" stroke="{DARK_WOOD}" stroke-width="4""#),
                false => format!(r#" stroke="{LINE_PAINT}" stroke-width="4""#),
            };
            if spot.outline.is_empty() {
                put!(out, r#"<rect {} fill="{fill}"{border}/>"#, attributes(rect));
            } else {
                put!(
                    out,
                    r#"<path d="{}" fill="{fill}"{border}/>"#,
                    polygon(spot.outline.iter().map(|&it| it * CELL))
                );
            }
            if layout.is_cross() && spot.size.x > 2.0 {
                quarters(out, layout, spot);
            }
        }
        CellStyle::Circle => {
            let edge = spot.paint.map_or(LINE_PAINT, edge);
            put!(out, r#"<rect {} fill="{fill}" stroke="{edge}" stroke-width="5"/>"#, rounded(8.0));
        }
        CellStyle::Hexagon => {
            let scale = format!("scale({:.2} {:.2})", spot.size.x, spot.size.y);
            put!(
                out,
                r#"<path d="{HEXAGON}" transform="{scale}" fill="{fill}" stroke="{DARK_WOOD}" stroke-width="5"/>"#
            );
        }
        CellStyle::Point if layout.is_lattice => {}
        CellStyle::Point => put!(out, r#"<circle r="{:.0}" fill="{}"/>"#, 13.0 * spot.size.x, ink(ground)),
        CellStyle::Hole => {
            let (dark, rim) = (mix(fill, Paint::BLACK, 0.62), mix(fill, Paint::WHITE, 0.45));
            put!(
                out,
                r#"<circle r="{:.0}" fill="{dark}" stroke="{rim}" stroke-width="4"/>"#,
                23.0 * spot.size.x
            );
        }
        CellStyle::Pit => {
            let rim = spot.paint.unwrap_or(mix(ground, Paint::WHITE, 0.25));
            put!(out, r#"<rect {} fill="{fill}" stroke="{rim}" stroke-width="6"/>"#, rounded(6.0));
        }
        CellStyle::Triangle => {
            let (base, tip) = (spot.facing * (-size.y / 2.0), spot.facing * (size.y * 0.47));
            let half = point(size.x / 2.0 - 2.0, 0.0);
            put!(out, r#"<path d="{}" fill="{fill}"/>"#, polygon([base - half, base + half, tip]));
        }
    }
    match start_direction(game, layout, spot) {
        Some(turn) => {
            let paint = if spot.style == CellStyle::Circle {
                spot.paint.map_or(LINE_PAINT, edge)
            } else {
                mix(fill, fill.text_paint(), 0.7)
            };
            put!(
                out,
                r#"<path d="M-26-8H2V-21L29 0 2 21V8H-26Z" transform="rotate({turn:.0})" fill="{paint}"/>"#
            );
        }
        None => mark(out, game, spot, fill),
    }
}

/// The centre of a cross has a triangle for each colour, on the side from which that colour comes.
fn quarters(out: &mut String, layout: &Layout, spot: &Spot) {
    let half = spot.size.x * CELL / 2.0;
    for yard in &layout.yards {
        let towards = yard.rect.middle() - spot.at;
        let corner = point(towards.x.signum(), towards.y.signum()) * half;
        let path = polygon([Point::default(), corner, corner.turned() * -1.0]);
        put!(
            out,
            r#"<path d="{path}" fill="{}" stroke="{LINE_PAINT}" stroke-width="4"/>"#,
            layout.paint(yard.colour)
        );
    }
}

/// In degrees, if a route begins on this cell and nothing else on the cell says so.
fn start_direction(game: &Game, layout: &Layout, spot: &Spot) -> Option<f32> {
    let is_free =
        matches!(spot.style, CellStyle::Circle | CellStyle::Square) && spot.labels != LabelStyle::Numbers;
    let is_free = is_free && !is_on_grid(game, spot) && spot.sign.is_none();
    let route = game.equipment().routes.iter().find(|route| is_free && route.first() == Some(&spot.cell))?;
    Some((layout.spot(*route.get(1)?)?.at - spot.at).degrees())
}

fn has_emblem(spot: &Spot) -> bool {
    spot.owner.is_some() && matches!(spot.style, CellStyle::Square | CellStyle::Circle | CellStyle::Hexagon)
}

/// The cell's sign, or else its owner's emblem.
fn mark(out: &mut String, game: &Game, spot: &Spot, fill: Paint) {
    let paint = mix(fill, fill.text_paint(), if spot.style == CellStyle::Point { 0.85 } else { 0.55 });
    let has_number =
        spot.labels == LabelStyle::Numbers && Layout::number(game.equipment(), spot.cell).is_some();
    let (scale, at) = match spot.style {
        CellStyle::Hole => (0.6, Point::default()),
        CellStyle::Circle if has_number && spot.size.x <= 1.0 => (0.7, point(0.0, 10.0)),
        _ => (spot.size.x.min(spot.size.y).min(2.0), point(0.0, if has_number { 14.0 } else { 0.0 })),
    };
    match (spot.sign, spot.owner) {
        // Fonts hang an asterisk at the top of the line, so it is drawn: as a flower.
        (Some('*'), _) => (0..180).step_by(45).for_each(|turn| {
            let place = format!("translate({at}) rotate({turn}) scale({scale:.1})");
            put!(out, r#"<path d="M0 0Q-15-22 0-36 15-22 0 0-15 22 0 36 15 22 0 0" transform="{place}" fill="{paint}"/>"#);
        }),
        // A bullet is not in the middle of its box in every font.
        (Some('•'), _) => put!(out, r#"<circle r="10" fill="{paint}"/>"#),
        (Some(sign), _) => text(out, at, 56.0 * scale, paint, &sign.to_string()),
        (None, Some(owner)) if has_emblem(spot) => emblem::draw(out, owner, at, if spot.style == CellStyle::Hexagon { 11.0 } else { 20.0 }, spot.paint.map_or(paint, edge)),
        _ => {}
    }
}

pub(super) fn draw_label(out: &mut String, words: &Words, layout: &Layout, spot: &Spot, centre: Point) {
    let game = &words.game;
    let label = match spot.labels {
        LabelStyle::Names => words.cell_label(spot.cell),
        LabelStyle::Numbers => Layout::number(game.equipment(), spot.cell).unwrap_or_default(),
        LabelStyle::Unlabelled => return,
    };
    let (size, is_number) = (spot.size * CELL, spot.labels == LabelStyle::Numbers);
    let fitting = |most: f32| (most * 5.0 / label.chars().count() as f32).min(most);
    let is_marked = spot.sign.is_some() || has_emblem(spot) || start_direction(game, layout, spot).is_some();
    let (offset, font, paint) = match spot.style {
        CellStyle::Triangle | CellStyle::Pit => {
            let paint = if layout.bar.is_some() { LIGHT_SQUARE } else { ink(ground(layout)) };
            (spot.facing * -(size.y / 2.0 + 18.0), fitting(if is_number { 24.0 } else { 19.0 }), paint)
        }
        CellStyle::Point => {
            let ground = ground(layout);
            return rimmed_text(
                out,
                centre + point(30.0, 26.0),
                fitting(19.0),
                [ink(ground), ground],
                &label,
            );
        }
        CellStyle::Hole if spot.sign.is_none() => (Point::default(), fitting(17.0), LIGHT_SQUARE),
        CellStyle::Square if is_number => {
            let offset = if spot.outline.is_empty() {
                point(30.0, 20.0) - size * 0.5
            } else {
                point(0.0, if is_marked { -32.0 } else { 0.0 })
            };
            let font = if spot.outline.is_empty() || is_marked { 27.0 } else { 40.0 };
            let fill = fill(game, layout, spot);
            return rimmed_text(
                out,
                centre + offset,
                font,
                [mix(fill, fill.text_paint(), 0.85), fill],
                &label,
            );
        }
        _ if is_number && is_marked => (point(0.0, -size.y * 0.29), 18.0 * spot.size.x.min(2.2), LINE_PAINT),
        _ if is_number => (Point::default(), 34.0 * spot.size.x.min(2.2), LINE_PAINT),
        _ if is_marked || spot.size.x > 2.0 => return,
        _ => (Point::default(), fitting(21.0), CELL_LABEL),
    };
    text(out, centre + offset, font, paint, &label);
}

/// A rim in the paint of its background keeps a label readable on a line or a link.
fn rimmed_text(out: &mut String, at: Point, size: f32, [paint, rim]: [Paint; 2], label: &str) {
    put!(out, r#"<g stroke="{rim}" stroke-width="7" paint-order="stroke">"#);
    text(out, at, size, paint, label);
    out.push_str("</g>");
}
