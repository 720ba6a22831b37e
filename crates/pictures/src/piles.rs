//! Several pieces on one cell, other than in a stack.

use interpreter::Piece;
use layout::{CellStyle, LabelStyle, Paint, PileStyle, Spot};
use notation::Notation;

use crate::board::cells;
use crate::counts::{Count, OFF_CENTRE};
use crate::pieces::{Painter, is_pale};
use crate::svg::{CELL, Point, escape, lightness, mix, point, put};

/// Seeds that follow one another at this angle fill a disc evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
const SHADE: Paint = Paint::hex(0xa8_a4_9c);

impl Painter<'_> {
    /// Gives their number, if that is to be shown.
    pub fn pile(&self, out: &mut String, spot: &Spot, centre: Point, stack: &[Piece]) -> Option<Count> {
        self.shade(out, spot, centre, stack);
        let at = match (spot.pile, stack) {
            (PileStyle::Heap, _) => Some(self.heap(out, spot, centre, stack)),
            (PileStyle::Row, _) => self.row(out, spot, centre, stack),
            (PileStyle::Stack, [_, _, ..]) => {
                self.stack(out, self.game.cell_name(spot.cell), centre, stack);
                Some(centre + OFF_CENTRE)
            }
            _ => {
                self.spread(out, spot, centre, stack);
                None
            }
        };
        at.map(|at| Count { at, pieces: stack.len() })
    }

    /// A white cell turns grey behind a pale piece.
    fn shade(&self, out: &mut String, spot: &Spot, centre: Point, stack: &[Piece]) {
        let is_white = lightness(cells::fill(self.game, self.layout, spot)) > 0.95;
        if is_white && stack.iter().any(|piece| is_pale(self.layout.paint(piece.colour))) {
            let radius = spot.size.x.min(spot.size.y) * CELL / 2.0 - 10.0;
            put!(out, r#"<circle transform="translate({centre})" r="{radius:.0}" fill="{SHADE}"/>"#);
        }
    }

    fn spread(&self, out: &mut String, spot: &Spot, centre: Point, stack: &[Piece]) {
        let columns = (stack.len() as f32).sqrt().ceil() as usize;
        let side = spot.size.x.min(spot.size.y) * CELL * if spot.size.x > 2.0 { 0.8 } else { 1.0 };
        let pitch = (side * 0.94 / columns as f32).min(0.94 * CELL);
        // A numbered square keeps its top left corner for the number.
        let is_numbered = spot.labels == LabelStyle::Numbers && spot.style == CellStyle::Square;
        let (centre, scale) = match stack.len() {
            1 if is_numbered && spot.outline.is_empty() => (centre + point(8.0, 10.0), 0.9),
            1 => (centre, self.usual_scale(spot) * spot.size.x.min(spot.size.y).min(1.0)),
            _ => (centre, (pitch * 1.25 / CELL).min(1.0)),
        };
        let rows: Vec<_> = stack.chunks(columns).collect();
        let offset = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * pitch;
        for (y, row) in rows.iter().enumerate() {
            for (x, &piece) in row.iter().enumerate() {
                let at = centre + point(offset(x, row.len()), offset(y, rows.len()));
                self.standing(out, piece, self.game.cell_name(spot.cell), at, scale);
            }
        }
    }

    /// Plain discs on a lattice and on triangles nearly touch, as real ones do.
    fn usual_scale(&self, spot: &Spot) -> f32 {
        let has_outlines =
            self.game.rulebook().ruleset.equipment.pieces.iter().any(|(_, it)| it.outline.is_some());
        if !has_outlines && (self.layout.is_lattice || spot.style == CellStyle::Triangle) { 1.2 } else { 1.0 }
    }

    /// From the base of the cell. Pieces overlap once the cell is full, and the last then gives their number.
    fn row(&self, out: &mut String, spot: &Spot, centre: Point, stack: &[Piece]) -> Option<Point> {
        let scale = if spot.size.y < 2.0 && stack.len() > 1 { 0.7 } else { self.usual_scale(spot) };
        let diameter = 78.0 * scale;
        let room = (spot.size.y * CELL - diameter - 4.0).max(0.0);
        let pitch = diameter.min(room / (stack.len() - 1).max(1) as f32);
        let first = if spot.size.y < 2.0 && stack.len() == 1 { 0.0 } else { -room / 2.0 };
        let at = |index: usize| centre + spot.facing * (first + index as f32 * pitch);
        for (index, &piece) in stack.iter().enumerate() {
            self.standing(out, piece, self.game.cell_name(spot.cell), at(index), scale);
        }
        (pitch < diameter && stack.len() > 1).then(|| at(stack.len() - 1))
    }

    /// Gives the place for the number of seeds.
    fn heap(&self, out: &mut String, spot: &Spot, centre: Point, stack: &[Piece]) -> Point {
        let (half, place) =
            (spot.size * (CELL / 2.0) - point(21.0, 21.0), escape(self.game.cell_name(spot.cell)));
        let half = point(half.x.max(4.0), half.y.max(4.0));
        // So many fit side by side. A smaller heap keeps to the middle, and a larger one overlaps.
        let capacity = (half.x * half.y / 105.0).max(stack.len() as f32);
        for (index, &piece) in stack.iter().enumerate() {
            let angle = index as f32 * GOLDEN_ANGLE + spot.cell.index() as f32;
            let at = centre + Point::at_angle(angle).scaled(half) * ((index as f32 + 0.4) / capacity).sqrt();
            let (name, paint) = (escape(&self.game.piece_name(piece)), self.layout.paint(piece.colour));
            let (fill, turn) = (mix(paint, Paint::WHITE, 0.3 + 0.1 * (index % 3) as f32), index * 67 % 180);
            put!(out, r#"<g class="piece" data-piece="{name}" data-at="{place}">"#);
            put!(
                out,
                r#"<ellipse rx="11" ry="8.5" transform="translate({at}) rotate({turn})" fill="{fill}" "#
            );
            put!(out, r#"stroke="{}" stroke-width="1.5"/></g>"#, mix(paint, Paint::BLACK, 0.6));
        }
        centre + (spot.size - point(1.0, 1.0)) * (CELL / 2.0) - OFF_CENTRE
    }
}
