//! One face of a die.

use layout::Paint;
use render::Words;

use crate::svg::{CELL, LINE_PAINT, document, point, put, text};

/// By face: where its pips are.
const PIPS: [&str; 7] = [
    "",
    "M50 50h.1",
    "M28 72h.1M72 28h.1",
    "M28 72h.1M72 28h.1M50 50h.1",
    "M28 72h.1M72 28h.1M28 28h.1M72 72h.1",
    "M28 72h.1M72 28h.1M28 28h.1M72 72h.1M50 50h.1",
    "M28 72h.1M72 28h.1M28 28h.1M72 72h.1M28 50h.1M72 50h.1",
];

/// In a square of 100. With no face, it has not been thrown.
pub fn die_svg(words: &Words, face: Option<i32>) -> String {
    let mut out = String::new();
    draw(&mut out, words, face);
    document(point(CELL, CELL), "", &out)
}

pub(crate) fn draw(out: &mut String, words: &Words, face: Option<i32>) {
    let faces = words.game.equipment().dice.as_ref().map_or(&[][..], |dice| &dice.faces);
    let named = words.named_faces().into_iter().find(|named| Some(named.face) == face);
    // A die that shows only 0 or 1 is a pyramid seen from above, whose tip is marked or not.
    if faces.iter().all(|face| (0..=1).contains(face)) && named.is_none() {
        put!(out, r##"<path d="M50 8 96 88H4Z" fill="#4a3a30" stroke="{LINE_PAINT}" stroke-width="4"/>"##);
        out.push_str(r##"<path d="M50 61V10M50 61 94 87M50 61 6 87" stroke="#8d7a6a" stroke-width="2"/>"##);
        match face {
            Some(0) => {}
            Some(_) => out.push_str(r##"<circle cx="50" cy="61" r="14" fill="#fff"/>"##),
            None => text(out, point(50.0, 62.0), 40.0, Paint::WHITE, "?"),
        }
        return;
    }
    put!(
        out,
        r##"<rect x="2" y="2" width="96" height="96" rx="21" fill="#fff" stroke="{LINE_PAINT}" stroke-width="3"/>"##
    );
    let has_pips = faces.iter().all(|&face| (face as usize) < PIPS.len());
    let lettering = match (named, face) {
        (Some(named), _) => named.sign.map_or(named.label, String::from),
        (None, Some(face)) if has_pips && (face as usize) < PIPS.len() => {
            return put!(
                out,
                r#"<path d="{}" stroke="{LINE_PAINT}" stroke-width="17"/>"#,
                PIPS[face as usize]
            );
        }
        (None, face) => face.map_or("?".into(), |face| face.to_string()),
    };
    text(
        out,
        point(50.0, 50.0),
        (130.0 / lettering.chars().count() as f32).min(58.0),
        LINE_PAINT,
        &lettering,
    );
}
