//! A small picture and some words for each mark, link and named face, and for kinds that have numbers.

use i18n::tr;
use interpreter::{Kind, Piece};
use layout::{CellStyle, Layout, LegendEntry, LinkStyle, Spot};
use render::Words;

use crate::board::{cells, ground, links};
use crate::svg::{CELL, document, point, put};
use crate::{die_svg, piece_svg};

pub struct LegendItem {
    /// In a square of 100.
    pub svg: String,
    pub text: String,
}

pub fn legend(words: &Words) -> Vec<LegendItem> {
    let layout = Layout::new(words.game.rules());
    let marks = layout.legend.iter().filter_map(|entry| {
        Some(LegendItem { svg: swatch(words, &layout, entry)?, text: words.legend(&layout, entry).join(" ") })
    });
    let faces = words.named_faces().into_iter().map(|named| LegendItem {
        svg: die_svg(words, Some(named.face)),
        text: tr!(words.language, "board-named-face", name = named.label, face = named.face),
    });
    let (game, colour) = (&words.game, words.game.equipment().colours[0]);
    let kinds = Kind::first_n(game.rulebook().kinds.len()).filter_map(|kind| {
        let text = Some(words.kind_with_numbers(kind)).filter(|text| *text != words.kind(kind))?;
        Some(LegendItem { svg: piece_svg(game, Piece { colour, kind }), text })
    });
    marks.chain(faces).chain(kinds).collect()
}

fn swatch(words: &Words, layout: &Layout, entry: &LegendEntry) -> Option<String> {
    let (sample, link) = (entry.sample.and_then(|cell| layout.spot(cell)), entry.links.first());
    let mut out = String::new();
    match (sample, link) {
        (Some(spot), _) if link.is_none_or(|link| link.style == LinkStyle::Hidden || spot.sign.is_some()) => {
            let style = if spot.style == CellStyle::Triangle { CellStyle::Square } else { spot.style };
            let plain = Spot { size: point(1.0, 1.0), outline: Vec::new(), style, ..spot.clone() };
            put!(out, r#"<rect width="100" height="100" rx="12" fill="{}"/>"#, ground(layout));
            out.push_str(r#"<g transform="translate(50 50) scale(.86)">"#);
            cells::draw_halo(&mut out, &plain, point(0.0, 0.0));
            cells::draw(&mut out, &words.game, layout, &plain);
        }
        (_, Some(link)) => {
            let (scale, from, to) = match link.style {
                LinkStyle::Ladder => (0.7, point(24.0, 124.0), point(112.0, 30.0)),
                LinkStyle::Snake => (0.7, point(112.0, 30.0), point(24.0, 124.0)),
                LinkStyle::Arrow | LinkStyle::Hidden => (1.0, point(-20.0, 62.0), point(120.0, 62.0)),
            };
            put!(out, r#"<g transform="scale({scale})">"#);
            links::draw(&mut out, link, from, to);
        }
        _ => return None,
    }
    Some(document(point(CELL, CELL), "", &(out + "</g>")))
}
