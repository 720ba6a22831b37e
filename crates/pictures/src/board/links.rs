//! A link from one cell to another. Each style is drawn along the x axis, and then turned into place.

use std::f32::consts::PI;

use layout::{DrawnLink, LinkStyle, Paint};

use crate::svg::{Point, mix, point, polygon, put};

const ARROW: Paint = Paint::hex(0x4a_3f_a0);
const LADDER: Paint = Paint::hex(0xb9_7a_35);
const SNAKES: [Paint; 4] =
    [Paint::hex(0x3f_9b_48), Paint::hex(0xd6_4b_3c), Paint::hex(0x3d_85_c6), Paint::hex(0x9a_55_b5)];

pub(crate) fn draw(out: &mut String, link: &DrawnLink, from: Point, to: Point) {
    let (length, turn) = ((to - from).length(), (to - from).degrees());
    if length < 1.0 {
        return;
    }
    put!(out, r#"<g class="link" transform="translate({from}) rotate({turn:.1})">"#);
    match link.style {
        LinkStyle::Ladder => ladder(out, length, link.paint.unwrap_or(LADDER)),
        LinkStyle::Snake => {
            snake(out, length, link.paint.unwrap_or(SNAKES[link.from.index() % 7 % SNAKES.len()]))
        }
        LinkStyle::Arrow | LinkStyle::Hidden => arrow(out, length, link.paint.unwrap_or(ARROW), link.is_fork),
    }
    out.push_str("</g>");
}

/// It bows to its left, so that a link and its reverse lie apart. A fork is dashed.
fn arrow(out: &mut String, length: f32, paint: Paint, is_fork: bool) {
    let (gap, bow) = ((length * 0.22).min(36.0), (length * 0.12).min(60.0));
    let (tail, bend, tip) =
        (point(gap, -bow * 0.3), point(length / 2.0, -bow), point(length - gap, -bow * 0.3));
    let neck = tip + (bend - tip) * (20.0 / (bend - tip).length().max(20.0));
    let dashes = if is_fork { r#" stroke-dasharray="7 13""# } else { "" };
    put!(out, r#"<path d="M{tail}Q{bend} {neck}" fill="none" stroke="{paint}" stroke-width="7"{dashes}/>"#);
    let turn = (tip - bend).degrees();
    put!(out, r#"<path d="M2 0-22-13V13Z" transform="translate({tip}) rotate({turn:.0})" fill="{paint}"/>"#);
}

fn ladder(out: &mut String, length: f32, paint: Paint) {
    let rungs = (length / 34.0).round().max(2.0);
    let mut path: String =
        (0..rungs as u32).map(|it| format!("M{:.0}-15v30", (it as f32 + 0.5) * length / rungs)).collect();
    put!(path, "M0-16H{length:.0}M0 16H{length:.0}");
    put!(out, r#"<path d="{path}" stroke="{}" stroke-width="10"/>"#, mix(paint, Paint::BLACK, 0.6));
    put!(out, r#"<path d="{path}" stroke="{paint}" stroke-width="6"/>"#);
}

/// Its head is on the cell that it leads from.
fn snake(out: &mut String, length: f32, paint: Paint) {
    let (bends, steps) = ((length / 120.0).round().max(2.0), (length / 9.0).clamp(16.0, 200.0) as u16);
    let spine = |part: f32| {
        point(part * length, (part * bends * PI).sin() * (length * 0.1).min(26.0) * (part * 5.0).min(1.0))
    };
    let side = |part: f32, sign: f32| {
        let along = spine(part + 0.01) - spine(part);
        spine(part) + along.turned() * (sign * 12.0 * (1.0 - part.powi(4)) / along.length())
    };
    let parts = (0..=steps).map(|step| f32::from(step) / f32::from(steps));
    let body =
        polygon(parts.clone().map(|it| side(it, 1.0)).chain(parts.clone().rev().map(|it| side(it, -1.0))));
    let (dark, pale) = (mix(paint, Paint::BLACK, 0.6), mix(paint, Paint::hex(0xff_f0_a0), 0.75));
    out.push_str(r##"<path d="M-16 0H-30l-7-5m7 5-7 5" fill="none" stroke="#c22" stroke-width="3"/>"##);
    put!(out, r#"<path d="{body}" fill="{paint}" stroke="{dark}" stroke-width="3"/>"#);
    let spots: String =
        parts.filter(|it| *it < 0.85).step_by(3).skip(1).map(|it| format!("M{}h.1", spine(it))).collect();
    put!(out, r#"<path d="{spots}" stroke="{pale}" stroke-width="9"/>"#);
    put!(out, r#"<ellipse rx="22" ry="17" fill="{paint}" stroke="{dark}" stroke-width="3"/>"#);
    out.push_str(r##"<path d="M-5-8h.1M-5 8h.1" stroke="#fff" stroke-width="11"/>"##);
    out.push_str(r##"<path d="M-7-8h.1M-7 8h.1" stroke="#000" stroke-width="5"/>"##);
}
