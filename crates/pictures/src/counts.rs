//! The numbers that say how many pieces lie in one place.

use layout::Paint;

use crate::svg::{LINE_PAINT, Point, point, put, text};

/// From the middle of a cell. A page marks a cell at its middle and along its rim, and this lies between the two.
pub(crate) const OFF_CENTRE: Point = point(-24.0, -15.0);

pub(crate) struct Count {
    pub at: Point,
    pub pieces: usize,
}

/// Each on a dark badge. They are drawn last, so that nothing lies over them.
pub(crate) fn draw(out: &mut String, counts: &[Count]) {
    for &Count { at, pieces } in counts {
        let Point { x, y } = at;
        put!(out, r#"<g class="count"><circle cx="{x:.0}" cy="{y:.0}" r="16" fill="{LINE_PAINT}" "#);
        out.push_str(r##"stroke="#fff" stroke-width="2"/>"##);
        text(out, at, if pieces > 9 { 20.0 } else { 27.0 }, Paint::WHITE, &pieces.to_string());
        out.push_str("</g>");
    }
}
