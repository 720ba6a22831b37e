//! Yards and trays, with the places in them.

use layout::{CellStyle, Paint};
use render::{Store, Words};

use crate::emblem;
use crate::placement::{PictureLayout, ReserveArea};
use crate::svg::{LINE_PAINT, Point, attributes, edge, mix, point, put, text};

pub(super) fn draw(out: &mut String, words: &Words, layout: &PictureLayout) {
    let board = &layout.board_layout;
    let has_squares = board.spots.first().is_some_and(|spot| spot.style == CellStyle::Square);
    for area in &layout.reserve_areas {
        let (paint, rect) = (board.paint(area.colour), area.rect);
        if area.is_tray {
            tray(out, words, area, paint);
        } else if has_squares && board.is_cross() {
            let (outer, inner) = (attributes(rect), attributes(rect.grown(-rect.size.x * 0.15)));
            put!(out, r#"<rect {outer} fill="{paint}" stroke="{LINE_PAINT}" stroke-width="4"/>"#);
            put!(out, r#"<rect {inner} rx="36" fill="{}"/>"#, mix(paint.tint(), Paint::WHITE, 0.55));
        } else if board.bar.is_none() {
            let (rect, fill) = (rect.grown(-rect.size.x * 0.02), mix(paint.tint(), Paint::WHITE, 0.1));
            let (radius, edge) = (rect.size.x / if board.is_cross() { 5.0 } else { 2.0 }, edge(paint));
            let area = attributes(rect);
            put!(out, r#"<rect {area} rx="{radius:.0}" fill="{fill}" stroke="{edge}" stroke-width="6"/>"#);
        }
    }
    for slot in layout.slots.iter().filter(|slot| slot.store == Store::Waiting && board.bar.is_none()) {
        let (Point { x, y }, radius) = (slot.centre, slot.scale * 44.0);
        put!(out, r##"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.0}" fill="#fff" opacity=".7"/>"##);
    }
}

fn tray(out: &mut String, words: &Words, area: &ReserveArea, paint: Paint) {
    let (rect, fill) = (area.rect, mix(paint.tint(), Paint::WHITE, 0.4));
    put!(out, r#"<rect {} rx="22" fill="{fill}"/>"#, attributes(rect));
    emblem::draw(out, area.colour, rect.corner + point(28.0, rect.size.y / 2.0), 14.0, edge(paint));
    if area.has_caption {
        let caption = words.store(&area.store);
        let size = (1.6 * rect.size.x / caption.chars().count() as f32).min(26.0);
        text(out, point(rect.middle().x, rect.corner.y + 20.0), size, LINE_PAINT, &caption);
    }
}
