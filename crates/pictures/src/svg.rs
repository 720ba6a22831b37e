//! The text of an SVG.

use layout::{Paint, Rect};
pub(crate) use layout::{Point, point};

/// From one cell to the next.
pub(crate) const CELL: f32 = 100.0;
pub(crate) const LINE_PAINT: Paint = Paint::hex(0x33_29_22);

/// `text` as it may stand in an element or a quoted attribute, of SVG or of HTML.
pub fn escape(text: &str) -> String {
    let text = diagnostics::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.into_iter().fold(text, |text, (sign, entity)| text.replace(sign, entity))
}

/// Appends formatted markup to a string.
macro_rules! put {
    ($out:expr, $($format:tt)*) => { $out.push_str(&format!($($format)*)) };
}
pub(crate) use put;

/// Text with its middle at a point.
pub(crate) fn text(out: &mut String, at: Point, size: f32, paint: Paint, text: &str) {
    let (x, y, text) = (at.x, at.y + size * 0.35, escape(text));
    put!(out, r#"<text x="{x:.0}" y="{y:.0}" font-size="{size:.0}" fill="{paint}">{text}</text>"#);
}

/// A whole picture, from the origin to `size`.
pub(crate) fn document(size: Point, label: &str, body: &str) -> String {
    let label = escape(label);
    let role = if label.is_empty() {
        r#"aria-hidden="true""#.into()
    } else {
        format!(r#"role="img" aria-label="{label}""#)
    };
    let lettering = r#"font-family="sans-serif" font-weight="bold" text-anchor="middle""#;
    let lines = r#"stroke-linecap="round" stroke-linejoin="round""#;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" {role} {lettering} {lines}>{body}</svg>"#
    )
}

/// `share` of the way from one paint to another.
pub(crate) fn mix(from: Paint, to: Paint, share: f32) -> Paint {
    let part = |index: usize| f32::from(from.0[index]) * (1.0 - share) + f32::from(to.0[index]) * share;
    Paint([0, 1, 2].map(|index| part(index) as u8))
}

/// From 0 for black to 1 for white.
pub(crate) fn lightness(paint: Paint) -> f32 {
    let [red, green, blue] = paint.0.map(f32::from);
    (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
}

/// A darker shade of a paint, which shows as a line on the board's background.
pub(crate) fn edge(paint: Paint) -> Paint {
    mix(paint, LINE_PAINT, if paint.text_paint() == Paint::BLACK { 0.35 } else { 0.1 })
}

/// As the attributes of a `rect`.
pub(crate) fn attributes(Rect { corner, size }: Rect) -> String {
    format!(r#"x="{:.0}" y="{:.0}" width="{:.0}" height="{:.0}""#, corner.x, corner.y, size.x, size.y)
}

/// As the data of a closed path.
pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> String {
    format!("M{}Z", corners.into_iter().map(|corner| corner.to_string()).collect::<Vec<_>>().join(" "))
}
