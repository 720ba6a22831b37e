use core_board::{Cell, Colour};
use rules_ir::{CellStyle, LabelStyle, PileStyle, StyleDecl};

use crate::{Paint, Point, Rect, point};

pub(crate) const UP: Point = point(0.0, -1.0);
pub(crate) const DOWN: Point = point(0.0, 1.0);
pub(crate) const TRIANGLE_SIZE: Point = point(1.0, 5.0);

/// One cell, as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub cell: Cell,
    /// Its middle in a picture.
    pub at: Point,
    /// Its middle in text, where curves are made of straight rows.
    pub text_at: Point,
    pub size: Point,
    /// Up or down: where a triangle points and a row of pieces grows. A label goes on the other side.
    pub facing: Point,
    /// Round its middle, for a square that is bent to follow a curve. Otherwise empty.
    pub outline: Vec<Point>,
    pub style: CellStyle,
    pub pile: PileStyle,
    pub labels: LabelStyle,
    /// Every other cell is dark on a chequered grid, among triangles, and on a winding track or a spiral.
    pub dark: bool,
    /// The paint of its mark, at full strength.
    pub paint: Option<Paint>,
    /// The colour whose paint that is, for a mark with `paint: owner`.
    pub owner: Option<Colour>,
    pub sign: Option<char>,
    /// The entry of the legend that gave it its paint.
    pub painted_by: Option<usize>,
}

impl Spot {
    pub(crate) fn new(cell: Cell, at: Point) -> Spot {
        Spot {
            cell,
            at,
            text_at: at,
            size: point(1.0, 1.0),
            facing: DOWN,
            outline: Vec::new(),
            style: CellStyle::Circle,
            pile: PileStyle::Stack,
            labels: LabelStyle::Names,
            dark: false,
            paint: None,
            owner: None,
            sign: None,
            painted_by: None,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::around(self.at, self.size)
    }

    /// A new style of cell brings the pile that goes with it, unless one is given.
    pub(crate) fn restyle(&mut self, style: &StyleDecl) {
        if let Some(cells) = style.cells {
            self.style = cells;
            match cells {
                CellStyle::Pit => self.pile = PileStyle::Heap,
                CellStyle::Triangle => (self.pile, self.size) = (PileStyle::Row, TRIANGLE_SIZE),
                _ => {}
            }
        }
        self.pile = style.piles.unwrap_or(self.pile);
        self.labels = style.labels.unwrap_or(self.labels);
        if let Some(size) = &style.size {
            self.size = point(size.value[0], size.value[1]);
            self.outline.clear();
        }
    }
}
