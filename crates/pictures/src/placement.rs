//! Where each thing stands in a picture, at 100 units to a cell.

mod trays;

use interpreter::{Cell, Game};
use layout::{BoardShape, Layout, PileStyle, Rect, Spot};
use render::{PieceCounts, Store};

pub(crate) use trays::ReserveArea;
pub use trays::ReserveSlot;

use crate::svg::{CELL, Point, point};

/// Round the cells: room for the frame, and for a stack in the top row.
pub(crate) const MARGIN: f32 = 42.0;

#[derive(Clone, Debug)]
pub struct PictureLayout {
    /// The width and the height of the whole picture.
    pub size: Point,
    /// The places for pieces off the board, taken or not.
    pub slots: Vec<ReserveSlot>,
    pub(crate) board_layout: Layout,
    pub(crate) board: Rect,
    pub(crate) reserve_areas: Vec<ReserveArea>,
    /// Where the layout's own origin lies in the picture.
    origin: Point,
}

impl PictureLayout {
    /// With no `stores`, there is no room beside the board for pieces.
    pub(crate) fn new(game: &Game, layout: Layout, stores: &[(Store, PieceCounts)]) -> PictureLayout {
        let mut bounds = layout.bounds();
        if layout.is_round {
            let reach =
                layout.spots.iter().map(|spot| (spot.at - bounds.middle()).length()).fold(0.0, f32::max);
            bounds = Rect::around(bounds.middle(), point(1.0, 1.0) * (2.0 * reach + 1.0));
        }
        // The labels of a rhombus follow its slanting edge, and so reach further.
        let is_slanting = layout.has_edges && game.equipment().geometry.is_hexagonal();
        let margin = if is_slanting && !layout.is_round { 1.6 * MARGIN } else { MARGIN };
        let size = match layout.shape {
            BoardShape::Empty => crate::scoreboard::size(game),
            _ => bounds.size * CELL + point(margin, margin) * 2.0,
        };
        let mut picture = PictureLayout {
            size,
            slots: Vec::new(),
            board_layout: layout,
            board: Rect { corner: Point::default(), size },
            reserve_areas: Vec::new(),
            origin: point(margin, margin) - bounds.corner * CELL,
        };
        trays::fill(&mut picture, game, stores);
        picture
    }

    /// A point of the layout, in the picture.
    pub(crate) fn place(&self, at: Point) -> Point {
        self.origin + at * CELL
    }

    pub(crate) fn rect(&self, rect: Rect) -> Rect {
        Rect { corner: self.place(rect.corner), size: rect.size * CELL }
    }

    pub(crate) fn spot(&self, cell: Cell) -> Option<&Spot> {
        self.board_layout.spot(cell)
    }

    /// The middle of a cell. A hole has none.
    pub fn centre(&self, cell: Cell) -> Option<Point> {
        self.spot(cell).map(|spot| self.place(spot.at))
    }

    /// Where a cell's first piece stands.
    pub(crate) fn anchor(&self, cell: Cell) -> Option<Point> {
        let spot = self.spot(cell)?;
        let from_middle = if spot.pile == PileStyle::Row { (spot.size.y - 1.0).max(0.0) / 2.0 } else { 0.0 };
        Some(self.place(spot.at - spot.facing * from_middle))
    }

    /// Every cell with what it covers.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        self.board_layout.spots.iter().map(|spot| (spot.cell, self.rect(spot.rect())))
    }

    /// Makes room at the top.
    fn shift_down(&mut self, by: f32) {
        let corners = self.reserve_areas.iter_mut().map(|reserve_area| &mut reserve_area.rect.corner);
        corners
            .chain([&mut self.origin, &mut self.board.corner, &mut self.size])
            .for_each(|point| point.y += by);
    }
}
