//! Where each thing stands in a picture.

mod circle;
mod reserve_areas;

use std::collections::BTreeMap;

use interpreter::{Cell, Colour, Game, Piece};
use render::{Area, BoardShape, Layout};

pub(crate) use reserve_areas::ReserveArea;
pub use reserve_areas::ReserveSlot;

use crate::svg::{CELL, Point, point};

/// Round the cells: room for the frame, and for a stack in the top row.
pub(crate) const MARGIN: f32 = 42.0;

#[derive(Clone, Debug)]
pub struct PictureLayout {
    /// The width and the height of the whole picture.
    pub size: Point,
    /// The places for waiting pieces, taken or not.
    pub slots: Vec<ReserveSlot>,
    pub(crate) board_layout: Layout,
    pub(crate) board: Rect,
    pub(crate) is_round: bool,
    pub(crate) reserve_areas: Vec<ReserveArea>,
    centres: BTreeMap<Cell, Point>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rect {
    pub corner: Point,
    pub size: Point,
}

impl Rect {
    pub fn middle(self) -> Point {
        self.corner + self.size * 0.5
    }

    pub fn around(middle: Point, radius: f32) -> Rect {
        Rect { corner: middle - point(radius, radius), size: point(radius, radius) * 2.0 }
    }

    fn of(area: Area) -> Rect {
        let corner = point(area.x as f32, area.y as f32) * CELL + point(MARGIN, MARGIN);
        Rect { corner, size: point(area.width as f32, area.height as f32) * CELL }
    }

    /// As the attributes of a `rect`.
    pub fn attributes(self) -> String {
        let Rect { corner: Point { x, y }, size } = self;
        format!(r#"x="{x:.0}" y="{y:.0}" width="{:.0}" height="{:.0}""#, size.x, size.y)
    }
}

impl PictureLayout {
    /// With no `reserve`, there is no room beside the board for waiting pieces.
    pub(crate) fn new(game: &Game, reserve: Option<&BTreeMap<Piece, usize>>) -> PictureLayout {
        let mut layout = PictureLayout::on_squares(Layout::new(game));
        if layout.board_layout.shape != BoardShape::Cross {
            circle::lay_out_circle(&mut layout, game);
        }
        reserve_areas::fill(&mut layout, game, reserve);
        layout
    }

    fn on_squares(layout: Layout) -> PictureLayout {
        let centre = |x, y| Rect::of(Area { x, y, width: 1, height: 1 }).middle();
        let centres = layout.spots.iter().map(|spot| (spot.cell, centre(spot.x, spot.y))).collect();
        let size = Rect::of(layout.board).size + point(MARGIN, MARGIN) * 2.0;
        let corners = layout.reserves.iter().filter(|(_, area)| area.y < layout.board.height);
        let reserve_area = |&(colour, area): &(Colour, Area)| {
            let rect = Rect::of(area);
            ReserveArea { colour, rect: Rect::around(rect.middle(), rect.size.x * 0.48), is_tray: false }
        };
        let (reserve_areas, board) =
            (corners.map(reserve_area).collect(), Rect { corner: Point::default(), size });
        PictureLayout {
            size,
            slots: Vec::new(),
            board_layout: layout,
            board,
            is_round: false,
            reserve_areas,
            centres,
        }
    }

    /// The middle of a cell. A hole has none.
    pub fn centre(&self, cell: Cell) -> Option<Point> {
        self.centres.get(&cell).copied()
    }

    /// Every cell with its middle.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Point)> {
        self.centres.iter().map(|(&cell, &centre)| (cell, centre))
    }

    /// Makes room at the top.
    fn shift_down(&mut self, by: f32) {
        let corners = self.reserve_areas.iter_mut().map(|reserve_area| &mut reserve_area.rect.corner);
        let points = self.centres.values_mut().chain(corners).chain([&mut self.board.corner, &mut self.size]);
        points.for_each(|point| point.y += by);
    }
}
