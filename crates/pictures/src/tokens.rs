//! Pieces to cut out.

use interpreter::Game;
use layout::{CellStyle, Layout, PileStyle, Spot};

use crate::pieces::Painter;
use crate::svg::{CELL, document, point};

const CUT_LINE: &str = r##"fill="none" stroke="#8a8275" stroke-width="1" stroke-dasharray="4 4""##;

/// All the pieces in the box, each inside a line to cut along.
pub struct Tokens {
    /// The width at which one fits every cell, in the units of the board's picture.
    pub side: f32,
    pub svgs: Vec<String>,
}

impl Tokens {
    pub fn new(game: &Game) -> Tokens {
        let layout = Layout::new(game.rules());
        let is_square = |spot: &Spot| spot.style == CellStyle::Square && spot.outline.is_empty();
        let (cut, scale) =
            match layout.spots.iter().all(is_square) && !game.equipment().geometry.is_hexagonal() {
                true => (format!(r#"<rect x=".5" y=".5" width="99" height="99" {CUT_LINE}/>"#), 1.0),
                false => (format!(r#"<circle cx="50" cy="50" r="49.5" {CUT_LINE}/>"#), 0.8),
            };
        let painter = Painter { game, layout: &layout };
        let svgs = game.equipment().pieces.iter().map(|&(piece, _)| {
            let mut out = format!(r#"{cut}<g transform="translate(50 50) scale({scale})">"#);
            painter.figure(&mut out, piece);
            document(point(CELL, CELL), "", &(out + "</g>"))
        });
        // A heap is many pieces in one cell.
        let room = |spot: &Spot| {
            spot.size.x.min(spot.size.y) * if spot.pile == PileStyle::Heap { 0.3 } else { 0.82 }
        };
        Tokens { side: CELL * layout.spots.iter().map(room).fold(1.0, f32::min), svgs: svgs.collect() }
    }
}
