//! Where each thing stands in a picture.

mod round;
mod yards;

use std::collections::BTreeMap;

use interpreter::{Game, Id, Piece};
use render::{Area, Layout, Shape};

pub use yards::Berth;
pub(crate) use yards::Yard;

use crate::svg::{CELL, Point, point};

/// Round the cells: room for the frame, and for a stack in the top row.
pub(crate) const MARGIN: f32 = 42.0;

#[derive(Clone, Debug)]
pub struct Plan {
    /// The width and the height of the whole picture.
    pub size: Point,
    /// The places for waiting pieces, taken or not.
    pub berths: Vec<Berth>,
    pub(crate) layout: Layout,
    pub(crate) board: Frame,
    pub(crate) is_round: bool,
    pub(crate) yards: Vec<Yard>,
    centres: BTreeMap<Id, Point>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    pub corner: Point,
    pub size: Point,
}

impl Frame {
    pub fn middle(self) -> Point {
        self.corner + self.size * 0.5
    }

    pub fn around(middle: Point, radius: f32) -> Frame {
        Frame { corner: middle - point(radius, radius), size: point(radius, radius) * 2.0 }
    }

    fn of(area: Area) -> Frame {
        let corner = point(area.x as f32, area.y as f32) * CELL + point(MARGIN, MARGIN);
        Frame { corner, size: point(area.width as f32, area.height as f32) * CELL }
    }

    /// As the attributes of a `rect`.
    pub fn attributes(self) -> String {
        let Frame { corner: Point { x, y }, size } = self;
        format!(r#"x="{x:.0}" y="{y:.0}" width="{:.0}" height="{:.0}""#, size.x, size.y)
    }
}

impl Plan {
    /// With no `reserve`, there is no room beside the board for waiting pieces.
    pub(crate) fn new(game: &Game, reserve: Option<&BTreeMap<Piece, usize>>) -> Plan {
        let mut plan = Plan::on_squares(Layout::new(game));
        if plan.layout.shape != Shape::Cross {
            round::bend(&mut plan, game);
        }
        yards::fill(&mut plan, game, reserve);
        plan
    }

    fn on_squares(layout: Layout) -> Plan {
        let centre = |x, y| Frame::of(Area { x, y, width: 1, height: 1 }).middle();
        let centres = layout.spots.iter().map(|spot| (spot.cell, centre(spot.x, spot.y))).collect();
        let size = Frame::of(layout.board).size + point(MARGIN, MARGIN) * 2.0;
        let corners = layout.reserves.iter().filter(|(_, area)| area.y < layout.board.height);
        let yard = |&(colour, area): &(Id, Area)| {
            let frame = Frame::of(area);
            Yard { colour, frame: Frame::around(frame.middle(), frame.size.x * 0.48), is_tray: false }
        };
        let (yards, board) = (corners.map(yard).collect(), Frame { corner: Point::default(), size });
        Plan { size, berths: Vec::new(), layout, board, is_round: false, yards, centres }
    }

    /// The middle of a cell. A hole has none.
    pub fn centre(&self, cell: Id) -> Option<Point> {
        self.centres.get(&cell).copied()
    }

    /// Every cell with its middle.
    pub fn cells(&self) -> impl Iterator<Item = (Id, Point)> {
        self.centres.iter().map(|(&cell, &centre)| (cell, centre))
    }

    /// Makes room at the top.
    fn lower(&mut self, by: f32) {
        let corners = self.yards.iter_mut().map(|yard| &mut yard.frame.corner);
        let points = self.centres.values_mut().chain(corners).chain([&mut self.board.corner, &mut self.size]);
        points.for_each(|point| point.y += by);
    }
}
