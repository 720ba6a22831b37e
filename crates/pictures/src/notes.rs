//! Highlights and arrows.

use interpreter::Id;
use render::Paint;

use crate::plan::Plan;
use crate::svg::{Point, point, put};

/// What a highlight or an arrow says. The three differ in shape as well as in paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A dot, or a ring round a piece; a solid arrow.
    Legal,
    /// A cross; a dashed arrow.
    Refused,
    /// A frame; a dark arrow.
    Note,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Note {
    Cell(Id, Tone),
    Arrow(Id, Id, Tone),
    Number(Id, i32),
}

impl Tone {
    fn paint(self) -> Paint {
        Paint::hex(match self {
            Tone::Legal => 0x0b_7a_55,
            Tone::Refused => 0xb3_1b_1b,
            Tone::Note => 0x3d_35_8c,
        })
    }
}

impl Note {
    pub fn draw(self, out: &mut String, plan: &Plan, is_taken: impl Fn(Id) -> bool) -> Option<()> {
        match self {
            Note::Cell(cell, tone) => highlight(out, plan.centre(cell)?, tone, is_taken(cell)),
            Note::Number(cell, number) => {
                let (at, paint) = (plan.centre(cell)?, Tone::Legal.paint());
                put!(out, r#"<path d="M{at}h.1" stroke="{paint}" stroke-width="76"/>"#);
                crate::svg::text(out, at, 50.0, Paint::WHITE, &number.to_string());
            }
            Note::Arrow(from, to, tone) => arrow(out, plan.centre(from)?, plan.centre(to)?, tone),
        }
        Some(())
    }
}

fn highlight(out: &mut String, at: Point, tone: Tone, is_taken: bool) {
    let (path, width) = match tone {
        Tone::Legal if is_taken => ("M0-45a45 45 0 1 0 .1 0Z", 8),
        Tone::Legal => ("M0 0h.1", 38),
        Tone::Refused => ("M-20-20 20 20M20-20-20 20", 11),
        Tone::Note => ("M-45-45H45V45H-45Z", 7),
    };
    put!(out, r#"<g class="highlight" transform="translate({at})" fill="none">"#);
    put!(out, r##"<path d="{path}" stroke="#fff" stroke-width="{}"/>"##, width + 6);
    put!(out, r#"<path d="{path}" stroke="{}" stroke-width="{width}"/></g>"#, tone.paint());
}

fn arrow(out: &mut String, from: Point, to: Point, tone: Tone) {
    let (length, turn, paint) = ((to - from).length(), (to - from).degrees(), tone.paint());
    if length < 1.0 {
        return;
    }
    let (tail, neck) = (point(26.0, 0.0), point(length - 44.0, 0.0));
    let dashes = if tone == Tone::Refused { r#" stroke-dasharray="8 18""# } else { "" };
    put!(out, r#"<g class="arrow" transform="translate({from}) rotate({turn:.1})" opacity=".85">"#);
    put!(out, r#"<path d="M{tail} {neck}" stroke="{paint}" stroke-width="11"{dashes}/>"#);
    put!(out, r#"<path d="M{neck}v-17l30 17-30 17Z" fill="{paint}"/></g>"#);
}
