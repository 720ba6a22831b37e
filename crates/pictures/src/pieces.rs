//! Pieces, alone and in stacks.

use interpreter::{Game, Piece};
use layout::{CellStyle, Layout, Paint};
use notation::Notation;

use crate::emblem;
use crate::svg::{LINE_PAINT, Point, escape, lightness, mix, point, put, text};

/// The thickness of a covered piece, and the most that all of them together may take.
const DISC_THICKNESS: f32 = 23.0;
const MAX_STACK_THICKNESS: f32 = 69.0;

/// A paint with more lightness is lost on a white ground.
const PALE: f32 = 0.85;

pub(crate) struct Painter<'a> {
    pub game: &'a Game,
    pub layout: &'a Layout,
}

impl Painter<'_> {
    /// The top piece stands on the others, each of which is a disc with its colour and emblem.
    pub fn stack(&self, out: &mut String, place: &str, centre: Point, stack: &[Piece]) {
        let Some((&top, covered)) = stack.split_last() else { return };
        let thickness = DISC_THICKNESS.min(MAX_STACK_THICKNESS / covered.len() as f32);
        let mut floor = centre + point(0.0, 46.0);
        for &piece in covered {
            self.disc(out, piece, place, floor, thickness);
            floor.y -= thickness;
        }
        let scale = if covered.len() == 1 { 0.82 } else { 0.7 };
        self.standing(out, top, place, floor - point(0.0, 40.0 * scale), scale);
    }

    /// The inner group has no `transform` of its own, so that a page can move it.
    pub fn standing(&self, out: &mut String, piece: Piece, place: &str, centre: Point, scale: f32) {
        let (name, place) = (escape(&self.game.piece_name(piece)), escape(place));
        put!(out, r#"<g class="piece" data-piece="{name}" data-at="{place}">"#);
        put!(out, r#"<g transform="translate({centre}) scale({scale:.2})">"#);
        self.figure(out, piece);
        out.push_str("</g></g>");
    }

    /// A kind's outline, or else its icon or its letter on a disc, round the origin.
    pub fn figure(&self, out: &mut String, piece: Piece) {
        let (paint, name) = (self.layout.paint(piece.colour), self.game.kind_name(piece.kind));
        let (book, line) = (self.game.rulebook(), line(paint));
        let written = book.ruleset.equipment.pieces.get(name);
        if let Some(outline) = written.and_then(|it| it.outline.as_ref()) {
            let path =
                format!(r#"<path d="{}" transform="scale(.94) translate(-50 -51)""#, escape(&outline.value));
            // A white rim sets a piece off from any ground. One that is pale, or has pale lines, gets a dark rim.
            let (rim, width) = match () {
                () if lightness(line) > 0.5 => (paint, 1.6),
                () if is_pale(paint) => (LINE_PAINT, 3.0),
                () => (Paint::WHITE, 3.0),
            };
            put!(out, r#"{path} fill="none" stroke="{rim}" stroke-width="{}"/>"#, width + 4.0);
            put!(out, r#"{path} fill="{paint}" stroke="{line}" stroke-width="{width}"/>"#);
        } else {
            let icon = written.and_then(|it| it.icon.as_ref()).map(|icon| icon.value.as_str());
            self.counter(out, paint, icon.is_some() || book.kinds.len() > 1);
            match icon {
                // An emoji has its own colours, which need a pale ground.
                Some(icon) if render::width(icon) > 1 && !icon.is_ascii() => {
                    put!(out, r#"<circle cy="-2" r="30" fill="{}"/>"#, mix(paint, Paint::WHITE, 0.85));
                    text(out, point(0.0, -3.0), 42.0, LINE_PAINT, icon);
                }
                Some(icon) => text(out, point(0.0, -2.0), 38.0, paint.text_paint(), icon),
                None if book.kinds.len() > 1 => {
                    text(out, point(0.0, -2.0), 38.0, paint.text_paint(), &self.letter(piece))
                }
                // The only kind of a game needs no letter, which leaves the middle for the emblem.
                None if emblem::are_needed(self.game, self.layout) => {
                    return emblem::draw(out, piece.colour, point(0.0, -2.0), 15.0, paint.text_paint());
                }
                None => {}
            }
        }
        if emblem::are_needed(self.game, self.layout) {
            put!(
                out,
                r##"<circle cx="32" cy="32" r="14" fill="#fff" stroke="{LINE_PAINT}" stroke-width="2"/>"##
            );
            emblem::draw(out, piece.colour, point(32.0, 32.0), 10.0, LINE_PAINT);
        }
    }

    /// A flat disc with a groove. Plain pieces for holes, or for the crossings of a lattice, are round and shiny.
    fn counter(&self, out: &mut String, paint: Paint, has_sign: bool) {
        let (shade, edge) = (mix(paint, Paint::BLACK, 0.35), mix(paint, Paint::BLACK, 0.7));
        let has_holes = self.layout.spots.first().is_some_and(|spot| spot.style == CellStyle::Hole);
        if !has_sign && (has_holes || self.layout.is_lattice) {
            put!(out, r#"<circle r="38" fill="{paint}" stroke="{edge}" stroke-width="2"/>"#);
            out.push_str(r##"<path d="M-27-9A28 28 0 0 1-9-27" fill="none" stroke="#fff" stroke-width="6" opacity=".5"/>"##);
            return;
        }
        let groove = mix(paint, paint.text_paint(), 0.35);
        let width = if is_pale(paint) { 5 } else { 3 };
        put!(out, r#"<circle cy="4" r="36" fill="{shade}" stroke="{edge}" stroke-width="{width}"/>"#);
        put!(out, r#"<circle cy="-2" r="36" fill="{paint}" stroke="{edge}" stroke-width="{width}"/>"#);
        put!(out, r#"<circle cy="-2" r="28" fill="none" stroke="{groove}" stroke-width="2"/>"#);
    }

    fn letter(&self, piece: Piece) -> String {
        let kind = self.game.rulebook().kinds.get(piece.kind.index());
        let letter = kind.and_then(|kind| kind.letter.or(kind.name.chars().next()));
        letter.into_iter().flat_map(char::to_uppercase).collect()
    }

    fn disc(&self, out: &mut String, piece: Piece, place: &str, floor: Point, thickness: f32) {
        let (name, place) = (escape(&self.game.piece_name(piece)), escape(place));
        let (paint, middle) = (self.layout.paint(piece.colour), floor - point(0.0, thickness / 2.0));
        put!(
            out,
            r#"<g class="covered" data-piece="{name}" data-at="{place}" transform="translate({middle})">"#
        );
        put!(out, r#"<rect x="-40" y="{:.1}" width="80" height="{thickness:.1}" rx="9" "#, -thickness / 2.0);
        put!(out, r#"fill="{paint}" stroke="{LINE_PAINT}" stroke-width="{:.1}"/>"#, thickness / 8.0);
        let has_kinds = self.game.rulebook().kinds.len() > 1;
        emblem::draw(
            out,
            piece.colour,
            point(if has_kinds { 14.0 } else { 0.0 }, 0.0),
            thickness * 0.38,
            paint.text_paint(),
        );
        if has_kinds {
            text(out, point(-14.0, 0.0), thickness * 0.9, paint.text_paint(), &self.letter(piece));
        }
        out.push_str("</g>");
    }
}

/// The paint of the lines on a piece.
fn line(paint: Paint) -> Paint {
    if lightness(paint) < 0.22 { mix(paint, Paint::WHITE, 0.75) } else { mix(paint, Paint::BLACK, 0.75) }
}

pub(crate) fn is_pale(paint: Paint) -> bool {
    lightness(paint) > PALE
}
