//! A shape for each colour, for those who cannot tell the paints apart and for printing in grey.

use interpreter::{Colour, Game};
use layout::{Layout, Paint};

use crate::svg::{Point, lightness, put};

/// Each lies within 10 units of the origin. None is a dot, which marks a legal move.
const SHAPES: [&str; 12] = [
    "M0 9-8 0A4.5 4.5 0 0 1 0-5 4.5 4.5 0 0 1 8 0Z",
    "M0-10 10 7H-10Z",
    "M-7-7H7V7H-7Z",
    "M0-10 3-3 10-3 4 2 6 9 0 5-6 9-4 2-10-3-3-3Z",
    "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
    "M0-10 8 0 0 10-8 0Z",
    "M-9 7V-8L-4-1 0-9 4-1 9-8V7Z",
    "M4-9A9 9 0 1 0 4 9 12 12 0 0 1 4-9Z",
    "M-9-3H9V3H-9Z",
    "M-8-8H8L-8 8H8Z",
    "M3-10-7 2H-1L-3 10 7-2H1Z",
    "M0 10 10-7H-10Z",
];

/// False for a light side against a dark one, which anybody can tell apart.
pub(crate) fn are_needed(game: &Game, layout: &Layout) -> bool {
    match game.equipment().colours[..] {
        [one, other] => (lightness(layout.paint(one)) - lightness(layout.paint(other))).abs() < 0.5,
        _ => true,
    }
}

pub(crate) fn draw(out: &mut String, colour: Colour, at: Point, radius: f32, paint: Paint) {
    let (shape, scale) = (SHAPES[colour.index() % SHAPES.len()], radius / 10.0);
    put!(out, r#"<path d="{shape}" transform="translate({at}) scale({scale:.2})" fill="{paint}"/>"#);
}
