//! Highlights and arrows.

use interpreter::Cell;
use layout::Paint;

use crate::placement::PictureLayout;
use crate::svg::{Point, point, put};

/// What a highlight or an arrow says. The three differ in shape as well as in paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnnotationStyle {
    /// A dot, or a ring round a piece; a solid arrow.
    Legal,
    /// A cross; a dashed arrow.
    Refused,
    /// A frame; a dark arrow.
    Note,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Annotation {
    Cell(Cell, AnnotationStyle),
    Arrow(Cell, Cell, AnnotationStyle),
    Number(Cell, i32),
}

impl AnnotationStyle {
    fn paint(self) -> Paint {
        Paint::hex(match self {
            AnnotationStyle::Legal => 0x0b_7a_55,
            AnnotationStyle::Refused => 0xb3_1b_1b,
            AnnotationStyle::Note => 0x3d_35_8c,
        })
    }
}

impl Annotation {
    pub fn draw(
        self,
        out: &mut String,
        layout: &PictureLayout,
        is_taken: impl Fn(Cell) -> bool,
    ) -> Option<()> {
        match self {
            Annotation::Cell(cell, style) => highlight(out, layout.anchor(cell)?, style, is_taken(cell)),
            Annotation::Number(cell, number) => {
                let (at, paint) = (layout.anchor(cell)?, AnnotationStyle::Legal.paint());
                put!(out, r#"<path d="M{at}h.1" stroke="{paint}" stroke-width="76"/>"#);
                crate::svg::text(out, at, 50.0, Paint::WHITE, &number.to_string());
            }
            Annotation::Arrow(from, to, style) => arrow(out, layout.anchor(from)?, layout.anchor(to)?, style),
        }
        Some(())
    }
}

fn highlight(out: &mut String, at: Point, style: AnnotationStyle, is_taken: bool) {
    let (path, width) = match style {
        AnnotationStyle::Legal if is_taken => ("M0-45a45 45 0 1 0 .1 0Z", 8),
        AnnotationStyle::Legal => ("M0 0h.1", 38),
        AnnotationStyle::Refused => ("M-20-20 20 20M20-20-20 20", 11),
        AnnotationStyle::Note => ("M-45-45H45V45H-45Z", 7),
    };
    put!(out, r#"<g class="highlight" transform="translate({at})" fill="none">"#);
    put!(out, r##"<path d="{path}" stroke="#fff" stroke-width="{}"/>"##, width + 6);
    put!(out, r#"<path d="{path}" stroke="{}" stroke-width="{width}"/></g>"#, style.paint());
}

fn arrow(out: &mut String, from: Point, to: Point, style: AnnotationStyle) {
    let (length, turn, paint) = ((to - from).length(), (to - from).degrees(), style.paint());
    if length < 1.0 {
        return;
    }
    let (tail, neck) = (point(26.0, 0.0), point(length - 44.0, 0.0));
    let dashes = if style == AnnotationStyle::Refused { r#" stroke-dasharray="8 18""# } else { "" };
    put!(out, r#"<g class="arrow" transform="translate({from}) rotate({turn:.1})" opacity=".85">"#);
    put!(out, r#"<path d="M{tail} {neck}" stroke="{paint}" stroke-width="11"{dashes}/>"#);
    put!(out, r#"<path d="M{neck}v-17l30 17-30 17Z" fill="{paint}"/></g>"#);
}
